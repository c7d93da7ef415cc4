import type { LanguageModelV3FinishReason } from "@ai-sdk/provider";
import type { ModelChunk } from "@waystate/core";
import { AiSdkModelError } from "./model-error.js";

/** What is known about a reply once its stream is over. */
export interface ReplyEnding {
  reason: LanguageModelV3FinishReason | undefined;
  /** Whether the request asked for structured output. */
  structured: boolean;
  hasText: boolean;
  /** Whether it has calls for the engine to run. */
  hasCalls: boolean;
  hasUnfinishedCall: boolean;
}

const FINISHED = new Set(["stop", "tool-calls", "length", "content-filter", "error", "other"]);
/** Ordinary endings of self-hosted servers, which the provider packages do not know. */
const NATURAL_END = /^(eos|end|stop|complete|tool_(call|use)|function_call)/i;

/** Throws unless the reply can be acted on. Prose that was cut off can, with a notice. */
export function* checkEnding(ending: ReplyEnding): Generator<ModelChunk> {
  const { reason, structured, hasText, hasCalls, hasUnfinishedCall } = ending;
  // Packages send a finish part whenever the body ends: version 3 with no reason, and version 4 as "interrupted".
  if (!reason || !FINISHED.has(reason.unified) || (reason.unified === "other" && !reason.raw))
    throw incomplete();
  const { unified, raw = unified } = reason;
  const stopped = `The provider stopped the reply: ${raw}`;
  if (unified === "error") throw new AiSdkModelError("MODEL_REPLY_FAILED", stopped, { kind: "passing" });
  if (unified === "content-filter") {
    // A filter that lets nothing out has objected to the conversation, and would do so in every later turn.
    const begun = hasText || hasCalls;
    throw new AiSdkModelError(
      "MODEL_REPLY_FAILED",
      stopped,
      begun ? { kind: "lasting" } : { kind: "refused-input", part: "text" },
    );
  }

  const early = raw === "pause_turn" || (unified === "other" && !NATURAL_END.test(raw));
  if (unified !== "length" && !early) {
    if (hasUnfinishedCall) throw incomplete();
    return;
  }
  if (hasText && !hasCalls && !hasUnfinishedCall && !structured) {
    const message = early ? `${stopped}.` : "The reply was cut off at the model's token limit.";
    return yield { type: "notice", code: "REPLY_TRUNCATED", message };
  }
  if (early) throw new AiSdkModelError("MODEL_REPLY_FAILED", stopped);
  throw new AiSdkModelError(
    "MODEL_REPLY_TRUNCATED",
    "The model reached its token limit before the reply was usable. Raise maxOutputTokens, or shorten the conversation.",
    { kind: /context_window|model_length/.test(raw) ? "too-long" : "lasting" },
  );
}

function incomplete(): AiSdkModelError {
  return new AiSdkModelError(
    "MODEL_REPLY_INCOMPLETE",
    "The stream ended before the model had finished. Check the server, and any proxy in front of it.",
    { kind: "passing" },
  );
}
