/** The least that a store takes as a commit, to a workflow that nobody serves. */
export const commitOf = (threadId, revision, fields) => ({
  key: { tenant: "", user: "user", workflow: "bare", threadId },
  incarnation: "first",
  revision,
  at: revision,
  status: "waiting",
  checkpoint: { kind: revision === 1 ? "base" : "patch", json: "{}" },
  log: "{}",
  audit: [],
  notifications: [],
  messages: [],
  receipts: [],
  openInterrupts: [],
  closeInterrupts: [],
  flush: false,
  ...fields,
});
