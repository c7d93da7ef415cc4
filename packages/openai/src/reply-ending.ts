import type { ModelChunk, ModelFailure } from "@waystate/core";
import { OpenAIModelError } from "./model-error.js";

/** How the provider said that a reply had ended. */
export type Stop =
  | { kind: "whole" }
  /** With `windowFull`, it was the conversation that left no room. */
  | { kind: "length"; windowFull?: boolean }
  | { kind: "filtered"; reason: string }
  | { kind: "failed"; reason: string; failure: ModelFailure };

/** Reads either API's reason for a stop. Servers have many words for a normal one, so it is the others that are listed. */
export function stopFor(reason: string): Stop {
  if (/filter|safety|prohibited|blocklist|recitation|sensitive|spii|guardrail/i.test(reason))
    return { kind: "filtered", reason };
  if (/error|abort|cancel|insufficient|malformed/i.test(reason))
    return { kind: "failed", reason, failure: { kind: "passing" } };
  if (/model_length|context/i.test(reason)) return { kind: "length", windowFull: true };
  return { kind: /length|max_(output_)?tokens/i.test(reason) ? "length" : "whole" };
}

/** What is known about a reply once its stream is over. */
export interface ReplyEnding {
  /** Absent when the provider never said that it had finished. */
  stop?: Stop;
  /** Whether the request asked for structured output. */
  structured: boolean;
  hasText: boolean;
  hasCalls: boolean;
  refusal: string;
}

/** Throws unless the reply can be acted on. Prose that hit the token limit can, with a notice. */
export function* checkEnding(ending: ReplyEnding): Generator<ModelChunk> {
  const { stop, structured, hasText, hasCalls, refusal } = ending;
  if (!stop) {
    throw new OpenAIModelError(
      "MODEL_REPLY_INCOMPLETE",
      "The stream ended before the model had finished. Check the server, and any proxy in front of it.",
      { kind: "passing" },
    );
  }
  if (stop.kind === "failed" || stop.kind === "filtered") {
    // A filter that lets nothing out has objected to the conversation, and would do so in every later turn.
    const filtered: ModelFailure =
      hasText || hasCalls ? { kind: "lasting" } : { kind: "refused-input", part: "text" };
    throw new OpenAIModelError(
      "MODEL_REPLY_FAILED",
      `The provider stopped the reply: ${stop.reason}`,
      stop.kind === "failed" ? stop.failure : filtered,
    );
  }
  if (structured && refusal) {
    throw new OpenAIModelError("MODEL_REFUSED", `The model refused to give structured output: ${refusal}`);
  }
  if (stop.kind === "whole") return;
  if (hasCalls || structured || !hasText) {
    throw new OpenAIModelError(
      "MODEL_REPLY_TRUNCATED",
      "The model reached its token limit before the reply was usable. Raise the limit in params, or shorten the conversation.",
      { kind: stop.windowFull ? "too-long" : "lasting" },
    );
  }
  yield {
    type: "notice",
    code: "REPLY_TRUNCATED",
    message: "The reply was cut off at the model's token limit.",
  };
}
