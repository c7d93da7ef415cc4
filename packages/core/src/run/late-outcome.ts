import { errorOf, isRefusal, type LeafRecord, type OpenThread, storeOutcome } from "../thread/index.js";
import type { Attempt } from "./attempt.js";
import type { LateOutcome } from "./input.js";

/** What an attempt has found out for certain. Whatever one does after its signal has aborted may be the abort's doing. */
export function knownOutcome(
  { ledger }: OpenThread,
  { leaf: { id }, returned, controller }: Attempt,
): (() => LateOutcome) | undefined {
  const { effect, attempts = 1, uncertain = false } = ledger.get(id) ?? {};
  if (!effect || effect.readOnly || !returned || controller.signal.aborted) return undefined;
  const refused = returned.status === "error" && isRefusal(returned.error);
  return () => ({
    type: "outcome",
    id,
    effect,
    attempts,
    uncertain,
    outcome: storeOutcome(returned),
    isRefusal: refused,
  });
}

/** For an effect whose start is stored, and which its run will not make. One that is idempotent needs no such word. */
export function neverStarted({ ledger }: OpenThread, id: string): LateOutcome | undefined {
  const { effect, attempts = 1, uncertain = false } = ledger.get(id) ?? {};
  if (!effect || effect.idempotent) return undefined;
  return {
    type: "outcome",
    id,
    effect,
    attempts,
    uncertain,
    outcome: { status: "absent" },
    isRefusal: false,
  };
}

/**
 * Puts an outcome in the place of the doubt that its absence has caused, and ends a hold that was for that doubt. If the
 * machine or an operator has dealt with the doubt already, only the audit trail hears of it. Returns whether the
 * thread goes on.
 */
export function takeLateOutcome(open: OpenThread, late: LateOutcome): boolean {
  const { id, effect, outcome, isRefusal: refused } = late;
  const { ledger, thread, life } = open;
  const record = ledger.get(id);
  const isTaken = record !== undefined && settles(late, record);
  const named = !effect.hidden && { effect: effect.name, idempotencyKey: effect.key };
  thread.journal.audit.push({ action: "outcome", by: "", ...named, found: outcome.status, taken: isTaken });
  thread.journal.marks.push("answer");
  if (!isTaken) return false;

  if (refused) ledger.refused(id);
  ledger.overrule(id, outcome.status === "absent" ? undefined : outcome);
  const error = errorOf(life);
  const wasForThis = error?.leaf === id || (error?.code === "EFFECT_ORPHANED" && ledger.orphans.includes(id));
  const parks = record.effect?.cancelled === true;
  if (wasForThis) open.live({ type: "release", parks });
  return wasForThis && !parks;
}

function settles({ effect, attempts, uncertain, outcome }: LateOutcome, record: LeafRecord): boolean {
  const { status } = record;
  if (status === "done" || status === "failed") return false;
  const isLatest = attempts === record.attempts;
  // A success also forestalls a repeat. But one that has begun may have acted too, and that doubt is its own.
  if (outcome.status === "done") return isLatest || effect.idempotent;
  const isInDoubt = status !== "ready" && status !== "waiting";
  // A failure says nothing of any other attempt.
  return outcome.status !== "unknown" && isInDoubt && isLatest && !uncertain;
}
