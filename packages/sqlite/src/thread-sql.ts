/** Matches one thread, given a `ThreadKey` as named parameters. */
export const IS_THREAD =
  "tenant = @tenant AND owner = @user AND workflow = @workflow AND thread_id = @threadId";

/** The row id of one thread, given a `ThreadKey` as named parameters. */
export const THREAD_ROW = `(SELECT id FROM waystate_threads WHERE ${IS_THREAD})`;

/** The latest revision of the thread `t`. */
export const LATEST = "(SELECT max(revision) FROM waystate_commits WHERE thread = t.id)";

/** Selects a thread's key under the names of `ThreadKey`. */
export const KEY_COLUMNS = "tenant, owner AS user, workflow, thread_id AS threadId";
