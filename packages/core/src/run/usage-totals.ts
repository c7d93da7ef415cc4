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

/** A run's token usage: one entry for each provider and model. */
export class UsageTotals {
  readonly #totals = new Map<string, TokenUsage>();

  get entries(): TokenUsage[] {
    return [...this.#totals.values()].map((total) => ({ ...total }));
  }

  /** Adds one reply's usage, and returns how many tokens that was. */
  add(model: Pick<Model, "provider" | "name">, usage: TokenUsage): number {
    const total = this.#totals.get(modelLabel(model)) ?? { provider: model.provider, model: model.name };
    this.#totals.set(modelLabel(model), total);
    const valid: TokenUsage = {};
    for (const name of COUNTS) {
      const count = usage[name];
      if (count === undefined || !Number.isSafeInteger(count) || count < 0) continue;
      valid[name] = count;
      total[name] = (total[name] ?? 0) + count;
    }
    return valid.totalTokens ?? (valid.inputTokens ?? 0) + (valid.outputTokens ?? 0);
  }
}
