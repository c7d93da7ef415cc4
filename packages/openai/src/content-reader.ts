import type { ModelChunk, ModelMessage } from "@waystate/core";
import { type Attachment, fileNameOf, type InputMessage, InputReader, sourceOf } from "@waystate/core/extend";

/** A content part in a form that at least one of the two APIs takes. */
export type Part =
  | { kind: "text"; text: string }
  | { kind: "image-url"; url: string }
  | { kind: "image-file"; fileId: string }
  | { kind: "audio"; data: string; format: "wav" | "mp3" }
  | { kind: "document-data"; dataUrl: string; filename: string }
  | { kind: "document-url"; url: string }
  | { kind: "document-file"; fileId: string };

const IMAGE_TYPE = /^image\/(png|jpeg|webp|gif)$/;
const WAV_TYPE = /^audio\/(x-)?wave?$/;
const MP3_TYPE = /^audio\/(mpeg|mp3)$/;

/** Reads the content of one request's user and tool messages in the forms that OpenAI takes. */
export class ContentReader {
  readonly #provider: string | undefined;
  readonly #input: InputReader;

  /** `provider` is whose file handles may be passed on. */
  constructor(provider: string | undefined, messages: ModelMessage[]) {
    this.#provider = provider;
    this.#input = new InputReader(messages);
  }

  get notices(): ModelChunk[] {
    return this.#input.notices;
  }

  /** Content that is all text comes back as a string, the one form that every server takes. */
  read<Native extends object>(
    message: InputMessage,
    convert: (part: Part) => Native | undefined,
  ): string | Native[] {
    const parts = this.#input.read(message, (attachment) => {
      const part = toPart(attachment, this.#provider);
      return part && convert(part);
    });
    if (parts.every((part) => typeof part === "string")) return parts.join("\n");
    return parts.flatMap((part) =>
      typeof part === "string" ? (convert({ kind: "text", text: part }) ?? []) : [part],
    );
  }
}

function toPart(attachment: Attachment, provider: string | undefined): Part | undefined {
  const source = sourceOf(attachment);
  if (!source) return undefined;
  const { mediaType } = source;
  if (source.type === "data") return inlinePart(attachment, mediaType, source.base64);

  const isImage = attachment.type === "image" && (!mediaType || IMAGE_TYPE.test(mediaType));
  const isDocument = attachment.type === "document" && (!mediaType || mediaType === "application/pdf");
  if (!isImage && !isDocument) return undefined;
  if (source.type === "url") return { kind: isImage ? "image-url" : "document-url", url: source.url };
  if (provider === undefined || (source.provider ?? provider) !== provider) return undefined;
  return { kind: isImage ? "image-file" : "document-file", fileId: source.handle };
}

function inlinePart(attachment: Attachment, mediaType: string, data: string): Part | undefined {
  const dataUrl = `data:${mediaType};base64,${data}`;
  if (IMAGE_TYPE.test(mediaType)) return { kind: "image-url", url: dataUrl };
  if (WAV_TYPE.test(mediaType)) return { kind: "audio", data, format: "wav" };
  if (MP3_TYPE.test(mediaType)) return { kind: "audio", data, format: "mp3" };
  if (mediaType !== "application/pdf") return undefined;
  return { kind: "document-data", dataUrl, filename: fileNameOf(attachment) || "document.pdf" };
}
