import type { Annotation, ModelChunk } from "@waystate/core";
import { isObject } from "./json.js";
import type { SkippedOutput } from "./skipped-output.js";

/** The citations of one reply. Providers repeat them in later events, and each is passed on once. */
export class Citations {
  readonly #seen = new Set<string>();
  readonly #citedUrls = new Set<unknown>();
  readonly #listed = new Map<string, Annotation>();
  readonly #skipped: SkippedOutput;

  constructor(skipped: SkippedOutput) {
    this.#skipped = skipped;
  }

  /** `offset` is where the annotated text starts in the whole reply. */
  *read(annotations: readonly unknown[], offset: number): Generator<ModelChunk> {
    for (const raw of annotations) {
      const annotation = this.#convert(raw, offset);
      if (!annotation) continue;
      const key = JSON.stringify(annotation);
      if (this.#seen.has(key)) continue;
      this.#seen.add(key);
      if (annotation.url) this.#citedUrls.add(annotation.url);
      yield { type: "annotation", annotation };
    }
  }

  /**
   * Notes a list of sources for the whole reply. Its text refers to them by `number`, as in `[2]` or `[doc2]`.
   * They wait for `finish`, because a title may come later than its address, in another list.
   */
  list(sources: unknown): void {
    if (!Array.isArray(sources)) return;
    for (const [at, source] of sources.entries()) {
      const annotation = this.#convert(typeof source === "string" ? { url: source } : source, 0);
      if (!annotation) continue;
      const key = `${at} ${annotation.url ?? annotation.title}`;
      this.#listed.set(key, { ...this.#listed.get(key), ...annotation, number: at + 1 });
    }
  }

  *finish(): Generator<ModelChunk> {
    for (const annotation of this.#listed.values()) {
      if (!this.#citedUrls.has(annotation.url)) yield { type: "annotation", annotation };
    }
  }

  #convert(raw: unknown, offset: number): Annotation | undefined {
    if (!isObject(raw)) return undefined;
    const annotation = toAnnotation(raw, offset);
    if (!annotation)
      this.#skipped.add(`a citation of type ${typeof raw.type === "string" ? raw.type : "unknown"}`);
    return annotation;
  }
}

function toAnnotation(raw: Record<string, unknown>, offset: number): Annotation | undefined {
  // Chat Completions nests the fields that the Responses API keeps flat.
  const source = [raw.url_citation, raw.file_citation].find(isObject) ?? raw;
  const named = Object.entries({
    title: source.title || source.filename || source.filepath,
    url: source.url || source.link,
    file_id: source.file_id,
    container_id: source.container_id,
    filepath: source.filepath,
  }).filter(([, value]) => typeof value === "string" && value);
  // Mistral points into a tool's result.
  if (Array.isArray(source.reference_ids)) named.push(["reference_ids", source.reference_ids]);
  if (named.length === 0) return undefined;
  const annotation: Annotation = { type: "citation", ...Object.fromEntries(named) };

  // A file citation marks a point in the text, not a span.
  const start = source.start_index ?? source.index;
  const end = source.end_index ?? source.index;
  if (typeof start === "number" && typeof end === "number" && start >= 0 && end >= start) {
    annotation.annotated_regions = [
      { type: "text_span", start_index: offset + start, end_index: offset + end },
    ];
  }
  return annotation;
}
