import type { ModelChunk } from "@waystate/core";
import { OpenAIModelError } from "./model-error.js";

/** What is known about a reply once its stream is over. */
export interface ReplyEnding {
  /** Absent when the provider never said that it had finished. */
  stop?: { kind: "whole" } | { kind: "length" } | { kind: "failed"; reason: string };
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
    );
  }
  if (stop.kind === "failed") {
    throw new OpenAIModelError("MODEL_REPLY_FAILED", `The provider stopped the reply: ${stop.reason}`);
  }
  if (structured && refusal) {
    throw new OpenAIModelError("MODEL_REFUSED", `The model refused to give structured output: ${refusal}`);
  }
  if (stop.kind === "whole") return;
  if (hasCalls || structured || !hasText) {
    throw new OpenAIModelError(
      "MODEL_REPLY_TRUNCATED",
      "The model reached its token limit before the reply was usable. Raise the limit in params, or shorten the conversation.",
    );
  }
  yield {
    type: "notice",
    code: "REPLY_TRUNCATED",
    message: "The reply was cut off at the model's token limit.",
  };
}
