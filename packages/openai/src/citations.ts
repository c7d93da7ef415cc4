import type { Annotation, ModelChunk } from "@waystate/core";
import { isObject } from "./json.js";

/** The citations of one reply. Providers repeat them in closing events, and each is passed on once. */
export class Citations {
  readonly #seen = new Set<string>();

  /** `offset` is where the annotated text starts in the whole reply. */
  *read(annotations: readonly unknown[], offset: number): Generator<ModelChunk> {
    for (const raw of annotations) {
      const annotation = toAnnotation(raw, offset);
      if (!annotation) continue;
      const key = JSON.stringify(annotation);
      if (this.#seen.has(key)) continue;
      this.#seen.add(key);
      yield { type: "annotation", annotation };
    }
  }
}

function toAnnotation(raw: unknown, offset: number): Annotation | undefined {
  if (!isObject(raw)) return undefined;
  // Chat Completions nests the fields that the Responses API keeps flat.
  const source = isObject(raw.url_citation) ? raw.url_citation : raw;
  const annotation: Annotation = { type: "citation" };
  const title = source.title ?? source.filename;
  if (typeof title === "string" && title) annotation.title = title;
  for (const key of ["url", "file_id", "container_id"] as const) {
    const value = source[key];
    if (typeof value === "string" && value) annotation[key] = value;
  }
  if (!annotation.url && !annotation.file_id) return undefined;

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
