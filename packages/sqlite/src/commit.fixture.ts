import type { Commit, ThreadKey } from "@waystate/core";

export const keyOf = (threadId: string): ThreadKey => ({ tenant: "", user: "u", workflow: "w", threadId });

/** The first commit of a thread, with nothing in it. */
export const commitOf = (threadId: string, changes: Partial<Commit> = {}): Commit => ({
  key: keyOf(threadId),
  incarnation: "i",
  revision: 1,
  at: 0,
  status: "waiting",
  checkpoint: { kind: "base", json: "{}" },
  log: "{}",
  audit: [],
  notifications: [],
  messages: [],
  receipts: [],
  openInterrupts: [],
  closeInterrupts: [],
  flush: true,
  ...changes,
});
