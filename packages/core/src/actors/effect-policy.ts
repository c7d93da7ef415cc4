import { OutcomeUnknownError } from "../errors/outcome-unknown-error.js";
import { ToolError } from "../errors/tool-error.js";
import { WaystateError } from "../errors/waystate-error.js";
import type { WorkContext } from "./leaf.js";

/** How a task or a tool is run. */
export interface EffectPolicy {
  /** Whether running it twice with one key is harmless, so that it may run again after a crash. Default `false`. */
  idempotent?: boolean;
  /**
   * Aborts its `signal` after this long. An idempotent effect then fails with `TIMED_OUT`, and any other
   * with `OutcomeUnknownError`. Default: no limit.
   */
  timeoutMs?: number;
  /** How often an idempotent effect is tried again before its failure reaches the machine. Default 0. */
  retries?: number;
  /** The wait before the first retry. Each further one waits twice as long, up to a minute. Default 500. */
  backoffMs?: number;
}

const LONGEST_BACKOFF_MS = 60_000;

export function checkPolicy({ idempotent, retries = 0 }: EffectPolicy, owner: string): void {
  if (retries > 0 && !idempotent) {
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `To have retries, ${owner} must be marked idempotent: true. Otherwise a retry could repeat its effect.`,
    );
  }
}

/** Calls `run` under the policy's timeout and retries. */
export async function runEffect<T>(
  policy: EffectPolicy,
  context: WorkContext,
  run: (signal: AbortSignal) => T | PromiseLike<T>,
): Promise<T> {
  const { retries = 0, backoffMs = 500 } = policy;
  for (let tries = 0; ; tries++) {
    try {
      return await (policy.timeoutMs === undefined ? run(context.signal) : timed(policy, context, run));
    } catch (error) {
      if (tries >= retries || error instanceof ToolError) throw error;
      if (!(await context.backOff(Math.min(backoffMs * 2 ** tries, LONGEST_BACKOFF_MS)))) throw error;
    }
  }
}

async function timed<T>(
  { timeoutMs = Infinity, idempotent }: EffectPolicy,
  { name: effect, clock, signal, idempotencyKey }: WorkContext,
  run: (signal: AbortSignal) => T | PromiseLike<T>,
): Promise<T> {
  const controller = new AbortController();
  let cancel = (): void => {};
  const timeout = new Promise<never>((_, reject) => {
    cancel = clock.at(clock.now() + timeoutMs, () => {
      // First, so that whatever the abort makes the effect throw is not taken for its outcome.
      reject(
        idempotent
          ? new WaystateError("TIMED_OUT", `"${effect}" took over ${timeoutMs} ms.`)
          : new OutcomeUnknownError({ effect, idempotencyKey }),
      );
      controller.abort();
    });
  });
  try {
    return await Promise.race([timeout, run(AbortSignal.any([signal, controller.signal]))]);
  } finally {
    cancel();
  }
}
