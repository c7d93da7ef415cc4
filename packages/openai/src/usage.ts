import type { ModelChunk } from "@waystate/core";

type Usage = Extract<ModelChunk, { type: "usage" }>["usage"];

/** Turns a provider's counts into AG-UI's, where the total is always input plus output. */
export function* usageChunk(reported: { [Count in keyof Usage]: unknown }): Generator<ModelChunk> {
  const usage: Usage = Object.fromEntries(
    Object.entries(reported).filter(([, count]) => Number.isSafeInteger(count) && Number(count) >= 0),
  );
  if (usage.inputTokens !== undefined && usage.outputTokens !== undefined) {
    // Some servers count reasoning in the total, but not in the output.
    usage.outputTokens = Math.max(usage.outputTokens, (usage.totalTokens ?? 0) - usage.inputTokens);
    usage.totalTokens = usage.inputTokens + usage.outputTokens;
  }
  if (Object.keys(usage).length > 0) yield { type: "usage", usage };
}
