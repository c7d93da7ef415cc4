import {
  type Commit,
  type Fence,
  type Store,
  type ThreadKey,
  type ThreadStatus,
  WaystateError,
} from "@waystate/core";
import type { Database } from "better-sqlite3";
import { prepareAppearances } from "./appearances.js";
import type { Claims } from "./claims.js";
import { prepareScrub } from "./erasure.js";
import { ADD_ENTRY } from "./inbox.js";
import { prepareSteps } from "./steps.js";
import { commitId, commitsAfter } from "./thread-sql.js";

/** Each is one transaction. */
export interface Writes {
  commit(commits: Commit[]): void;
  delete(fence: Fence): void;
  relist(...given: Parameters<Store["relist"]>): void;
  scrub(...given: Parameters<Store["scrub"]>): boolean;
}

export function refuseWrite(): never {
  throw new WaystateError("STORE_FAILED", "The store was opened with readonly: true.");
}

export const NO_WRITES: Writes = {
  commit: refuseWrite,
  delete: refuseWrite,
  relist: refuseWrite,
  scrub: refuseWrite,
};

/** What a commit needs to know of the one before. */
type Head = [
  thread: number,
  incarnation: string,
  revision: number,
  base: number,
  status: ThreadStatus,
  wakeAt: number | null,
];

/** Prepares everything that changes a thread. Rows and parameters go by position, which is faster. */
export function prepareWrites(db: Database, claims: Claims): Writes {
  const head = db
    .prepare<unknown[], Head>(
      `SELECT t.id, incarnation, revision, base_revision, status, wake_at
       FROM waystate_threads t CROSS JOIN waystate_commits c ON ${commitsAfter()}
       WHERE tenant = ? AND owner = ? AND workflow = ? AND thread_id = ? ORDER BY c.id DESC LIMIT 1`,
    )
    .raw();
  const addAudit = db.prepare("INSERT INTO waystate_audit VALUES (NULL, ?, ?, ?, ?, ?, ?)");
  const create = db.prepare("INSERT INTO waystate_threads VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
  // Two statements, because SQLite rewrites the indexes on a column that is set, changed or not.
  const setTimes = db.prepare("UPDATE waystate_threads SET wake_at = ?, finished_at = ? WHERE id = ?");
  const setStatus = db.prepare(
    "UPDATE waystate_threads SET status = ?, wake_at = ?, finished_at = ? WHERE id = ?",
  );
  const addCommit = db.prepare(
    `INSERT INTO waystate_commits VALUES (${commitId("CAST(? AS INTEGER)", "?")}, ?, ?, ?, ?)`,
  );
  const remove = db.prepare("DELETE FROM waystate_threads WHERE id = ?");
  const writeContents = prepareContents(db);
  const timeOf = db
    .prepare<[number, number], number>(
      `SELECT at FROM waystate_commits WHERE id = ${commitId("CAST(? AS INTEGER)", "?")}`,
    )
    .pluck();
  const setDeadline = db
    .prepare("UPDATE waystate_interrupts SET deadline = ? WHERE id = ? AND thread = ? RETURNING cursor")
    .pluck();
  const setDue = db.prepare("UPDATE waystate_audiences SET due = ? WHERE interrupt = ?");
  const show = prepareAppearances(db);
  const addStep = prepareSteps(db);

  /** Returns the thread, if it exists yet. */
  function pass({ key, incarnation, revision, at, audit, freeClaims }: Fence): Head | undefined {
    const stored = head.get(...columnsOf(key));
    const [, storedIncarnation = incarnation, storedRevision = 0] = stored ?? [];
    if (revision !== storedRevision + 1 || incarnation !== storedIncarnation) {
      throw new WaystateError("THREAD_LOST", "Another writer has changed this thread.");
    }
    for (const json of audit) addAudit.run(...columnsOf(key), at, json);
    if (freeClaims) for (const claim of freeClaims) claims.free({ ...claim, tenant: key.tenant });
    return stored;
  }

  /** Creates the thread's own row, or brings it up to date. Returns its id, and the base of the commit. */
  function putThread(commit: Commit, stored: Head | undefined): [thread: number, base: number] {
    const { key, incarnation, revision, at, status, wakeAt = null, checkpoint } = commit;
    const finishedAt = status === "finished" ? at : null;
    if (!stored) {
      const { lastInsertRowid } = create.run(...columnsOf(key), incarnation, status, wakeAt, at, finishedAt);
      return [Number(lastInsertRowid), revision];
    }
    const [thread, , , base, lastStatus, lastWakeAt] = stored;
    if (status !== lastStatus) setStatus.run(status, wakeAt, finishedAt, thread);
    else if (wakeAt !== lastWakeAt || finishedAt !== null) setTimes.run(wakeAt, finishedAt, thread);
    return [thread, checkpoint.kind === "patch" ? base : revision];
  }

  function addWhole(commit: Commit): void {
    const [thread, base] = putThread(commit, pass(commit));
    addCommit.run(thread, commit.revision, base, commit.at, commit.log, commit.checkpoint.json);
    writeContents(thread, commit);
    show(thread, commit, commit);
  }

  const commitAll = db.transaction((commits: Commit[]) => {
    for (const commit of commits) if (!addStep(commit)) addWhole(commit);
  });
  const relist = db.transaction<Writes["relist"]>(({ key, incarnation, revision }, appearance) => {
    const [thread = 0, storedIncarnation, storedRevision] = head.get(...columnsOf(key)) ?? [];
    if (incarnation !== storedIncarnation || revision !== storedRevision) return;
    show(thread, { key, at: timeOf.get(thread, revision) ?? 0 }, appearance);
    for (const { id, deadline } of appearance.deadlines ?? [])
      setDue.run(deadline, setDeadline.get(deadline, id, thread));
  });
  const deleteAll = db.transaction((fence: Fence) => {
    const [thread] = pass(fence) ?? [];
    if (thread !== undefined) remove.run(thread);
  });

  return {
    commit: (commits) =>
      commits.length === 1 && commits.every(addStep) ? undefined : commitAll.immediate(commits),
    delete: (fence) => deleteAll.immediate(fence),
    relist: (thread, appearance) => relist.immediate(thread, appearance),
    scrub: prepareScrub(db),
  };
}

function columnsOf({ tenant, user, workflow, threadId }: ThreadKey): string[] {
  return [tenant, user, workflow, threadId];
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
  const changeInterrupt = db
    .prepare<[string, number | undefined, string], number>(
      "UPDATE waystate_interrupts SET json = ?, deadline = ? WHERE id = ? RETURNING cursor",
    )
    .pluck();
  const clearAudience = db.prepare("DELETE FROM waystate_audiences WHERE interrupt = ?");
  const openInterrupt = db.prepare("INSERT INTO waystate_interrupts VALUES (NULL, ?, ?, ?, ?)");
  const addAudience = db.prepare(ADD_ENTRY);
  const addNotification = db.prepare("INSERT INTO waystate_notifications VALUES (NULL, ?, ?, ?, ?, ?)");
  const dropCommits = db.prepare(
    `DELETE FROM waystate_commits WHERE id > ${commitId("CAST(@thread AS INTEGER)", "@after")} AND id < ${commitId("CAST(@thread AS INTEGER)", "@before")}`,
  );
  const addAttachment = db.prepare(
    "INSERT INTO waystate_attachments VALUES (NULL, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
  );
  const useAttachment = db.prepare(
    `INSERT OR IGNORE INTO waystate_attachment_uses
     SELECT ?, id FROM waystate_attachments WHERE tenant = ? AND owner = ? AND hash = ?`,
  );

  return (thread, commit) => {
    const { key, revision, dropMessagesFrom } = commit;
    if (dropMessagesFrom !== undefined) dropMessages.run(revision, thread, dropMessagesFrom);
    for (const { position, json } of commit.messages) putMessage.run(thread, position, revision, json);
    for (const receipt of commit.receipts) addReceipt.run(thread, receipt);
    for (const id of commit.closeInterrupts) closeInterrupt.run(id, thread);
    for (const { id, json, audience, notFor, deadline } of commit.openInterrupts) {
      const changed = changeInterrupt.get(json, deadline, id);
      if (changed !== undefined) clearAudience.run(changed);
      const cursor = changed ?? openInterrupt.run(id, thread, json, deadline).lastInsertRowid;
      const entry = { ...key, cursor, notFor, due: deadline ?? Infinity };
      for (const one of audience) addAudience.run({ ...entry, audience: one });
    }
    for (const json of commit.notifications)
      addNotification.run(key.workflow, json, key.tenant, key.user, key.threadId);
    if (commit.dropRevisions) dropCommits.run({ thread, ...commit.dropRevisions });
    for (const { hash, data } of commit.attachments ?? []) {
      if (data !== undefined) addAttachment.run(key.tenant, key.user, hash, data);
      useAttachment.run(thread, key.tenant, key.user, hash);
    }
  };
}
