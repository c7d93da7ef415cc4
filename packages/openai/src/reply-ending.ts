import type { ModelChunk } from "@waystate/core";
import { checkEnding, type ReplyEnding as Ending, type Stop } from "@waystate/core/extend";
import { OpenAIModelError } from "./model-error.js";

/** Reads either API's reason for a stop. Servers have many words for a normal one, so it is the others that are listed. */
export function stopFor(reason: string): Stop {
  if (/filter|safety|prohibited|blocklist|recitation|sensitive|spii|guardrail/i.test(reason))
    return { kind: "filtered", reason };
  if (/error|abort|cancel|insufficient|malformed/i.test(reason))
    return { kind: "failed", reason, failure: { kind: "passing" } };
  if (/model_length|context/i.test(reason)) return { kind: "length", windowFull: true };
  return { kind: /length|max_(output_)?tokens/i.test(reason) ? "length" : "whole" };
}

export interface ReplyEnding extends Ending {
  refusal: string;
}

/** Throws unless the reply can be acted on. A refusal counts as text, except where output must be structured. */
export function checkReply(ending: ReplyEnding): Generator<ModelChunk> {
  const { stop, structured, refusal } = ending;
  if (structured && refusal && (stop?.kind === "whole" || stop?.kind === "length")) {
    throw new OpenAIModelError("MODEL_REFUSED", `The model refused to give structured output: ${refusal}`);
  }
  return checkEnding(ending, { Failure: OpenAIModelError, limit: "the limit in params" });
}
