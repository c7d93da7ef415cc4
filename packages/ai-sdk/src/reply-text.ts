import type { Annotation, ModelChunk } from "@waystate/core";
import { mergeMetadata, type Metadata, seal } from "./metadata.js";
import { outputSkipped } from "./notices.js";
import type { Citation, PartOf } from "./specification.js";

interface Block {
  start: number;
  /** The sources that this block cites. */
  cited: Citation[];
  /** Anthropic's summary of the conversation comes as text, but is not something that the model said. */
  isSummary: boolean;
}

/** The text of one reply, with its sources and its signature. */
export class ReplyText {
  length = 0;
  readonly #annotated = new Set<string>();
  #block: Block | undefined;
  #metadata: Metadata | undefined;

  *add(part: PartOf<"text-start" | "text-delta" | "text-end">): Generator<ModelChunk> {
    if (part.type === "text-start") {
      yield* this.#endBlock();
      const isSummary = part.providerMetadata?.anthropic?.type === "compaction";
      this.#block = { start: this.length, cited: [], isSummary };
      if (isSummary) yield outputSkipped("the provider's own summary of the conversation");
    }
    if (!this.#block?.isSummary) {
      this.#metadata = mergeMetadata(this.#metadata, withoutCitations(part.providerMetadata));
      if (part.type === "text-delta" && part.delta) {
        this.length += part.delta.length;
        yield { type: "text", text: part.delta };
      }
    }
    if (part.type === "text-end") yield* this.#endBlock(part.citations);
  }

  *source(source: PartOf<"source">): Generator<ModelChunk> {
    // A source that quotes a passage is for the block that it comes in. Any other is for the whole reply.
    const quotes = Object.values(source.providerMetadata ?? {}).some((fields) => "citedText" in fields);
    if (quotes && this.#block) this.#block.cited.push({ source });
    else yield* this.#annotate(source);
  }

  *end(): Generator<ModelChunk> {
    yield* this.#endBlock();
    if (this.#metadata && this.length > 0)
      yield { type: "text-signature", encryptedValue: seal(this.#metadata) };
  }

  *#endBlock(citations: Citation[] = []): Generator<ModelChunk> {
    const { start = 0, cited = [] } = this.#block ?? {};
    this.#block = undefined;
    for (const { source, startIndex = 0, endIndex = this.length - start } of [...cited, ...citations]) {
      yield* this.#annotate(source, [
        { type: "text_span", start_index: start + startIndex, end_index: start + endIndex },
      ]);
    }
  }

  *#annotate(source: Citation["source"], regions?: Annotation["annotated_regions"]): Generator<ModelChunk> {
    const annotation: Annotation = {
      type: "citation",
      ...(source.title && { title: source.title }),
      ...(source.sourceType === "url"
        ? { url: source.url }
        : source.filename && { filename: source.filename }),
      ...(regions && { annotated_regions: regions }),
    };
    const key = JSON.stringify(annotation);
    if (this.#annotated.has(key)) return;
    this.#annotated.add(key);
    yield { type: "annotation", annotation };
  }
}

/** Anthropic's citations point into search results, which go back as ordinary tool results. */
function withoutCitations(metadata: Metadata | undefined): Metadata | undefined {
  return metadata?.anthropic
    ? { ...metadata, anthropic: { ...metadata.anthropic, citations: undefined } }
    : metadata;
}
