import type { TokenUsage } from "@ag-ui/core";
import { type Model, modelLabel } from "../contracts/index.js";

const COUNTS = [
  "inputTokens",
  "outputTokens",
  "totalTokens",
  "reasoningTokens",
  "cachedInputTokens",
  "cacheWriteInputTokens",
] as const;

export type Usage = TokenUsage & { totalTokens: number };

/** A run's token usage: one entry for each provider and model. */
export class UsageTotals {
  readonly #totals = new Map<string, TokenUsage>();

  get entries(): TokenUsage[] {
    return [...this.#totals.values()].map((total) => ({ ...total }));
  }

  /** Adds one reply's usage, and returns the counts that were valid, with their total. */
  add(model: Pick<Model, "provider" | "name">, usage: TokenUsage): Usage {
    const total = this.#totals.get(modelLabel(model)) ?? { provider: model.provider, model: model.name };
    this.#totals.set(modelLabel(model), total);
    const valid: TokenUsage = {};
    for (const name of COUNTS) {
      const count = usage[name];
      if (count === undefined || !Number.isSafeInteger(count) || count < 0) continue;
      valid[name] = count;
      total[name] = (total[name] ?? 0) + count;
    }
    const { inputTokens = 0, outputTokens = 0, totalTokens = inputTokens + outputTokens } = valid;
    return { provider: model.provider, model: model.name, ...valid, totalTokens };
  }
}
