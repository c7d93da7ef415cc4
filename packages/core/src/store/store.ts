import type { Clock } from "../engine/clock.js";

/** What identifies a thread. No part holds a NUL or a lone surrogate. */
export interface ThreadKey {
  /** Empty when the application has no tenants. */
  tenant: string;
  user: string;
  workflow: string;
  threadId: string;
}

/**
 * - `running`: a run is driving it, or died while it did.
 * - `waiting`: for an answer, a message, an event or a timer.
 * - `parked`: its run was cancelled.
 * - `failed`: a step failed that is safe to try again.
 * - `held`: something failed that needs an operator.
 * - `finished`: its machine reached a final state.
 */
export type ThreadStatus = "running" | "waiting" | "parked" | "failed" | "held" | "finished";

/** One message of a transcript, as JSON text. Positions rise, and may have gaps. */
export interface MessageRecord {
  position: number;
  json: string;
}

/** An open interrupt, as JSON text. Its id is unique in the store. */
export interface InterruptRecord {
  id: string;
  json: string;
}

/** One atomic write to a thread. */
export interface Commit {
  key: ThreadKey;
  /** Tells this thread from an earlier one that had the same key. */
  incarnation: string;
  /** 1 creates the thread. Every later commit must be exactly one above the stored revision. */
  revision: number;
  /** Milliseconds since the epoch. */
  at: number;
  status: ThreadStatus;
  /** When the store must next wake the thread. Absent clears it. */
  wakeAt?: number;
  /** As JSON text: a whole checkpoint, or a patch on the revision before. Revision 1 is a base. */
  checkpoint: { kind: "base" | "patch"; json: string };
  /** Each is added, or replaces the message at its position. */
  messages: MessageRecord[];
  /** Names of the inputs that this commit takes in, so that none is taken twice. */
  receipts: string[];
  /** Each is opened, or replaces the open one with its id. */
  openInterrupts: InterruptRecord[];
  closeInterrupts: string[];
  /** Whether the commit must survive a power cut before it resolves. */
  flush: boolean;
}

/** A thread's latest checkpoint: the newest base, and the patches since, oldest first. */
export interface StoredThread {
  incarnation: string;
  revision: number;
  base: string;
  patches: string[];
}

/** Which messages to read. The result is always in rising order. */
export interface MessageRange {
  /** The lowest position. Default 0. */
  from?: number;
  /** Only this many, from the end. Default all. */
  last?: number;
}

/** What an engine gives to the store that it opens. */
export interface StoreHost {
  clock: Clock;
  /** The workflows that this engine serves. Threads of others are never woken. */
  workflows: string[];
  /**
   * Call it when a thread's `wakeAt` is due, or its run died. A needless call is harmless. When it
   * rejects, the engine has logged why: call it again later.
   */
  wake(key: ThreadKey): Promise<void>;
}

/**
 * Where threads live. A store keeps text and never looks inside it. `storeConformance` in
 * `@waystate/testing` is the full specification.
 */
export interface Store {
  /** Makes the store ready, and starts waking threads. A closed store can be opened again. */
  open(host: StoreHost): Promise<void>;
  close(): Promise<void>;
  /**
   * Writes all of `commit` or none of it. It is fenced: unless `incarnation` and `revision` follow
   * on from what is stored, it rejects with `THREAD_LOST`.
   */
  commit(commit: Commit): Promise<void>;
  read(key: ThreadKey): Promise<StoredThread | undefined>;
  messages(key: ThreadKey, range?: MessageRange): Promise<MessageRecord[]>;
  /** Those of `receipts` that a commit to this thread has listed. */
  received(key: ThreadKey, receipts: string[]): Promise<string[]>;
  /** The open interrupt with this id, and its thread. */
  interrupt(id: string): Promise<(InterruptRecord & { key: ThreadKey }) | undefined>;
}

/** One string per thread, for maps and locks. */
export function threadName({ tenant, user, workflow, threadId }: ThreadKey): string {
  return `${tenant}\0${user}\0${workflow}\0${threadId}`;
}
