import type { LanguageModelV3FinishReason } from "@ai-sdk/provider";
import type { Stop } from "@waystate/core/extend";

const FINISHED = new Set(["stop", "tool-calls", "length", "content-filter", "error", "other"]);
/** Ordinary endings of self-hosted servers, which the provider packages do not know. */
const NATURAL_END = /^(eos|end|stop|complete|tool_(call|use)|function_call)/i;

/** Gives nothing if the provider never said that it had finished. */
export function stopFor(finish: LanguageModelV3FinishReason | undefined): Stop | undefined {
  // Packages send a finish part whenever the body ends: version 3 with no reason, and version 4 as "interrupted".
  if (!finish || !FINISHED.has(finish.unified) || (finish.unified === "other" && !finish.raw))
    return undefined;
  const { unified, raw: reason = unified } = finish;
  if (unified === "error") return { kind: "failed", reason, failure: { kind: "passing" } };
  if (unified === "content-filter") return { kind: "filtered", reason };
  if (reason === "pause_turn" || (unified === "other" && !NATURAL_END.test(reason)))
    return { kind: "early", reason };
  if (unified === "length") return { kind: "length", windowFull: /context_window|model_length/.test(reason) };
  return { kind: "whole" };
}
