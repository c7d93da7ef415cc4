import type { Commit } from "@waystate/core";
import type { Database } from "better-sqlite3";
import { commitId } from "./thread-sql.js";

/**
 * Most commits are a step of a run, and add nothing but a patch. This writes one in a single fenced statement, with no
 * transaction around it. It returns false, having written nothing, for any other commit and for one that fails the fence.
 */
export function prepareSteps(db: Database): (commit: Commit) => boolean {
  const add = db.prepare(
    `INSERT OR IGNORE INTO waystate_commits
     SELECT c.id + 1, c.base_revision, ?, ?, ?
     FROM waystate_threads t CROSS JOIN waystate_commits c ON c.id = ${commitId("t.id", "?")}
     WHERE tenant = ? AND owner = ? AND workflow = ? AND thread_id = ? AND incarnation = ?
       AND +status = 'running' AND +wake_at IS NULL`,
  );
  return (commit) => {
    if (!isStep(commit)) return false;
    const { key, at, log, checkpoint, revision, incarnation } = commit;
    const { tenant, user, workflow, threadId } = key;
    return (
      add.run(at, log, checkpoint.json, revision - 1, tenant, user, workflow, threadId, incarnation).changes >
      0
    );
  };
}

function isStep(commit: Commit): boolean {
  const { audit, messages, receipts, openInterrupts, closeInterrupts, notifications } = commit;
  return (
    commit.status === "running" &&
    commit.checkpoint.kind === "patch" &&
    (commit.wakeAt ??
      commit.dropMessagesFrom ??
      commit.freeClaims ??
      commit.dropRevisions ??
      commit.attachments ??
      commit.states ??
      commit.listing) === undefined &&
    [audit, messages, receipts, openInterrupts, closeInterrupts, notifications].every(
      ({ length }) => length === 0,
    )
  );
}
