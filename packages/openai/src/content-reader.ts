import type { ModelChunk, ModelMessage } from "@waystate/core";
import { isObject } from "./json.js";

type InputMessage = Extract<ModelMessage, { role: "user" | "tool" }>;
type ContentPart = Exclude<InputMessage["content"], string>[number];
type MediaPart = Exclude<ContentPart, { type: "text" }>;

/** A content part in a form that at least one of the two APIs takes. */
export type Part =
  | { kind: "text"; text: string }
  | { kind: "image-url"; url: string }
  | { kind: "image-file"; fileId: string }
  | { kind: "audio"; data: string; format: "wav" | "mp3" }
  | { kind: "document-data"; dataUrl: string; filename: string }
  | { kind: "document-url"; url: string }
  | { kind: "document-file"; fileId: string };

const IMAGE_TYPE = /^image\/(png|jpe?g|webp|gif)$/;
const WAV_TYPE = /^audio\/(x-)?wave?$/;
const MP3_TYPE = /^audio\/(mpeg|mp3)$/;
const NOTHING_LEFT = "[An attachment was left out because you cannot read its format.]";

/** Reads the content of one request's user and tool messages, and keeps a notice for each part skipped. */
export class ContentReader {
  readonly notices: ModelChunk[] = [];
  readonly #provider: string | undefined;
  readonly #latest: Set<ModelMessage>;

  /** `provider` is whose file handles may be passed on. */
  constructor(provider: string | undefined, messages: ModelMessage[]) {
    this.#provider = provider;
    // History is sent again with every request. Only its latest input is news to the client.
    const upToInput = messages.slice(0, messages.findLastIndex(isInput) + 1);
    this.#latest = new Set(upToInput.slice(upToInput.findLastIndex((message) => !isInput(message)) + 1));
  }

  /** Content that is all text comes back as a string, the one form that every server takes. */
  read<Native>(message: InputMessage, convert: (part: Part) => Native | undefined): string | Native[] {
    const content: ContentPart[] =
      typeof message.content === "string" ? [{ type: "text", text: message.content }] : message.content;
    const texts: string[] = [];
    const parts: Native[] = [];
    let skipped = false;
    for (const given of [...content, ...errorParts(message, content)]) {
      if (given.type === "text" && !given.text) continue;
      const part: Part | undefined =
        given.type === "text" ? { kind: "text", text: given.text } : toPart(given, this.#provider);
      const native = part && convert(part);
      if (native !== undefined) parts.push(native);
      else skipped = true;
      if (part?.kind === "text") texts.push(part.text);
      if (native === undefined && given.type !== "text" && this.#latest.has(message)) {
        this.notices.push(skipNotice(given));
      }
    }
    if (skipped && parts.length === 0) return NOTHING_LEFT;
    return texts.length === parts.length ? texts.join("\n") : parts;
  }
}

function isInput(message: ModelMessage): boolean {
  return message.role === "user" || message.role === "tool";
}

/** Neither API has a field for a tool's failure, so the model reads it in the result. */
function errorParts(message: InputMessage, content: ContentPart[]): ContentPart[] {
  const error = message.role === "tool" ? message.error : undefined;
  if (!error || content.some((part) => part.type === "text" && part.text.includes(error))) return [];
  return [{ type: "text", text: `Error: ${error}` }];
}

function skipNotice({ type, source }: MediaPart): ModelChunk {
  const form = { data: "inline data", url: "a URL", file: "a file handle" }[source.type];
  return {
    type: "notice",
    code: "ATTACHMENT_SKIPPED",
    message: `Skipped an attachment that the model cannot take: ${source.mimeType ?? type}, given as ${form}.`,
  };
}

function toPart(part: MediaPart, provider: string | undefined): Part | undefined {
  const { type, source } = part;
  if (source.type === "data") return inlinePart(part, source.mimeType, source.value);
  if (source.type === "url") {
    const dataUrl = /^data:([^,]*);base64,/i.exec(source.value);
    if (dataUrl) return inlinePart(part, dataUrl[1] ?? "", source.value.slice(dataUrl[0].length));
  }

  const mimeType = source.mimeType && essence(source.mimeType);
  const isImage = type === "image" && (!mimeType || IMAGE_TYPE.test(mimeType));
  const isDocument = type === "document" && (!mimeType || mimeType === "application/pdf");
  if (!isImage && !isDocument) return undefined;
  if (source.type === "file") {
    if (provider === undefined || (source.provider ?? provider) !== provider) return undefined;
    return { kind: isImage ? "image-file" : "document-file", fileId: source.value };
  }
  if (!/^https?:\/\//i.test(source.value)) return undefined;
  return { kind: isImage ? "image-url" : "document-url", url: source.value };
}

function inlinePart(part: MediaPart, declaredType: string, data: string): Part | undefined {
  if (!data) return undefined;
  const mimeType = essence(declaredType);
  const dataUrl = `data:${mimeType};base64,${data}`;
  if (IMAGE_TYPE.test(mimeType)) return { kind: "image-url", url: dataUrl };
  if (WAV_TYPE.test(mimeType)) return { kind: "audio", data, format: "wav" };
  if (MP3_TYPE.test(mimeType)) return { kind: "audio", data, format: "mp3" };
  if (mimeType !== "application/pdf") return undefined;
  const metadata: unknown = part.metadata;
  const filename = isObject(metadata) && typeof metadata.filename === "string" && metadata.filename;
  return { kind: "document-data", dataUrl, filename: filename || "document.pdf" };
}

function essence(mimeType: string): string {
  return mimeType.replace(/;.*/s, "").trim().toLowerCase();
}
