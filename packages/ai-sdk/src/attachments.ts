import type { LanguageModelV3FilePart, LanguageModelV3ToolResultOutput } from "@ai-sdk/provider";
import type { ModelChunk, ModelMessage } from "@waystate/core";
import type { AiSdkModel, FileData, SupportedUrls } from "./specification.js";

export type InputMessage = Extract<ModelMessage, { role: "user" | "tool" }>;
export type MediaPart = Exclude<Exclude<InputMessage["content"], string>[number], { type: "text" }>;
type ResultPart = Extract<LanguageModelV3ToolResultOutput, { type: "content" }>["value"][number];

interface File {
  mediaType: string;
  data: FileData;
  filename?: string;
}

// The specification has no way to ask for these two facts, and the packages concerned give no warning.
/** The others write a result's file into its text, as base64. */
const TAKES_FILES_IN_RESULTS = /anthropic|google|vertex|bedrock|gateway|^(openai|azure)\.responses/;
const TAKES_ONLY_INLINE_IMAGES = /^ollama/;

/** Gemini's file handles have the form of a URL. */
const GEMINI_FILES_HOST = "generativelanguage.googleapis.com";

/** What a URL is taken for when it comes with no media type. */
const USUAL_TYPE = { image: "image/*", audio: "audio/*", video: "video/*", document: "application/pdf" };

/** Converts the attachments of one request, and keeps a notice for each new one that is left out. */
export class Attachments {
  readonly notices: ModelChunk[] = [];
  /** The media type of every attachment that is sent, and whether one of that type is new. */
  readonly sent = new Map<string, boolean>();
  readonly #model: AiSdkModel;
  readonly #urls: SupportedUrls;
  readonly #refused = new Set<string>();
  readonly #latest: Set<ModelMessage>;

  constructor(model: AiSdkModel, urls: SupportedUrls, messages: ModelMessage[]) {
    this.#model = model;
    this.#urls = urls;
    this.#latest = new Set(messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1));
  }

  /** Leaves a media type out when the request is converted again. Gives `false` if none of it was sent. */
  refuse(mediaType: string): boolean {
    if (!this.sent.delete(mediaType)) return false;
    this.#refused.add(mediaType);
    this.notices.length = 0;
    return true;
  }

  /** A part of a user message, in the form of the model's version. */
  userPart(part: MediaPart, message: InputMessage): LanguageModelV3FilePart | undefined {
    const file = this.#admit(part, message, true);
    if (!file) return undefined;
    const { data } = file;
    if (this.#model.specificationVersion === "v4") return { type: "file", ...file } as never;
    return { type: "file", ...file, data: data.type === "url" ? data.url : data.data };
  }

  /** A part of a tool's result, in the form of the model's version. */
  resultPart(part: MediaPart, message: InputMessage): ResultPart | undefined {
    const file = this.#admit(part, message, TAKES_FILES_IN_RESULTS.test(this.#model.provider));
    if (!file) return undefined;
    if (this.#model.specificationVersion === "v4") return { type: "file", ...file } as never;
    const { data, ...described } = file;
    const kind = file.mediaType.startsWith("image/") ? "image" : "file";
    return data.type === "url"
      ? { type: `${kind}-url`, ...described, url: data.url.href }
      : { type: `${kind}-data`, ...described, data: data.data };
  }

  #admit(part: MediaPart, message: InputMessage, possible: boolean): File | undefined {
    const isNew = this.#latest.has(message);
    const file = possible ? toFile(part) : undefined;
    if (file && !this.#refused.has(file.mediaType) && this.#reaches(file)) {
      this.sent.set(file.mediaType, isNew);
      return file;
    }
    if (isNew) this.notices.push(skipNotice(part));
    return undefined;
  }

  #reaches({ mediaType, data }: File): boolean {
    if (TAKES_ONLY_INLINE_IMAGES.test(this.#model.provider))
      return data.type === "data" && covers("image/*", mediaType);
    if (data.type === "data") return true;
    return Object.entries(this.#urls).some(
      ([range, patterns]) =>
        covers(range, mediaType) && patterns.some((pattern) => pattern.test(data.url.href)),
    );
  }
}

function covers(range: string, mediaType: string): boolean {
  const [type, subtype = "*"] = range.toLowerCase().split("/");
  return subtype === "*"
    ? type === "*" || mediaType.startsWith(`${type}/`)
    : mediaType === `${type}/${subtype}`;
}

/** File handles and `gs:` or `s3:` URLs are left out: they could name anything that the server's key can read. */
function toFile({ type, source, metadata }: MediaPart): File | undefined {
  if (source.type === "file" || !source.value) return undefined;
  const { filename } = Object(metadata) as { filename?: unknown };
  const file = (declared: string | undefined, data: FileData): File => ({
    mediaType: essence(declared || source.mimeType || USUAL_TYPE[type]),
    data,
    ...(typeof filename === "string" && filename && { filename }),
  });
  if (source.type === "data") return file(undefined, { type: "data", data: source.value });
  const inline = /^data:([^,]*);base64,(?=.)/i.exec(source.value);
  if (inline) return file(inline[1], { type: "data", data: source.value.slice(inline[0].length) });
  if (!/^https?:\/\//i.test(source.value) || !URL.canParse(source.value)) return undefined;
  const url = new URL(source.value);
  return url.hostname === GEMINI_FILES_HOST ? undefined : file(undefined, { type: "url", url });
}

function essence(mimeType: string): string {
  const type = mimeType.replace(/;.*/s, "").trim().toLowerCase();
  return type === "image/jpg" ? "image/jpeg" : type;
}

function skipNotice({ type, source }: MediaPart): ModelChunk {
  const form = { data: "inline data", url: "a URL", file: "a file handle" }[source.type];
  return {
    type: "notice",
    code: "ATTACHMENT_SKIPPED",
    message: `Skipped an attachment that the model cannot take: ${source.mimeType ?? type}, given as ${form}.`,
  };
}
