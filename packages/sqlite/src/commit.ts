import { type Commit, WaystateError } from "@waystate/core";
import type { Database } from "better-sqlite3";
import { IS_THREAD } from "./thread-sql.js";

/** Prepares the one transaction that writes to a thread. */
export function prepareCommit(db: Database): (commit: Commit) => void {
  const create = db
    .prepare<object, number>(
      `INSERT INTO waystate_threads
         (tenant, owner, workflow, thread_id, incarnation, revision, base_revision, status, wake_at, created_at, updated_at)
       VALUES (@tenant, @user, @workflow, @threadId, @incarnation, 1, 1, @status, @wakeAt, @at, @at)
       ON CONFLICT DO NOTHING RETURNING id`,
    )
    .pluck();
  const advance = db
    .prepare<object, number>(
      `UPDATE waystate_threads
       SET revision = @revision, base_revision = iif(@kind = 'base', @revision, base_revision),
           status = @status, wake_at = @wakeAt, updated_at = @at
       WHERE ${IS_THREAD} AND incarnation = @incarnation AND revision = @revision - 1 RETURNING id`,
    )
    .pluck();
  const addCommit = db.prepare("INSERT INTO waystate_commits VALUES (?, ?, ?, ?, ?)");
  const putMessage = db.prepare("INSERT OR REPLACE INTO waystate_messages VALUES (?, ?, ?)");
  const addReceipt = db.prepare("INSERT OR IGNORE INTO waystate_receipts VALUES (?, ?)");
  const closeInterrupt = db.prepare("DELETE FROM waystate_interrupts WHERE id = ?");
  const openInterrupt = db.prepare(
    "INSERT INTO waystate_interrupts VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET json = excluded.json",
  );

  const transaction = db.transaction((commit: Commit) => {
    const { key, incarnation, revision, at, status, wakeAt = null, checkpoint } = commit;
    const row = { ...key, incarnation, revision, at, status, wakeAt, kind: checkpoint.kind };
    const thread = (revision === 1 ? create : advance).get(row);
    if (thread === undefined)
      throw new WaystateError("THREAD_LOST", "Another writer has changed this thread.");

    addCommit.run(thread, revision, at, checkpoint.kind, checkpoint.json);
    for (const { position, json } of commit.messages) putMessage.run(thread, position, json);
    for (const receipt of commit.receipts) addReceipt.run(thread, receipt);
    for (const id of commit.closeInterrupts) closeInterrupt.run(id);
    for (const { id, json } of commit.openInterrupts) openInterrupt.run(id, thread, json);
  });
  return (commit) => transaction.immediate(commit);
}
