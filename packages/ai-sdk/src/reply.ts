import { type LanguageModelV3Usage, TypeValidationError } from "@ai-sdk/provider";
import type { ModelChunk } from "@waystate/core";
import { checkEnding } from "@waystate/core/extend";
import { mergeMetadata, type Metadata, seal } from "./metadata.js";
import { AiSdkModelError } from "./model-error.js";
import { outputSkipped, warningNotices } from "./notices.js";
import { streamFailure } from "./provider-failure.js";
import { ReplyCalls } from "./reply-calls.js";
import { stopFor } from "./reply-ending.js";
import { ReplyText } from "./reply-text.js";
import type { PartOf, StreamPart } from "./specification.js";

/** Turns the parts of one stream into chunks. */
export class Reply {
  readonly #text = new ReplyText();
  readonly #calls = new ReplyCalls();
  readonly #sent: ReadonlyMap<string, boolean>;
  #thought: { metadata?: Metadata } | undefined;
  #finish: PartOf<"finish"> | undefined;
  #event: unknown;
  #unreadable = false;

  /** `sent` is `Attachments.sent` of the request. */
  constructor(sent: ReadonlyMap<string, boolean>) {
    this.#sent = sent;
  }

  *read(part: StreamPart): Generator<ModelChunk> {
    switch (part.type) {
      case "text-start":
      case "text-delta":
      case "text-end":
        return yield* this.#text.add(part);
      case "source":
        return yield* this.#text.source(part);
      case "reasoning-start":
      case "reasoning-delta":
      case "reasoning-end":
        return yield* this.#reason(part);
      case "tool-input-start":
        return yield* this.#calls.start(part);
      case "tool-input-delta":
      case "tool-input-end":
        return yield* this.#calls.add(part);
      case "tool-call":
        return yield* this.#calls.finish(part);
      case "tool-result":
        return yield* this.#calls.result(part);
      case "tool-approval-request":
        throw new AiSdkModelError(
          "MODEL_MISCONFIGURED",
          "A hosted tool asked for approval, which aiSdk() cannot relay. Turn its approval off, or give the agent a tool of its own.",
        );
      case "file":
      case "reasoning-file":
        return yield fileChunk(part);
      case "stream-start":
        return yield* warningNotices(part.warnings, this.#sent);
      case "error":
        return yield* this.#fail(part.error);
      case "finish":
        return void (this.#finish = part);
      case "raw":
        return void (this.#event = part.rawValue);
      case "ping":
      case "response-metadata":
        return;
      default:
        // This one opens every reply, and holds only what the finish part repeats.
        if (part.kind === "anthropic.message_start") return;
        yield outputSkipped(`output of the kind ${part.kind ?? part.type}`);
    }
  }

  *end(structured: boolean): Generator<ModelChunk> {
    yield* this.#endThought();
    yield* this.#text.end();
    if (this.#finish) yield* usageChunk(this.#finish.usage);
    const ending = {
      stop: stopFor(this.#finish?.finishReason),
      structured,
      hasText: this.#text.length > 0,
      hasCalls: this.#calls.hasOwn,
      hasUnfinishedCall: this.#calls.unfinished,
    };
    yield* checkEnding(ending, { Failure: AiSdkModelError, limit: "maxOutputTokens" });
    yield* this.#calls.end();
  }

  *#reason(part: PartOf<"reasoning-start" | "reasoning-delta" | "reasoning-end">): Generator<ModelChunk> {
    if (part.type === "reasoning-start") yield* this.#endThought();
    this.#thought = { metadata: mergeMetadata(this.#thought?.metadata, part.providerMetadata) };
    if (part.type === "reasoning-delta" && part.delta) yield { type: "reasoning", text: part.delta };
    if (part.type === "reasoning-end") yield* this.#endThought();
  }

  *#endThought(): Generator<ModelChunk> {
    if (!this.#thought) return;
    const { metadata } = this.#thought;
    this.#thought = undefined;
    yield { type: "reasoning-end", ...(metadata && { encryptedValue: seal(metadata) }) };
  }

  /** An event of a kind that is newer than the provider package fails its schema, and the stream goes on. */
  *#fail(error: unknown): Generator<ModelChunk> {
    if (!TypeValidationError.isInstance(error)) throw streamFailure(error, this.#event);
    const { error: reported } = Object(error.value) as { error?: unknown };
    if (reported) throw streamFailure(reported);
    if (!this.#unreadable) yield outputSkipped("output of a kind that the provider package cannot read");
    this.#unreadable = true;
  }
}

function fileChunk({ mediaType: mimeType, data: given }: Extract<StreamPart, { data: unknown }>): ModelChunk {
  const file =
    typeof given === "string" || given instanceof Uint8Array ? { type: "data" as const, data: given } : given;
  if (file.type === "url")
    return { type: "annotation", annotation: { type: "citation", url: String(file.url) } };
  const data = typeof file.data === "string" ? file.data : Buffer.from(file.data).toString("base64");
  return { type: "file", mimeType, data };
}

function* usageChunk({
  inputTokens: input,
  outputTokens: output,
}: LanguageModelV3Usage): Generator<ModelChunk> {
  const counts = Object.entries({
    inputTokens: input.total,
    outputTokens: output.total,
    totalTokens: Number(input.total) + Number(output.total),
    reasoningTokens: output.reasoning,
    cachedInputTokens: input.cacheRead,
    cacheWriteInputTokens: input.cacheWrite,
  }).filter(([, count]) => Number.isSafeInteger(count) && Number(count) >= 0);
  if (counts.length > 0) yield { type: "usage", usage: Object.fromEntries(counts) };
}
