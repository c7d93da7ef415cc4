import type { Question } from "../actors/leaf.js";
import type { ErrorCode } from "../errors/waystate-error.js";
import type { Json, JsonObject } from "../json/json.js";
import type { Learnt } from "../model/request/notebook.js";
import type { TreeRecord } from "../statechart/tree-record.js";
import type { ThreadStatus } from "../store/store.js";
import type { OutsideEvent } from "./outside-events.js";

/** The version of checkpoints, patches, messages and interrupts as they are stored. */
export const FORMAT = 1;

export type StoredOutcome =
  | { status: "done"; output?: Json }
  | { status: "error"; error: JsonObject; own: boolean };

/** What is known about one leaf beyond the tree: that it has started, or how it ended. */
export type LedgerEntry = {
  /** Present for an effect that must not run twice, and for one with a business key. */
  effect?: { name: string; place: string; key: string; repeatable: boolean; hidden?: true };
  /** An outcome that the machine has not taken yet. */
  outcome?: StoredOutcome;
};

/** Why a thread stopped short. */
export type Stall = {
  status: "parked" | "failed" | "held";
  code?: ErrorCode;
  message?: string;
  /** The leaf that failed. */
  leaf?: string;
  /** How many runs in a row that same step has ended. */
  failures?: number;
  /** When to try again without a client. */
  retryAt?: number;
  /** While a run is under way: the leaves that it is not to start. */
  dormant?: string[];
  /** An operator has failed the step. If the machine does not handle that, the thread ends. */
  lastChance?: true;
  /** A fork that nothing has touched yet. Not even its timers wake it. */
  asleep?: true;
};

/** A user message that nothing has taken yet. */
export type Unread = {
  position: number;
  /** It has set waiting work going, so it gets a notice in place of a fallback reply. */
  quiet?: true;
  /** It set a failed step going again. Once that job is done, it must not start the same job anew. */
  retry?: true;
};

/** All that is stored about a thread, but for its messages. */
export type Checkpoint = {
  /** The workflow's version. */
  version: number | string;
  /** The owner's roles when the thread began. */
  roles?: string[];
  /** The last run that executed. */
  runId: string;
  status: ThreadStatus;
  tree: TreeRecord;
  ledger: Record<string, LedgerEntry>;
  /** By interrupt id. */
  questions: Record<string, Question>;
  unread: Unread[];
  /** Events from outside that the machine has not taken yet. */
  events: OutsideEvent[];
  /** The position that the next message will have. */
  messages: number;
  /** The position of each activity that has an id of the author's. */
  activities: Record<string, number>;
  learnt?: Learnt;
  stall?: Stall;
};

/** When the store must wake the thread. A live run keeps its own time. */
export function wakeTime({ status, stall, tree }: Checkpoint): number | undefined {
  if (status === "running" || status === "held" || stall?.asleep) return undefined;
  const time = Math.min(tree.timers[0]?.dueAt ?? Infinity, stall?.retryAt ?? Infinity);
  return time < Infinity ? time : undefined;
}

/** Whether a thread with no live run needs one, whether or not a client asks. */
export function isDue(checkpoint: Checkpoint, now: number): boolean {
  return checkpoint.status === "running" || (wakeTime(checkpoint) ?? Infinity) <= now;
}
