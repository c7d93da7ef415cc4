import type { ModelChunk } from "@waystate/core";
import type { Stop } from "@waystate/core/extend";
import { ChatMessage, type Delta } from "./chat-message.js";
import { Citations } from "./citations.js";
import type { Loose } from "./json.js";
import { checkReply, stopFor } from "./reply-ending.js";
import type { ReplyReader } from "./reply-reader.js";
import { SkippedOutput } from "./skipped-output.js";
import { usageChunk } from "./usage.js";

type ChatChunk = Loose<{
  choices: { delta: unknown; finish_reason: string }[];
  citations: unknown;
  search_results: unknown;
  web_search: unknown;
  images: unknown[];
  videos: unknown[];
  related_questions: unknown[];
  usage: {
    prompt_tokens: number;
    completion_tokens: number;
    total_tokens: number;
    prompt_tokens_details: { cached_tokens: number; cache_write_tokens: number };
    completion_tokens_details: { reasoning_tokens: number };
    cached_tokens: number;
    num_cached_tokens: number;
    reasoning_tokens: number;
  };
}>;

/** What Perplexity finds beside its answer. */
const FINDS = ["images", "videos", "related_questions"] as const;

/** Reads a Chat Completions stream. */
export function chatReader(structured: boolean): ReplyReader<ChatChunk> {
  const skipped = new SkippedOutput();
  const citations = new Citations(skipped);
  const message = new ChatMessage(citations, skipped);
  let usage: ChatChunk["usage"];
  let stop: Stop | undefined;

  function* read(chunk: ChatChunk): Generator<ModelChunk> {
    // Some servers send a running total with every chunk.
    usage = chunk.usage ?? usage;
    const choice = chunk.choices?.[0];
    if (choice?.delta) yield* message.read(choice.delta as Delta);
    for (const sources of [chunk.citations, chunk.search_results, chunk.web_search]) citations.list(sources);
    for (const field of FINDS) if (chunk[field]?.length) skipped.add(field);

    // A filter may object after the stop, but nothing later makes a bad ending good.
    if (choice?.finish_reason && (!stop || stop.kind === "whole")) stop = stopFor(choice.finish_reason);
  }

  function* finish(): Generator<ModelChunk> {
    yield* message.endReasoning();
    yield* citations.finish();
    yield* usageChunk({
      inputTokens: usage?.prompt_tokens,
      outputTokens: usage?.completion_tokens,
      totalTokens: usage?.total_tokens,
      reasoningTokens: usage?.completion_tokens_details?.reasoning_tokens ?? usage?.reasoning_tokens,
      cachedInputTokens:
        usage?.prompt_tokens_details?.cached_tokens ?? usage?.cached_tokens ?? usage?.num_cached_tokens,
      cacheWriteInputTokens: usage?.prompt_tokens_details?.cache_write_tokens,
    });
    yield* skipped.notice();
    yield* checkReply({ ...message.ending, stop, structured });
    yield* message.finish();
  }

  // Usage may follow the reason for the stop.
  return { read, isOver: () => false, finish };
}
