import { is, type Rules, WaystateError } from "../../base/index.js";

/** How a task or a tool is run. */
export interface EffectPolicy {
  /** Whether running it twice with one key is harmless, so that it may run again. Default `false`. */
  idempotent?: boolean;
  /**
   * Says that it changes nothing, as a look-up does. It is then idempotent, its outcome is never unknown, and it is
   * dropped when its state is left. Default `false`.
   */
  readOnly?: boolean;
  /** Aborts an attempt's `signal` after this long, which leaves its outcome unknown. Default: 15 minutes. */
  timeoutMs?: number;
  /** How often an idempotent effect is tried again before its failure reaches the machine. Default 0. */
  retries?: number;
  /** The wait before the first retry. Each further one waits twice as long, up to a minute. Default 500. */
  backoffMs?: number;
  /** One of the engine's `queues`. Each attempt waits for a place in it, and has not started until then. */
  queue?: string;
}

export const EFFECT_POLICY: Rules<EffectPolicy> = {
  idempotent: is.boolean,
  readOnly: is.boolean,
  timeoutMs: is.positive,
  retries: is.count(0),
  backoffMs: is.nonNegative,
  queue: is.string,
};

export function isIdempotent({ idempotent, readOnly }: EffectPolicy): boolean {
  return idempotent === true || readOnly === true;
}

export function checkPolicy(policy: EffectPolicy, owner: string): void {
  if ((policy.retries ?? 0) > 0 && !isIdempotent(policy)) {
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `To have retries, ${owner} must be marked idempotent: true. Otherwise a retry could repeat its effect.`,
    );
  }
}
