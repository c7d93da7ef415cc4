import type { ThreadKey } from "@waystate/core";

/** Matches one thread, given a `ThreadKey` as named parameters. */
export const IS_THREAD =
  "tenant = @tenant AND owner = @user AND workflow = @workflow AND thread_id = @threadId";

/** The row id of one thread, given a `ThreadKey` as named parameters. */
export const THREAD_ROW = `(SELECT id FROM waystate_threads WHERE ${IS_THREAD})`;

/** The id of a commit, from two SQL expressions. A revision out of range would name another thread's. */
export function commitId(thread: string, revision: string): string {
  return `${thread} * 1000000000 + CAST(${revision} AS INTEGER)`;
}

/** Matches the commits `c` of the thread `t` whose revision is above `after`, an SQL expression from 0. */
export function commitsAfter(after = "0"): string {
  return `c.id > ${commitId("t.id", after)} AND c.id < (t.id + 1) * 1000000000`;
}

/** A column of the latest commit of the thread `t`. */
export function latest(column: string): string {
  return `(SELECT c.${column} FROM waystate_commits c WHERE ${commitsAfter()} ORDER BY c.id DESC LIMIT 1)`;
}

/** Selects a thread's key under the names of `ThreadKey`. */
export const KEY_COLUMNS = "tenant, owner AS user, workflow, thread_id AS threadId";

/** Gathers the `KEY_COLUMNS` of a row. */
export function withKey<Row extends ThreadKey>(row: Row): Omit<Row, keyof ThreadKey> & { key: ThreadKey } {
  const { tenant, user, workflow, threadId, ...rest } = row;
  return { ...rest, key: { tenant, user, workflow, threadId } };
}

/** The block that a thread's terms are in. It is part of the stored format. */
export function blockOf(thread: number): number {
  return Math.floor(thread / 2048);
}
