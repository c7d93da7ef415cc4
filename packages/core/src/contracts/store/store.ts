import type { Clock, Logger } from "../../base/index.js";
import type { Claim, ClaimKey } from "./claim.js";
import type { Appearance, Relisting, ThreadFilter } from "./listing.js";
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
  /** When it will close if nobody answers, in milliseconds since the epoch. */
  deadline?: number;
}

/** Tells those who watch that something is worth reading again. */
export interface Change {
  key: ThreadKey;
  /** The audiences, in the thread's tenant, whose inboxes have changed. The audience `"anyone"` reaches them all. */
  inboxes?: string[];
}

/** A large part of a message, which is stored once for all of one owner's threads. */
export interface AttachmentRecord {
  /** Of `data`. Letters, digits, "-" and "_". */
  hash: string;
  /** Absent where another thread of the owner has it. If that is no longer so, the record is skipped. */
  data?: string;
}

/** Says which state of a thread a write is meant for. */
export interface Fence extends Change {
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
export interface Commit extends Fence, Appearance {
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

/** What a request is likely to ask next. A store for which each read is a round trip may fill it in, as of the same moment. */
export interface ReadAhead {
  /** For a thread that exists: what `received` would give. */
  received?: (receipts: string[]) => string[];
  /** For one that does not: whether its key has an audit trail. */
  hasAudit?: boolean;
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
  /** In the order of their UTF-16 code units. */
  states: string[];
  /** That of its listing, if it has one. */
  json?: string;
}

/** How many threads there are. Whatever has none is left out. */
export interface ThreadCounts {
  statuses: Partial<Record<ThreadStatus, number>>;
  /** `since` is the earliest time at which one of them came to stand there. */
  states: { state: string; count: number; since: number }[];
}

/** Which threads to list. Without a `tenant`, those of all tenants. Without a `user`, those of all in the tenant. */
export type ThreadQuery = PageQuery & { workflow: string; status?: ThreadStatus } & (
    | ({ tenant: string; user?: string } & ThreadFilter)
    | ({ tenant?: undefined; user?: undefined } & { [Name in keyof ThreadFilter]?: undefined })
  );

/** The tenant's open interrupts that have any of `audience`, and are not `notFor` that `user`. */
export interface InboxQuery extends PageQuery {
  tenant: string;
  audience: string[];
  user?: string;
  /** Only those of this workflow's threads. */
  workflow?: string;
  /** Orders them by deadline and then by cursor, with those that have none last. Default: by cursor, so oldest first. */
  byDeadline?: boolean;
  /** With `byDeadline`: the deadline that the row `after` had, if it had one. That row may be gone. */
  afterDeadline?: number;
}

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
  deadline?: number;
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
  /**
   * In a store with `replicas`: call it soon after each commit or delete of another engine. Changes may be merged, and a
   * needless call is harmless. Call it with nothing when some may have been missed.
   */
  changed?(change?: Change): void;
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
  /**
   * Changes how a thread appears in lists, and nothing else, if `revision` is still the latest of that incarnation.
   * A state that is new to it gets that revision's time as its `since`. It becomes durable as a claim does.
   */
  relist(thread: Pick<Fence, "key" | "incarnation" | "revision">, relisting: Relisting): Promise<void>;

  /** Default: the latest revision. */
  read(key: ThreadKey, revision?: number, ahead?: ReadAhead): Promise<StoredThread | undefined>;
  /** Each comes with the revision that first added it. */
  messages(key: ThreadKey, range?: MessageRange): Promise<(MessageRecord & { revision: number })[]>;
  /** The data of one of the thread's attachments. */
  attachment(key: ThreadKey, hash: string): Promise<string | undefined>;
  /** Those of `receipts` that a commit to this thread has listed. */
  received(key: ThreadKey, receipts: string[]): Promise<string[]>;
  interrupt(id: string): Promise<InterruptRow | undefined>;
  inbox(query: InboxQuery): Promise<InterruptRow[]>;
  /** Newest first. */
  threads(query: ThreadQuery): Promise<ThreadRow[]>;
  /** Without a `user`, of all in the tenant. */
  counts(query: { workflow: string; tenant: string; user?: string }): Promise<ThreadCounts>;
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

  /** The keys under which a user has a thread or an audit trail, in any workflow. The order is the store's own, and `after` need not exist. */
  keysOf(query: { tenant: string; user: string; after?: ThreadKey; limit: number }): Promise<ThreadKey[]>;
  /**
   * For a key whose thread is deleted: replaces each entry of its audit trail with what `reduce` makes of it, and drops
   * the notifications that it has left. It resolves with `false`, and changes nothing, if a thread has the key.
   */
  scrub(key: ThreadKey, reduce: (json: string) => string): Promise<boolean>;
  /** Resolves once all that has been deleted or scrubbed is durably so, and can no longer be read from the store's files. */
  purge(): Promise<void>;

  /** Small named texts of the engine's own, such as which deadlines a workflow had at the last start. */
  marker(name: string): Promise<string | undefined>;
  /** Sets or replaces one. It becomes durable as a claim does. */
  setMarker(name: string, value: string): Promise<void>;
}
