import { basename } from "node:path";

// A thread that `explore --save` has written is made up, and has yeses that nobody gave. Its file is known by its name,
// so that no command can open it as an ordinary store.

const SUFFIX = ".explored";

/** The thread's id. */
export const SAVED_THREAD = "explored";

export const savedFileOf = (workflow: string): string => `.waystate/${workflow}${SUFFIX}`;

/** The workflow whose saved thread is in `db`, if that is such a file. */
export function savedIn(db: string): string | undefined {
  return db.endsWith(SUFFIX) && !db.includes("://") ? basename(db, SUFFIX) : undefined;
}
