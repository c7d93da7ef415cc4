import { type Commit, type Fence, type Store, type ThreadStatus, WaystateError } from "@waystate/core";
import type { Database } from "better-sqlite3";
import { IS_THREAD } from "./thread-sql.js";

/** Each is one transaction. */
export interface Writes {
  commit(commit: Commit): void;
  delete(fence: Fence): void;
  purge(query: Parameters<Store["purge"]>[0]): number;
}

interface Head {
  thread: number;
  incarnation: string;
  revision: number;
  base: number;
  status: ThreadStatus;
}

/** Prepares everything that changes a thread. */
export function prepareWrites(db: Database): Writes {
  const head = db.prepare<object, Head>(
    `SELECT id AS thread, incarnation, revision, base_revision AS base, status FROM waystate_threads WHERE ${IS_THREAD}`,
  );
  const addAudit = db.prepare(
    "INSERT INTO waystate_audit VALUES (NULL, @tenant, @user, @workflow, @threadId, @at, @json)",
  );
  const create = db.prepare(
    `INSERT INTO waystate_threads
     VALUES (NULL, @tenant, @user, @workflow, @threadId, @incarnation, 1, 1, @status, @wakeAt, @at, @at)`,
  );
  const advance = db.prepare(
    `UPDATE waystate_threads SET revision = @revision, base_revision = @base, wake_at = @wakeAt, updated_at = @at
     WHERE id = @thread`,
  );
  // On its own, because SQLite rewrites the indexes on a column that is set, changed or not.
  const setStatus = db.prepare("UPDATE waystate_threads SET status = ? WHERE id = ?");
  const addCommit = db.prepare("INSERT INTO waystate_commits VALUES (?, ?, ?, ?, ?, ?)");
  const remove = db.prepare("DELETE FROM waystate_threads WHERE id = ?");
  const purge = db.prepare(
    `DELETE FROM waystate_threads WHERE id IN (
       SELECT id FROM waystate_threads INDEXED BY waystate_threads_finished
       WHERE workflow = @workflow AND status = 'finished' AND updated_at < @before LIMIT @limit)`,
  );
  const writeContents = prepareContents(db);

  /** Returns the thread, if it exists yet. */
  function pass({ key, incarnation, revision, at, audit }: Fence): Head | undefined {
    const stored = head.get(key);
    if (revision !== (stored?.revision ?? 0) + 1 || (stored && stored.incarnation !== incarnation)) {
      throw new WaystateError("THREAD_LOST", "Another writer has changed this thread.");
    }
    for (const json of audit) addAudit.run({ ...key, at, json });
    return stored;
  }

  const commitAll = db.transaction((commit: Commit) => {
    const { key, incarnation, revision, at, status, wakeAt = null, checkpoint } = commit;
    const stored = pass(commit);
    const thread =
      stored?.thread ?? Number(create.run({ ...key, incarnation, status, wakeAt, at }).lastInsertRowid);
    const base = stored && checkpoint.kind === "patch" ? stored.base : revision;
    if (stored) advance.run({ thread, revision, base, wakeAt, at });
    if (stored && stored.status !== status) setStatus.run(status, thread);
    addCommit.run(thread, revision, base, at, commit.log, checkpoint.json);
    writeContents(thread, commit);
  });
  const deleteAll = db.transaction((fence: Fence) => {
    const stored = pass(fence);
    if (stored) remove.run(stored.thread);
  });

  return {
    commit: (commit) => commitAll.immediate(commit),
    delete: (fence) => deleteAll.immediate(fence),
    purge: (query) => purge.run(query).changes,
  };
}

/** Prepares the part of a commit that goes beside the checkpoint. */
function prepareContents(db: Database): (thread: number, commit: Commit) => void {
  const dropMessages = db.prepare(
    "UPDATE waystate_messages SET dropped = ? WHERE thread = ? AND position >= ? AND dropped IS NULL",
  );
  const putMessage = db.prepare(
    "INSERT INTO waystate_messages VALUES (?, ?, ?, NULL, ?) ON CONFLICT DO UPDATE SET json = excluded.json",
  );
  const addReceipt = db.prepare("INSERT INTO waystate_receipts VALUES (?, ?) ON CONFLICT DO NOTHING");
  const closeInterrupt = db.prepare("DELETE FROM waystate_interrupts WHERE id = ? AND thread = ?");
  const changeInterrupt = db.prepare("UPDATE waystate_interrupts SET json = ? WHERE id = ?");
  const openInterrupt = db.prepare("INSERT INTO waystate_interrupts VALUES (NULL, ?, ?, ?)");
  const addAudience = db.prepare("INSERT INTO waystate_audiences VALUES (?, ?, ?) ON CONFLICT DO NOTHING");
  const addNotification = db.prepare("INSERT INTO waystate_notifications VALUES (NULL, ?, ?)");

  return (thread, commit) => {
    const { key, revision, dropMessagesFrom } = commit;
    if (dropMessagesFrom !== undefined) dropMessages.run(revision, thread, dropMessagesFrom);
    for (const { position, json } of commit.messages) putMessage.run(thread, position, revision, json);
    for (const receipt of commit.receipts) addReceipt.run(thread, receipt);
    for (const id of commit.closeInterrupts) closeInterrupt.run(id, thread);
    for (const { id, json, audience } of commit.openInterrupts) {
      if (changeInterrupt.run(json, id).changes > 0) continue;
      const cursor = openInterrupt.run(id, thread, json).lastInsertRowid;
      for (const one of audience) addAudience.run(cursor, one, key.tenant);
    }
    for (const json of commit.notifications) addNotification.run(key.workflow, json);
  };
}
