import type { ModelChunk } from "@waystate/core";
import type { Stop } from "@waystate/core/extend";
import { consentLinks, isHttps } from "./consent.js";
import { checkReply, stopFor } from "./reply-ending.js";
import type { ReplyReader } from "./reply-reader.js";
import type { ResponsesEvent } from "./responses-events.js";
import { ResponsesOutput } from "./responses-output.js";
import { diagnoseInStream } from "./sdk-failures.js";
import { SkippedOutput } from "./skipped-output.js";
import { usageChunk } from "./usage.js";

/** Reads a Responses API stream. */
export function responsesReader(structured: boolean): ReplyReader<ResponsesEvent> {
  const skipped = new SkippedOutput();
  const output = new ResponsesOutput(structured, skipped);
  const links = new Set<string>();
  let stop: Stop | undefined;

  function* read(event: ResponsesEvent): Generator<ModelChunk> {
    for (const url of consentLinks(event)) {
      if (!isHttps(url)) skipped.add("a sign-in link that is not https");
      else if (!links.has(url)) {
        links.add(url);
        yield { type: "consent", url };
      }
    }
    stop = toStop(event);
    if (!stop) return yield* output.read(event);
    // A response that waits for a sign-in has not failed, though it may be closed as incomplete.
    if (links.size > 0 && stop.kind === "failed" && event.type === "response.incomplete")
      stop = { kind: "whole" };
    if (stop.kind === "whole" || stop.kind === "length")
      yield* output.readFinal(event.response?.output ?? []);
    const usage = event.response?.usage;
    yield* usageChunk({
      inputTokens: usage?.input_tokens,
      outputTokens: usage?.output_tokens,
      totalTokens: usage?.total_tokens,
      reasoningTokens: usage?.output_tokens_details?.reasoning_tokens,
      cachedInputTokens: usage?.input_tokens_details?.cached_tokens,
      cacheWriteInputTokens: usage?.input_tokens_details?.cache_write_tokens,
    });
  }

  function* finish(): Generator<ModelChunk> {
    yield* skipped.notice();
    yield* checkReply(output.ending(stop));
    yield* output.finish();
  }

  return { read, isOver: () => stop !== undefined, finish };
}

/** Gives nothing for an event that does not end the response. */
export function toStop({ type, response, code, message }: ResponsesEvent): Stop | undefined {
  // Some servers close every response as completed, and tell the truth in its status.
  const outcome = type === "response.completed" ? `response.${response?.status ?? "completed"}` : type;
  switch (outcome) {
    case "response.incomplete": {
      const reason = response?.incomplete_details?.reason ?? "no reason given";
      const stop = stopFor(reason);
      return stop.kind === "whole" ? { kind: "failed", reason, failure: { kind: "lasting" } } : stop;
    }
    case "error":
    case "response.failed":
    case "response.cancelled": {
      const error = response?.error ?? { code, message };
      const reason = error.message ?? error.code;
      if (!reason) return { kind: "failed", reason: "no reason given", failure: { kind: "passing" } };
      return { kind: "failed", reason, failure: diagnoseInStream(error) };
    }
    default:
      return type === "response.completed" ? { kind: "whole" } : undefined;
  }
}
