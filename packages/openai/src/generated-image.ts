import type { ModelChunk } from "@waystate/core";
import { isObject } from "./json.js";
import type { SkippedOutput } from "./skipped-output.js";

/** An image given as a URL, bare or in an object. Only a data URL can be passed on, as nothing is fetched. */
export function* imageAt(given: unknown, skipped: SkippedOutput): Generator<ModelChunk> {
  const url = isObject(given) ? given.url : given;
  const [head, mimeType] =
    (typeof url === "string" && /^data:([^;,]+)[^,]*;base64,/i.exec(url.slice(0, 200))) || [];
  if (head && mimeType) yield { type: "file", mimeType, data: String(url).slice(head.length) };
  else skipped.add("an image that is not inline");
}

/** An image given as base64. Not every server names the format, but the first bytes do. */
export function imageOf(data: string): ModelChunk {
  const format = data.startsWith("/9j/") ? "jpeg" : data.startsWith("UklGR") ? "webp" : "png";
  return { type: "file", mimeType: `image/${format}`, data };
}
