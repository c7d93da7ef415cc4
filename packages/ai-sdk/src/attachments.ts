import type { LanguageModelV3FilePart, LanguageModelV3ToolResultOutput } from "@ai-sdk/provider";
import type { ModelChunk, ModelMessage } from "@waystate/core";
import { type Attachment, fileNameOf, type InputMessage, InputReader, sourceOf } from "@waystate/core/extend";
import type { AiSdkModel, FileData, SupportedUrls } from "./specification.js";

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

/** Converts the attachments of one request to the forms that the model takes. */
export class Attachments {
  /** The media type of every attachment that is sent, and whether one of that type is new. */
  readonly sent = new Map<string, boolean>();
  readonly #model: AiSdkModel;
  readonly #urls: SupportedUrls;
  readonly #refused = new Set<string>();
  readonly #input: InputReader;

  constructor(model: AiSdkModel, urls: SupportedUrls, messages: ModelMessage[]) {
    this.#model = model;
    this.#urls = urls;
    this.#input = new InputReader(messages);
  }

  get notices(): ModelChunk[] {
    return this.#input.notices;
  }

  /** Leaves a media type out when the request is converted again. Gives `false` if none of it was sent. */
  refuse(mediaType: string): boolean {
    if (!this.sent.delete(mediaType)) return false;
    this.#refused.add(mediaType);
    this.notices.length = 0;
    return true;
  }

  /** A message's content as that of a user message. */
  userParts(message: InputMessage): (string | LanguageModelV3FilePart)[] {
    return this.#input.read(message, (attachment, isNew) => {
      const file = this.#admit(attachment, isNew);
      return file && this.#userPart(file);
    });
  }

  /** A message's content as that of a tool's result. */
  resultParts(message: InputMessage): (string | ResultPart)[] {
    const takesFiles = TAKES_FILES_IN_RESULTS.test(this.#model.provider);
    return this.#input.read(message, (attachment, isNew) => {
      const file = takesFiles ? this.#admit(attachment, isNew) : undefined;
      return file && this.#resultPart(file);
    });
  }

  #userPart(file: File): LanguageModelV3FilePart {
    const { data } = file;
    if (this.#model.specificationVersion === "v4") return { type: "file", ...file } as never;
    return { type: "file", ...file, data: data.type === "url" ? data.url : data.data };
  }

  #resultPart(file: File): ResultPart {
    if (this.#model.specificationVersion === "v4") return { type: "file", ...file } as never;
    const { data, ...described } = file;
    const kind = file.mediaType.startsWith("image/") ? "image" : "file";
    return data.type === "url"
      ? { type: `${kind}-url`, ...described, url: data.url.href }
      : { type: `${kind}-data`, ...described, data: data.data };
  }

  #admit(attachment: Attachment, isNew: boolean): File | undefined {
    const file = toFile(attachment);
    if (!file || this.#refused.has(file.mediaType) || !this.#reaches(file)) return undefined;
    this.sent.set(file.mediaType, isNew);
    return file;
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

/** File handles are left out: they could name anything that the server's key can read. */
function toFile(attachment: Attachment): File | undefined {
  const source = sourceOf(attachment);
  if (!source || source.type === "file") return undefined;
  const data: FileData =
    source.type === "data"
      ? { type: "data", data: source.base64 }
      : { type: "url", url: new URL(source.url) };
  if (data.type === "url" && data.url.hostname === GEMINI_FILES_HOST) return undefined;
  const filename = fileNameOf(attachment);
  return { mediaType: source.mediaType || USUAL_TYPE[attachment.type], data, ...(filename && { filename }) };
}
