import type { ModelChunk } from "@waystate/core";
import { type CallFragment, ChatCalls } from "./chat-calls.js";
import { Citations } from "./citations.js";
import type { Loose } from "./json.js";
import { IN_REASONING_FIELD } from "./reasoning-field.js";
import { checkEnding, type ReplyEnding, stopFor } from "./reply-ending.js";
import { usageChunk } from "./usage.js";

type Delta = Loose<{
  content: string | { type: string; text: string }[];
  refusal: string;
  reasoning_content: unknown;
  reasoning: unknown;
  tool_calls: CallFragment[];
  annotations: unknown[];
}>;

/** Declared here because the SDK's type promises fields that servers omit, and lacks those that they add. */
type ChatChunk = Loose<{
  choices: { delta: Delta; finish_reason: string }[];
  usage: {
    prompt_tokens: number;
    completion_tokens: number;
    total_tokens: number;
    prompt_tokens_details: { cached_tokens: number; cache_write_tokens: number };
    completion_tokens_details: { reasoning_tokens: number };
  };
}>;

/** Turns a Chat Completions stream into model chunks. */
export async function* readChatReply(
  chunks: AsyncIterable<ChatChunk | null>,
  structured: boolean,
): AsyncGenerator<ModelChunk> {
  const calls = new ChatCalls();
  const citations = new Citations();
  const ending: ReplyEnding = { structured, hasText: false, hasCalls: false, refusal: "" };
  let usage: ChatChunk["usage"];
  let inReasoningField = false;

  for await (const chunk of chunks) {
    // Some servers send a running total with every chunk.
    usage = chunk?.usage ?? usage;
    const choice = chunk?.choices?.[0];
    const delta = choice?.delta ?? {};

    // A server that fills both fields puts the same text in each.
    const reasoning = delta.reasoning_content || delta.reasoning;
    if (typeof reasoning === "string" && reasoning) {
      inReasoningField = !delta.reasoning_content;
      yield { type: "reasoning", text: reasoning };
    }
    const text = textOf(delta) + (delta.refusal ?? "");
    if (inReasoningField && (text || delta.tool_calls?.length)) {
      inReasoningField = false;
      yield { type: "reasoning-end", encryptedValue: IN_REASONING_FIELD };
    }
    if (text) {
      ending.hasText = true;
      ending.refusal += delta.refusal ?? "";
      yield { type: "text", text };
    }
    for (const fragment of delta.tool_calls ?? []) yield* calls.read(fragment);
    if (delta.annotations) yield* citations.read(delta.annotations, 0);

    // A filter may object after the stop, but nothing later makes a bad ending good.
    if (choice?.finish_reason && (!ending.stop || ending.stop.kind === "whole")) {
      ending.stop = stopFor(choice.finish_reason);
    }
  }

  yield* usageChunk({
    inputTokens: usage?.prompt_tokens,
    outputTokens: usage?.completion_tokens,
    totalTokens: usage?.total_tokens,
    reasoningTokens: usage?.completion_tokens_details?.reasoning_tokens,
    cachedInputTokens: usage?.prompt_tokens_details?.cached_tokens,
    cacheWriteInputTokens: usage?.prompt_tokens_details?.cache_write_tokens,
  });
  yield* checkEnding({ ...ending, hasCalls: calls.count > 0 });
  yield* calls.finish();
}

function textOf({ content }: Delta): string {
  if (!Array.isArray(content)) return content ?? "";
  return content.map((part) => (part.type === "text" && part.text) || "").join("");
}
