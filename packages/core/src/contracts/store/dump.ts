import type { Claim } from "./claim.js";
import type { Listing } from "./listing.js";
import type { AttachmentRecord, Commit, LogRow, MessageRecord, ThreadStatus } from "./store.js";
import type { ThreadKey } from "./thread-key.js";

/** Everything that a store holds of a thread that exists, but for its audit trail. */
export interface ThreadContents {
  incarnation: string;
  status: ThreadStatus;
  wakeAt?: number;
  /** Every revision that it has, from the first. */
  commits: Pick<Commit, "revision" | "at" | "checkpoint" | "log">[];
  /** Each is in the revisions from `added` up to, but not including, `dropped`. */
  messages: (MessageRecord & { added: number; dropped?: number })[];
  /** Read one at a time, since each is large. */
  attachments: Iterable<Required<AttachmentRecord>>;
  receipts: string[];
  interrupts: Commit["openInterrupts"];
  states: { state: string; since: number }[];
  listing?: Listing;
}

/** A claim as a store keeps it: with its `claimDigest`, and without its business key. */
export type ClaimDump = Omit<Claim, "key"> & { digest: string };

/** What a store holds under one key. A deleted thread has only its audit trail. */
export interface ThreadDump {
  key: ThreadKey;
  contents?: ThreadContents;
  audit: Omit<LogRow, "cursor">[];
}

/** All that a store holds, read one thread at a time. No server can use the store until it is closed. */
export interface StoreDump {
  /** How many `threads` there are. */
  total: number;
  /** Oldest first. */
  threads: Iterable<ThreadDump>;
  /** Those that have not been delivered. An `id` is never used twice. Release 0.1.0 did not keep the `key` of each. */
  notifications: { id: number; workflow: string; tenant: string; key?: ThreadKey; json: string }[];
  /** Those of deleted threads included. Default: none. */
  claims?: Iterable<ClaimDump>;
  /** Default: none. */
  markers?: { name: string; value: string }[];
  close(): void;
}
