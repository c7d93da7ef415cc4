import { addAbortListener } from "node:events";
import type {
  LanguageModelV3CallOptions,
  LanguageModelV3Source,
  LanguageModelV3StreamPart,
} from "@ai-sdk/provider";

/** Patterns of the URLs that a provider fetches itself, by media type. */
export type SupportedUrls = Record<string, RegExp[]>;

/** What is used of a language model from an AI SDK provider package, version 3 or 4. */
export interface AiSdkModel {
  readonly specificationVersion: "v3" | "v4";
  readonly provider: string;
  readonly modelId: string;
  readonly supportedUrls: SupportedUrls | PromiseLike<SupportedUrls>;
  doStream(options: never): PromiseLike<{ stream: ReadableStream<unknown> }>;
}

// Version 4 differs from version 3 in its file parts, and adds kinds of output. The rest is typed as version 3.

/** The content of a file, as version 4 holds it. */
export type FileData<Inline = string> = { type: "data"; data: Inline } | { type: "url"; url: URL };

/** A source for a block of text. Offsets count from the start of the block. */
export interface Citation {
  source: LanguageModelV3Source;
  startIndex?: number;
  endIndex?: number;
}

export type StreamPart =
  | (LanguageModelV3StreamPart & { citations?: Citation[] })
  | { type: "ping" }
  | { type: "file" | "reasoning-file"; mediaType: string; data: FileData<string | Uint8Array> }
  | { type: "custom"; kind: string };

export type PartOf<Type extends StreamPart["type"]> = Extract<StreamPart, { type: Type }>;

/** Makes one request. The file parts of `options` must be in the form of the model's version. */
export async function openStream(
  model: AiSdkModel,
  options: LanguageModelV3CallOptions & { abortSignal: AbortSignal },
): Promise<AsyncIterable<StreamPart>> {
  const { stream } = await model.doStream(options as never);
  const reader = (stream as ReadableStream<StreamPart>).getReader();
  // Not every package heeds its signal. A stream that has failed rejects this with the failure that was already thrown.
  addAbortListener(options.abortSignal, () => void reader.cancel().catch(() => {}));
  return {
    [Symbol.asyncIterator]: () => ({ next: () => reader.read() as Promise<IteratorResult<StreamPart>> }),
  };
}
