import type { Clock, Logger } from "../../base/index.js";
import type { Claim, ClaimKey } from "./claim.js";
import type { Replicas } from "./replicas.js";
import type { ThreadKey } from "./thread-key.js";

/** The version of {@link Store}. It rises when a store must do more, so that one that does not is refused. */
export const STORE_CONTRACT = 2;

export const THREAD_STATUSES = ["running", "waiting", "parked", "failed", "held", "finished"] as const;

/**
 * - `running`: a run is driving it, or died while it did.
 * - `waiting`: for an answer, a message, an event or a timer.
 * - `parked`: its run was cancelled, or it is a fork.
 * - `failed`: a step failed that is safe to try again.
 * - `held`: something failed that needs an operator.
 * - `finished`: its machine reached a final state.
 */
export type ThreadStatus = (typeof THREAD_STATUSES)[number];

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

/** An interrupt as a commit opens it. An inbox finds it by any of `audience`, unless it is that of the user `notFor`. */
export interface AddressedInterrupt extends InterruptRecord {
  audience: string[];
  notFor?: string;
}

/** A large part of a message, which is stored once for all of one owner's threads. */
export interface AttachmentRecord {
  /** Of `data`. Letters, digits, "-" and "_". */
  hash: string;
  /** Absent where another thread of the owner has it. If that is no longer so, the record is skipped. */
  data?: string;
}

/** Says which state of a thread a write is meant for. */
export interface Fence {
  key: ThreadKey;
  /** Tells this thread from an earlier one that had the same key. */
  incarnation: string;
  /** 1 creates the thread. Every later write must be exactly one above the stored revision. */
  revision: number;
  /** Milliseconds since the epoch. */
  at: number;
  /** Entries for the audit trail, as JSON text. */
  audit: string[];
  /** Claims of the thread's tenant to free with this write. Each is freed only if that `owner` holds it. */
  freeClaims?: { effect: string; key: string; owner: string }[];
}

/** One atomic write to a thread. */
export interface Commit extends Fence {
  status: ThreadStatus;
  /** When the store must next wake the thread. Absent clears it. */
  wakeAt?: number;
  /** As JSON text: a whole checkpoint, or a patch on the revision before. Revision 1 is a base. */
  checkpoint: { kind: "base" | "patch"; json: string };
  /** What happened in this commit, as JSON text, for the thread's history. */
  log: string;
  /** Removes the stored messages from this position on. Earlier revisions still have them. */
  dropMessagesFrom?: number;
  /** Each is added, or replaces the message at its position. A dropped position is never used again. */
  messages: MessageRecord[];
  /** The thread has each from now on. An attachment goes with the last thread that has it. */
  attachments?: AttachmentRecord[];
  /** Removes the revisions between these two from the history. `before` is a base, so the others can still be read. */
  dropRevisions?: { after: number; before: number };
  /** Names of the inputs that this commit takes in, so that none is taken twice. */
  receipts: string[];
  /** Each is opened, or replaces the open one with its id and keeps that cursor. */
  openInterrupts: AddressedInterrupt[];
  closeInterrupts: string[];
  /** JSON texts to hand to the host's `notify`, at least once each. */
  notifications: string[];
  /** Whether the commit must survive a power cut before it resolves. */
  flush: boolean;
}

/** A thread's checkpoint at one revision: the newest base by then, and the patches since, oldest first. */
export interface StoredThread {
  incarnation: string;
  revision: number;
  /** When that revision was committed. */
  at: number;
  base: string;
  patches: string[];
  /** In a store with `replicas`: the engine that runs the thread now, unless that is the reader. */
  runner?: string;
}

/** Which messages to read. The result is always in rising order. */
export interface MessageRange {
  /** The lowest position. Default 0. */
  from?: number;
  /** Only positions below this. Default all. */
  before?: number;
  /** Only as many from the end as it takes for their JSON to reach about this size. Default all. */
  maxBytes?: number;
  /** Only this many, from the end. Default all. */
  last?: number;
  /** The messages that the thread had at this revision. Default: the latest. */
  revision?: number;
}

/** One page of a listing. Each row has a `cursor`, which is a positive integer. */
export interface PageQuery {
  /** Start past the row with this cursor. */
  after?: number;
  limit: number;
  /** The page ends with the row that takes its rows' `json` to this size, in characters or as UTF-8. Default: no bound. */
  maxBytes?: number;
}

/** One row of a list of threads. */
export interface ThreadRow {
  cursor: number;
  key: ThreadKey;
  status: ThreadStatus;
  createdAt: number;
  updatedAt: number;
}

/** Which threads to list. Without a `tenant`, those of all tenants. Without a `user`, those of all in the tenant. */
export type ThreadQuery = PageQuery & { workflow: string; status?: ThreadStatus } & (
    | { tenant: string; user?: string }
    | { tenant?: undefined; user?: undefined }
  );

/** One entry of a thread's history or audit trail. */
export interface LogRow {
  cursor: number;
  at: number;
  json: string;
}

/** An open interrupt, with its thread. */
export interface InterruptRow extends InterruptRecord {
  cursor: number;
  key: ThreadKey;
}

/** What an engine gives to the store that it opens. When a call rejects, the engine has logged why: call it again later. */
export interface StoreHost {
  clock: Clock;
  /** The workflows that this engine serves. Threads of others are never woken. */
  workflows: string[];
  /**
   * Call it when a thread's `wakeAt` is due, or its run died. A needless call is harmless. It waits while the engine is
   * full, so have few calls pending for one tenant, and let no tenant wait behind another.
   */
  wake(key: ThreadKey): Promise<void>;
  /** Call it soon after a commit, with each of its notifications, until it resolves. Tenants take turns here too. */
  notify(json: string, tenant: string): Promise<void>;
  /** In a store with `replicas`: keeps a job from an engine that is too old for its thread. */
  versions?: {
    /** The version of a served workflow, which each commit of this engine gives to its thread. */
    of(workflow: string): string;
    isNewer(workflow: string, version: string): boolean;
  };
  /** For what fails in the background. */
  logger?: Logger;
  /** In a store with `replicas`: yields the replies to another engine's `call`. Abort when that one has left. */
  serve?(json: string, signal: AbortSignal): AsyncIterable<string>;
}

/**
 * Where threads live. A store keeps text and never looks inside it. `storeConformance` in
 * `@waystate/testing` is the full specification.
 */
export interface Store {
  /** The version of this interface that the store implements. Write the number, so that a later engine can tell. */
  readonly contract: typeof STORE_CONTRACT;
  /** Present if several engines may have the store open at once. */
  readonly replicas?: Replicas;
  /** Set if it refuses every write, so that the engine starts no work of its own. */
  readonly readonly?: boolean;
  /** Makes the store ready, and starts waking threads. A closed store can be opened again. */
  open(host: StoreHost): Promise<void>;
  close(): Promise<void>;
  /**
   * Writes all of `commit` or none of it. It is fenced: unless `incarnation` and `revision` follow
   * on from what is stored, it rejects with `THREAD_LOST`.
   */
  commit(commit: Commit): Promise<void>;
  /**
   * Whether an error of `commit` is likely to pass, as a lost connection does. A run then goes on trying, with the
   * same object, as it does after any error if an effect is at stake. Default: it tries once more.
   */
  isTransient?(error: unknown): boolean;
  /** Removes all of a thread but its audit trail and its claims. It is fenced like a commit. */
  delete(fence: Fence): Promise<void>;

  /** Default: the latest revision. */
  read(key: ThreadKey, revision?: number): Promise<StoredThread | undefined>;
  /** Each comes with the revision that first added it. */
  messages(key: ThreadKey, range?: MessageRange): Promise<(MessageRecord & { revision: number })[]>;
  /** The data of one of the thread's attachments. */
  attachment(key: ThreadKey, hash: string): Promise<string | undefined>;
  /** Those of `receipts` that a commit to this thread has listed. */
  received(key: ThreadKey, receipts: string[]): Promise<string[]>;
  interrupt(id: string): Promise<InterruptRow | undefined>;
  /** The tenant's open interrupts that have any of `audience`, and are not `notFor` that `user`, oldest first. */
  inbox(query: PageQuery & { tenant: string; audience: string[]; user?: string }): Promise<InterruptRow[]>;
  /** Newest first. */
  threads(query: ThreadQuery): Promise<ThreadRow[]>;
  /** The finished threads that were last written `before` that time, in the order of those times, past the first `skip`. */
  expired(query: { workflow: string; before: number; skip: number; limit: number }): Promise<ThreadKey[]>;
  /** The log of each commit, oldest first. The cursor is the revision. */
  history(key: ThreadKey, page: PageQuery): Promise<LogRow[]>;
  /** Oldest first, those of deleted threads with this key included. */
  audit(key: ThreadKey, page: PageQuery): Promise<LogRow[]>;

  /**
   * Atomically takes the claim if nobody holds it. Resolves with whoever holds it afterwards: unchanged if it was
   * held, also by the same owner. It need not be flushed, but any later flushed commit must make it durable.
   */
  claim(claim: Claim): Promise<Claim>;
  readClaim(key: ClaimKey): Promise<Claim | undefined>;
  /**
   * For an operator. If `owner` still holds the claim, frees it and, atomically, adds `audit`, which is JSON text,
   * to the audit trail of the claim's thread, which may have been deleted. Resolves, once that is durable, with
   * whether it did.
   */
  freeClaim(claim: ClaimKey & { owner: string }, entry: { at: number; audit: string }): Promise<boolean>;

  /** Small named texts of the engine's own, such as which deadlines a workflow had at the last start. */
  marker(name: string): Promise<string | undefined>;
  /** Sets or replaces one. It becomes durable as a claim does. */
  setMarker(name: string, value: string): Promise<void>;
}
