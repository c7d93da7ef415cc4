import type { ModelFailure } from "../failure.js";
import type { ModelChunk } from "../model.js";
import type { AdapterErrorClass } from "./adapter-error.js";

/** How the provider said that a reply had ended. */
export type Stop =
  | { kind: "whole" }
  /** With `windowFull`, it was the conversation that left no room. */
  | { kind: "length"; windowFull?: boolean }
  /** Cut short by something other than the token limit. */
  | { kind: "early"; reason: string }
  | { kind: "filtered"; reason: string }
  | { kind: "failed"; reason: string; failure: ModelFailure };

/** What is known about a reply once its stream is over. */
export interface ReplyEnding {
  /** Absent when the provider never said that it had finished. */
  stop?: Stop;
  /** Whether the request asked for structured output. */
  structured: boolean;
  hasText: boolean;
  /** Whether it has calls for the engine to run. */
  hasCalls: boolean;
  hasUnfinishedCall?: boolean;
}

/**
 * Throws unless the reply can be acted on. Prose that was cut off can, with a notice. `limit` names the adapter's
 * setting for the token limit.
 */
export function* checkEnding(
  { stop, structured, hasText, hasCalls, hasUnfinishedCall }: ReplyEnding,
  { Failure, limit }: { Failure: AdapterErrorClass; limit: string },
): Generator<ModelChunk> {
  if (!stop || (stop.kind === "whole" && hasUnfinishedCall)) {
    throw new Failure(
      "MODEL_REPLY_INCOMPLETE",
      "The stream ended before the model had finished. Check the server, and any proxy in front of it.",
      { kind: "passing" },
    );
  }
  if (stop.kind === "whole") return;
  const isProse = hasText && !hasCalls && !hasUnfinishedCall && !structured;
  if (stop.kind === "length") {
    if (isProse) return yield truncated("The reply was cut off at the model's token limit.");
    throw new Failure(
      "MODEL_REPLY_TRUNCATED",
      `The model reached its token limit before the reply was usable. Raise ${limit}, or shorten the conversation.`,
      { kind: stop.windowFull ? "too-long" : "lasting" },
    );
  }

  const stopped = `The provider stopped the reply: ${stop.reason}`;
  if (stop.kind === "early" && isProse) return yield truncated(`${stopped}.`);
  if (stop.kind === "failed") throw new Failure("MODEL_REPLY_FAILED", stopped, stop.failure);
  // A filter that lets nothing out has objected to the conversation, and would do so in every later turn.
  const objected = stop.kind === "filtered" && !hasText && !hasCalls;
  throw new Failure(
    "MODEL_REPLY_FAILED",
    stopped,
    objected ? { kind: "refused-input", part: "text" } : undefined,
  );
}

function truncated(message: string): ModelChunk {
  return { type: "notice", code: "REPLY_TRUNCATED", message };
}
