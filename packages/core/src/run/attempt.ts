import { type Clock, WaystateError } from "../base/index.js";
import type { EffectPolicy, Outcome, WorkContext } from "../contracts/index.js";
import { type WorkLeaf, workName } from "../thread/index.js";
import type { ReplyStream } from "./reply-stream.js";
import type { Tracing, WorkTrace } from "./tracing.js";

const DEFAULT_TIMEOUT_MS = 15 * 60_000;
const DEFAULT_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 60_000;

/** One try at a model call or an effect, or at finding out what became of an effect. */
export interface Attempt {
  leaf: WorkLeaf;
  /** Present for an effect. */
  policy: EffectPolicy | undefined;
  repeatable: boolean;
  controller: AbortController;
  cancelTimeout?: () => void;
  /** Gives back its place in a queue. */
  leaveQueue?: () => void;
  trace: WorkTrace;
  replies: ReplyStream[];
  /** It answers the user's messages before this position. */
  answered?: number;
  /** Nobody waits for it any more. */
  ended: boolean;
  /** How its code has ended, which after a timeout may be much later. */
  returned?: Outcome;
  onReturn?: () => void;
}

/** What an attempt needs of its run. */
export interface AttemptHost {
  steady: Clock;
  tracing: Tracing;
  contextOf(attempt: Attempt): WorkContext;
  /** Makes the attempt in place of the leaf, for an engine that has a director. */
  direct?: (leaf: WorkLeaf, step: "perform" | "reconcile", context: WorkContext) => Promise<unknown>;
}

/** Starts an attempt, and calls `onEnd` once: with its outcome, or at its time limit. */
export function startAttempt(
  host: AttemptHost,
  leaf: WorkLeaf,
  step: "perform" | "reconcile",
  onEnd: (attempt: Attempt, outcome: Outcome) => void,
): Attempt {
  const { steady, tracing } = host;
  const spec = leaf.traits.leaf;
  const policy = spec.effect?.(leaf.input);
  const name = step === "perform" ? workName(leaf) : `${workName(leaf)}.reconcile`;
  const attempt: Attempt = {
    leaf,
    policy,
    repeatable: spec.repeatable(leaf.input),
    controller: new AbortController(),
    trace: tracing.work(leaf, name, policy !== undefined),
    replies: [],
    ended: false,
  };
  function end(outcome: Outcome): void {
    if (attempt.ended) return;
    attempt.ended = true;
    attempt.cancelTimeout?.();
    onEnd(attempt, outcome);
  }
  function returned(outcome: Outcome): void {
    attempt.returned = outcome;
    attempt.onReturn?.();
    end(outcome);
  }
  const timeoutMs = policy ? (policy.timeoutMs ?? DEFAULT_TIMEOUT_MS) : Infinity;
  if (timeoutMs < Infinity) {
    const expire = (): void => {
      // First, so that whatever the abort makes the effect throw is not taken for its outcome.
      end({ status: "error", error: new WaystateError("TIMED_OUT", `"${name}" took over ${timeoutMs} ms.`) });
      attempt.controller.abort();
    };
    const purpose = policy?.timeoutMs === undefined ? "backstop" : "timeout";
    attempt.cancelTimeout = steady.at(steady.now() + timeoutMs, expire, purpose);
  }
  const context = host.contextOf(attempt);
  attempt.trace
    .within(
      () => host.direct?.(leaf, step, context) ?? (spec[step]?.(leaf.input, context) as Promise<unknown>),
    )
    .then(
      (output) => returned({ status: "done", output }),
      (error: unknown) => returned({ status: "error", error }),
    );
  return attempt;
}

/** The wait after this many failures in a row. */
export function backOffAfter(
  failures: number,
  { backoffMs = DEFAULT_BACKOFF_MS }: EffectPolicy = {},
): number {
  return Math.min(backoffMs * 2 ** (failures - 1), LONGEST_BACKOFF_MS);
}
