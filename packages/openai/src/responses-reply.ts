import type { ModelChunk } from "@waystate/core";
import { checkEnding, type ReplyEnding } from "./reply-ending.js";
import type { ResponsesEvent } from "./responses-events.js";
import { ResponsesOutput } from "./responses-output.js";
import { usageChunk } from "./usage.js";

/** Turns a Responses API stream into model chunks. */
export async function* readResponsesReply(
  events: AsyncIterable<ResponsesEvent | null>,
  structured: boolean,
): AsyncGenerator<ModelChunk> {
  const output = new ResponsesOutput(structured);
  let stop: ReplyEnding["stop"];
  for await (const event of events) {
    if (!event) continue;
    stop = toStop(event);
    if (!stop) {
      yield* output.read(event);
      continue;
    }
    if (stop.kind !== "failed") yield* output.readFinal(event.response?.output ?? []);
    const usage = event.response?.usage;
    yield* usageChunk({
      inputTokens: usage?.input_tokens,
      outputTokens: usage?.output_tokens,
      totalTokens: usage?.total_tokens,
      reasoningTokens: usage?.output_tokens_details?.reasoning_tokens,
      cachedInputTokens: usage?.input_tokens_details?.cached_tokens,
      cacheWriteInputTokens: usage?.input_tokens_details?.cache_write_tokens,
    });
    break;
  }
  yield* checkEnding(output.ending(stop));
  yield* output.finish();
}

function toStop({ type, response, message }: ResponsesEvent): ReplyEnding["stop"] {
  // Some servers close every response as completed, and tell the truth in its status.
  const outcome = type === "response.completed" ? `response.${response?.status ?? "completed"}` : type;
  switch (outcome) {
    case "response.incomplete": {
      const reason = response?.incomplete_details?.reason ?? "no reason given";
      return reason === "max_output_tokens" ? { kind: "length" } : { kind: "failed", reason };
    }
    case "error":
    case "response.failed":
    case "response.cancelled":
      return { kind: "failed", reason: response?.error?.message ?? message ?? "no reason given" };
    default:
      return type === "response.completed" ? { kind: "whole" } : undefined;
  }
}
