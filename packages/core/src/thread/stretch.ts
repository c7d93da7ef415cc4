import { jsonEqual } from "../base/index.js";
import type { Commit } from "../contracts/index.js";
import type { Checkpoint, Stretch } from "./checkpoint.js";
import type { CommitLog, Skipped } from "./journal.js";
import type { LeafRecord } from "./leaf-record.js";

// A thread that polls would store commits for ever. Of a stretch of commits that only timers and repeatable work have
// made, the beginning and the last two laps are kept. A lap starts with a base, so that what follows reads without the rest.

/** The fewest commits in the beginning, and in a lap. */
const LAP = 50;

type Writes = Pick<
  Commit,
  "audit" | "messages" | "receipts" | "openInterrupts" | "closeInterrupts" | "dropMessagesFrom" | "freeClaims"
>;

/** Whether nothing but timers and repeatable work have led from one checkpoint to the next. */
export function isRoutine(before: Checkpoint, next: Checkpoint, log: CommitLog, writes: Writes): boolean {
  const { audit, messages, receipts, openInterrupts, closeInterrupts } = writes;
  return (
    [audit, messages, receipts, openInterrupts, closeInterrupts].every(({ length }) => length === 0) &&
    (writes.dropMessagesFrom ?? writes.freeClaims ?? log.rewoundTo ?? log.children) === undefined &&
    (log.marks ?? []).every((mark) => mark === "effect") &&
    (log.status === "running" || log.status === "waiting") &&
    before.version === next.version &&
    before.queue.length === next.queue.length &&
    jsonEqual(before.ledger.filter(isWeighty), next.ledger.filter(isWeighty))
  );
}

/** An effect with a `revision` is looked up in the commit that started it. */
function isWeighty({ effect, grant, claim }: LeafRecord): boolean {
  return (grant ?? claim ?? effect?.revision) !== undefined || effect?.idempotent === false;
}

interface Step {
  stretch: Stretch;
  /** Present if the commit begins a lap. It must be a base, with this in its log. */
  skipped?: Skipped;
  dropRevisions?: Commit["dropRevisions"];
}

/** Takes a routine commit into its stretch. Only one that `mayBeginLap` does, since a lap is made of whole polls. */
export function extend(stretch: Stretch, revision: number, log: CommitLog, mayBeginLap: boolean): Step {
  const { lap, kept, since = {} } = stretch;
  const now: Skipped = {
    ...since,
    ...(log.marks && { effect: true }),
    ...(log.status === "waiting" && { rest: true }),
  };
  if (!mayBeginLap || revision < lap + LAP)
    return { stretch: kept === undefined ? stretch : { lap, kept, since: now } };
  if (kept === undefined) return { stretch: { lap: revision, kept: revision - 1, since: now }, skipped: {} };
  return {
    stretch: { lap: revision, kept, since: now },
    skipped: since,
    dropRevisions: lap > kept + 1 ? { after: kept, before: lap } : undefined,
  };
}
