import type { ReadAhead, StoredThread, ThreadKey } from "@waystate/core";
import { USUAL } from "./connections/limits.js";
import type { Database } from "./database.js";
import { digest, keyDigest } from "./digest.js";
import { KEEP_PLANS, type Routines } from "./schema/routines.js";

/** A thread with more revisions than this, or more receipts, is asked about its receipts apart. */
const MOST_AHEAD = 64;

interface Head extends Pick<StoredThread, "incarnation" | "revision" | "at"> {
  runner: string | null;
  receipts: string[] | null;
}

/**
 * Returns what reads the latest revision of a thread for the replica `self`, and with it what a request asks next.
 * The first row is JSON: the thread's head, or else whether the key has an audit trail. The others are its checkpoint.
 */
export function loader(
  db: Database,
  routines: Routines,
  self: string,
): (key: ThreadKey, ahead?: ReadAhead) => Promise<StoredThread | undefined> {
  const { schema } = db;
  // As it is STABLE, all of its queries see one snapshot.
  const routine = routines.add(
    "FUNCTION",
    "read_latest",
    `(the_key uuid) RETURNS SETOF text LANGUAGE plpgsql STABLE ${KEEP_PLANS} SET lock_timeout = ${USUAL.lock} AS $$
     DECLARE
       head record;
     BEGIN
       SELECT id, incarnation, revision, base_revision, updated_at AS at, runner, CASE WHEN revision <= ${MOST_AHEAD}
         THEN ARRAY(SELECT receipt FROM ${schema}.receipts WHERE thread = t.id LIMIT ${MOST_AHEAD + 1}) END AS receipts
       INTO head FROM ${schema}.threads t WHERE key = the_key;
       IF NOT FOUND THEN
         PERFORM FROM ${schema}.audit WHERE key = the_key ORDER BY id LIMIT 1;
         RETURN NEXT FOUND::text;
         RETURN;
       END IF;
       RETURN NEXT row_to_json(head)::text;
       RETURN QUERY SELECT checkpoint FROM ${schema}.commits
         WHERE thread = head.id AND revision BETWEEN head.base_revision AND head.revision ORDER BY revision;
     END $$`,
  );
  const statement = `SELECT ${routine}($1) AS json`;

  return async (key, ahead = {}) => {
    const rows = await db.call<{ json: string }>(statement, [keyDigest(key)]);
    const [first, base, ...patches] = rows.map(({ json }) => json) as [string, string, ...string[]];
    const head = JSON.parse(first) as Head | boolean;
    if (typeof head === "boolean") {
      ahead.hasAudit = head;
      return undefined;
    }
    const { incarnation, revision, at, runner, receipts } = head;
    if (receipts && receipts.length <= MOST_AHEAD) ahead.received = (asked) => among(receipts, asked);
    return {
      incarnation,
      revision,
      at,
      base,
      patches,
      ...(runner !== null && runner !== self && { runner }),
    };
  };
}

/** Those of `receipts` whose digests are `stored`, as the server writes them. */
export function among(stored: string[], receipts: string[]): string[] {
  const digests = new Set(stored.map((each) => each.replaceAll("-", "")));
  return receipts.filter((receipt) => digests.has(digest(receipt)));
}
