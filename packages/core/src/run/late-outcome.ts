import { errorOf, isRefusal, type OpenThread, storeOutcome } from "../thread/index.js";
import type { Attempt } from "./attempt.js";
import type { LateOutcome } from "./input.js";

/** What an attempt has found out for certain. Whatever one does after its signal has aborted may be the abort's doing. */
export function knownOutcome(
  { ledger }: OpenThread,
  { leaf: { id }, returned, controller }: Attempt,
): (() => LateOutcome) | undefined {
  const { effect, attempts = 1 } = ledger.get(id) ?? {};
  if (!effect || effect.readOnly || !returned || controller.signal.aborted) return undefined;
  const refused = returned.status === "error" && isRefusal(returned.error);
  return () => ({
    type: "outcome",
    id,
    effect,
    attempts,
    outcome: storeOutcome(returned),
    isRefusal: refused,
  });
}

/**
 * Puts an outcome in the place of the doubt that its absence has caused, and ends a hold that was for that doubt. If the
 * machine or an operator has dealt with the doubt already, only the audit trail hears of it. Returns whether a hold ended.
 */
export function takeLateOutcome(
  open: OpenThread,
  { id, effect, attempts, outcome, isRefusal: refused }: LateOutcome,
): boolean {
  const { ledger, thread, life } = open;
  const record = ledger.get(id);
  const isInDoubt =
    record?.status === "unknown" || record?.status === "doubted" || record?.status === "running";
  // A failure says nothing of any other attempt.
  const isTaken =
    isInDoubt &&
    (outcome.status === "done" || (outcome.status === "failed" && attempts === 1 && record.attempts === 1));
  const named = !effect.hidden && { effect: effect.name, idempotencyKey: effect.key };
  thread.journal.audit.push({ action: "outcome", by: "", ...named, found: outcome.status, taken: isTaken });
  thread.journal.marks.push("answer");
  if (!isTaken) return false;

  if (refused) ledger.refused(id);
  ledger.overrule(id, outcome);
  const error = errorOf(life);
  const wasForThis = error?.leaf === id || (error?.code === "EFFECT_ORPHANED" && ledger.orphans.includes(id));
  if (wasForThis) open.live({ type: "release" });
  return wasForThis;
}
