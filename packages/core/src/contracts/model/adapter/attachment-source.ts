import type { Attachment } from "../request/parts.js";

/** An attachment's content. `mediaType` is in lower case with no parameters, and is empty if none was given. */
export type AttachmentSource = { mediaType: string } & (
  | { type: "data"; base64: string }
  | { type: "url"; url: string }
  | { type: "file"; handle: string; provider?: string }
);

/**
 * Reads a `data:` URL as inline data. Gives nothing for an empty attachment, or for a URL that is not `http` or
 * `https`: a `gs:` or `s3:` one could name anything that the server's key can read.
 */
export function sourceOf({ source }: Attachment): AttachmentSource | undefined {
  const { value } = source;
  if (!value) return undefined;
  const mediaType = essence(source.mimeType ?? "");
  if (source.type === "data") return { type: "data", mediaType, base64: value };
  if (source.type === "file") return { type: "file", mediaType, handle: value, provider: source.provider };
  const inline = /^data:([^,]*);base64,(?=.)/i.exec(value);
  if (inline)
    return {
      type: "data",
      mediaType: essence(inline[1] ?? "") || mediaType,
      base64: value.slice(inline[0].length),
    };
  return /^https?:\/\//i.test(value) && URL.canParse(value)
    ? { type: "url", mediaType, url: value }
    : undefined;
}

function essence(mimeType: string): string {
  const type = mimeType.replace(/;.*/s, "").trim().toLowerCase();
  return type === "image/jpg" ? "image/jpeg" : type;
}
