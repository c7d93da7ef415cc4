import { isRecord } from "../base/index.js";
import type { Outcome, Reconciled } from "../contracts/index.js";
import type { WorkLeaf } from "../thread/index.js";
import { type Attempt, type AttemptHost, backOffAfter, startAttempt } from "./attempt.js";

/** With the default back-off, about a minute of asking. */
const MAX_QUESTIONS = 8;

export type Finding = Reconciled<unknown> | { status: "unknown"; cause: unknown };

/**
 * Asks an effect's `reconcile` what became of it, until it says. `cutOff` is the attempt in question, if this run
 * made it. Rejects when `signal` aborts.
 */
export async function reconcile(
  host: AttemptHost,
  leaf: WorkLeaf,
  { cutOff, lingers, once }: { cutOff?: Attempt; lingers: boolean; once: boolean },
  signal: AbortSignal,
): Promise<Finding> {
  const policy = leaf.traits.leaf.effect?.(leaf.input);
  let cause: unknown;
  for (let asked = 0; asked < (once ? 1 : MAX_QUESTIONS); asked++) {
    // A request that was only just given up may still be arriving at the other end.
    if (asked > 0 || cutOff) await host.steady.sleep(backOffAfter(Math.max(asked, 1), policy), signal);
    if (cutOff?.returned?.status === "done") return cutOff.returned;
    const mayYetAct = lingers && !cutOff?.returned;
    const outcome = await ask(host, leaf, signal);
    const found = outcome.status === "done" && isRecord(outcome.output) ? outcome.output : {};
    if (found.status === "done") return { status: "done", output: found.output };
    if (found.status === "absent" && !mayYetAct) return { status: "absent" };
    if (outcome.status === "error") cause = outcome.error;
    else if (found.status === "absent")
      cause = new Error("The attempt has ignored its signal, and may yet act.");
    else cause = new TypeError('reconcile must return { status: "done", output } or { status: "absent" }.');
  }
  return { status: "unknown", cause };
}

function ask(host: AttemptHost, leaf: WorkLeaf, signal: AbortSignal): Promise<Outcome> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const attempt = startAttempt(host, leaf, "reconcile", ({ trace }, outcome) => {
      signal.removeEventListener("abort", abort);
      trace.end(outcome, () => "");
      resolve(outcome);
    });
    function abort(): void {
      attempt.ended = true;
      attempt.cancelTimeout?.();
      attempt.controller.abort();
      attempt.trace.end(undefined, () => "");
      reject(signal.reason);
    }
    signal.addEventListener("abort", abort);
  });
}
