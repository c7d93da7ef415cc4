import type { EventObject } from "xstate";
import { type Json, type JsonObject, jsonSize } from "../base/index.js";
import type { Fence, Learnt, Question } from "../contracts/index.js";
import type { TreeRecord } from "../statechart/index.js";
import type { Grant } from "./grant.js";
import type { Skipped } from "./journal.js";
import type { LeafRecord } from "./leaf-record.js";
import type { Life } from "./life-cycle.js";
import type { Objection } from "./objections.js";
import type { RecordedYes } from "./recorded-yeses.js";
import type { Voters } from "./voters.js";

export type OutsideEvent = JsonObject & EventObject;

/** Input that has been acknowledged, and that the machine has not taken yet. */
export type Queued =
  /** `at` is when it arrived, which places it among the timers. */
  | { type: "event"; event: OutsideEvent; at: number }
  | {
      type: "message";
      /** In the transcript. */
      position: number;
      /** It has set waiting work going, so it gets a notice in place of a fallback reply. */
      quiet?: true;
      /** It set a failed step going again. Once that job is done, it must not start the same job anew. */
      retry?: true;
    };

export function eventTypes(queue: Queued[]): string[] {
  return queue.flatMap((queued) => (queued.type === "event" ? queued.event.type : []));
}

/** The commits since a timer fired, as long as only timers and repeatable work have made them. */
export type Stretch = {
  /** The revision that began the current lap, or the stretch. */
  lap: number;
  /** The last revision of the beginning, once that is over. */
  kept?: number;
  /** What has happened since that revision. */
  since?: Skipped;
};

/** All that is stored about a thread, but for its messages. */
export type Checkpoint = {
  /** The workflow's version. */
  version: number | string;
  /** The owner's roles when the thread began. */
  roles?: string[];
  /** The last run that executed. */
  runId: string;
  life: Life;
  tree: TreeRecord;
  /** A list, so that the record of a loop's next step is a small patch on that of the last. */
  ledger: LeafRecord[];
  grants?: Grant[];
  /** The approvals that have ended without a yes. Of a thread of the first format, it is only known that it has had a no. */
  objections?: Objection[] | "unknown";
  /** An `approval()` of this machine has had a yes, on which any later effect may rest. */
  approved?: true;
  /** Only in one that was read from the first format, in place of `grants`. */
  recordedYeses?: RecordedYes[];
  /** It has asked somebody other than its owner. Nothing takes that back. */
  case?: true;
  voters?: Voters[];
  /** The ids of the first messages of the deleted threads that had this key. */
  supplants?: string[];
  /** By interrupt id. */
  questions: Record<string, Question>;
  /** The workflow of each child thread that it waits for, by the id of that thread. */
  children?: Record<string, string>;
  /** It has stopped for a cancel that also holds for its children. */
  cancelled?: true;
  /** The thread that has started it with `childThread`. */
  parent?: { workflow: string; threadId: string };
  /** In the order of arrival. */
  queue: Queued[];
  /** The position that the next message will have. */
  messages: number;
  /** The position of each activity that has an id of the author's. */
  activities: Record<string, number>;
  learnt?: Learnt;
  /** How many runs in a row have picked up a broken one, and got no further. */
  recoveries?: number;
  stretch?: Stretch;
  /** For a thread that had finished, and runs again: the id of the machine whose end has been told. */
  told?: string;
};

/** The size of the parts that can be large. */
export function sizeOf({
  tree,
  ledger,
  questions,
  queue,
  grants,
}: Pick<Checkpoint, "tree" | "ledger" | "questions" | "queue" | "grants">): number {
  return (
    jsonSize(tree.root) +
    jsonSize(ledger as Json) +
    jsonSize(questions as Json) +
    jsonSize(queue) +
    jsonSize(grants)
  );
}

/** For the audit entry of whatever ends a thread: the effects and the events that its machine will never hear of. */
export function unheard({ ledger, queue }: Pick<Checkpoint, "ledger" | "queue">): JsonObject {
  const effects = ledger.flatMap(({ effect }) =>
    effect ? { name: effect.name, idempotencyKey: effect.key } : [],
  );
  const events = eventTypes(queue);
  return { ...(effects.length > 0 && { effects }), ...(events.length > 0 && { events }) };
}

/** For whatever ends a thread: the claims of the effects that are known not to have happened. */
export function unusedClaims({ ledger }: Pick<Checkpoint, "ledger">): NonNullable<Fence["freeClaims"]> {
  return ledger.flatMap(({ id: owner, claim }) =>
    claim && !claim.attempts ? { effect: claim.effect, key: claim.key, owner } : [],
  );
}

/** The same, with every deadline later by `ms`. */
export function postponed(checkpoint: Checkpoint, ms: number): Checkpoint {
  const { tree, questions } = checkpoint;
  const later = Object.entries(questions).map(([id, question]) => {
    const { expiresAt } = question;
    const moved = {
      ...question,
      ...(expiresAt && { expiresAt: new Date(Date.parse(expiresAt) + ms).toISOString() }),
    };
    for (const field of ["askedAt", "raisedAt", "followedAt", "nextAt", "deadline"] as const)
      if (moved[field] !== undefined) moved[field] += ms;
    return [id, moved];
  });
  const timers = tree.timers.map((timer) => ({ ...timer, dueAt: timer.dueAt + ms }));
  return { ...checkpoint, tree: { ...tree, timers }, questions: Object.fromEntries(later) };
}

/** When the store must wake the thread. A live run keeps its own time. */
export function wakeTime({ life, tree, ledger, questions }: Checkpoint): number | undefined {
  if (life.status === "running" || life.status === "held" || "asleep" in life) return undefined;
  let time = tree.timers[0]?.dueAt ?? Infinity;
  for (const id in questions) time = Math.min(time, questions[id]?.nextAt ?? Infinity);
  for (const record of ledger) {
    // The machine or an operator must hear of an unknown outcome, whether or not more input comes.
    if (record.status === "unknown" || record.status === "doubted") return 0;
    if (record.status === "waiting") time = Math.min(time, record.nextAt ?? Infinity);
  }
  return time < Infinity ? time : undefined;
}

/** Whether a thread with no live run needs one, whether or not a client asks. */
export function isDue(checkpoint: Checkpoint, now: number): boolean {
  return checkpoint.life.status === "running" || (wakeTime(checkpoint) ?? Infinity) <= now;
}

/** Whether it has work that a cancel would stop, in a run or in child threads. */
export function isUnderWay(checkpoint: Checkpoint | undefined): boolean {
  return (
    checkpoint?.life.status === "running" ||
    (checkpoint?.children !== undefined && !checkpoint.cancelled && checkpoint.life.status !== "held")
  );
}

/** Whether an effect that may change something is recorded as under way. */
export function runsEffect(checkpoint: Checkpoint | undefined): boolean {
  return (
    checkpoint?.ledger.some(({ status, effect }) => status === "running" && effect && !effect.readOnly) ===
    true
  );
}
