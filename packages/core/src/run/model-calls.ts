import type { Clock } from "../base/index.js";
import type { ReplyFailure, ReplyOptions } from "../contracts/index.js";
import type { ModelCallRecord } from "../thread/index.js";
import type { Usage } from "./usage-totals.js";

const COUNTS = ["inputTokens", "outputTokens", "totalTokens"] as const;

/** Times one request to a model from now, and puts it into the journal when it ends. */
export function recordCall(
  journal: { modelCalls: ModelCallRecord[] },
  steady: Clock,
  agent: string | undefined,
  { provider, name: model }: ReplyOptions["model"],
): { use: (usage: Usage) => void; end: (failure?: ReplyFailure) => void } {
  const startedAt = steady.now();
  const tokens: Pick<ModelCallRecord, (typeof COUNTS)[number]> = {};
  return {
    use(usage) {
      for (const name of COUNTS)
        if (usage[name] !== undefined) tokens[name] = (tokens[name] ?? 0) + usage[name];
    },
    end(failure) {
      const durationMs = Math.round(steady.now() - startedAt);
      journal.modelCalls.push({ agent, provider, model, durationMs, ...tokens, failure });
    },
  };
}
