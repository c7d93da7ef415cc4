import type { ThreadDump, ThreadKey } from "@waystate/core";
import { keyDigest } from "../digest.js";
import { THREADS } from "../jobs/job.js";
import { insertRows } from "./insert-rows.js";
import { insertThreads, keyColumns, type Target } from "./insert-threads.js";

/** Which state a thread is in. One that does not exist has neither. */
interface State {
  incarnation?: string | null;
  revision?: number | null;
}

const isSame = (a: State = {}, b: State = {}): boolean =>
  (a.incarnation ?? null) === (b.incarnation ?? null) && (a.revision ?? null) === (b.revision ?? null);

/** Writes the threads that have not come before. An earlier copy is replaced only if nothing has touched it here. */
export async function importThreads(
  target: Target,
  threads: ThreadDump[],
): Promise<{ imported: number; conflicts: ThreadKey[] }> {
  const { db, boss, sql } = target;
  const given = threads.map((thread) => {
    const { incarnation, commits } = thread.contents ?? {};
    return {
      ...thread,
      id: keyDigest(thread.key),
      source: { incarnation, revision: commits?.at(-1)?.revision },
    };
  });
  async function found<More>(
    table: string,
    more: string,
    of: { id: string }[],
  ): Promise<Map<string, State & More>> {
    const rows = await sql.rows<State & More & { id: string }>(
      `SELECT replace(key::text, '-', '') AS id, incarnation, revision, ${more} FROM ${db.schema}.${table}
       WHERE key = ANY($1::uuid[]) ORDER BY key FOR UPDATE`,
      [of.map(({ id }) => id)],
    );
    return new Map(rows.map((row) => [row.id, row]));
  }

  const before = await found<{ audit: number }>("imports", "audit", given);
  const changed = given.filter(
    ({ id, source, audit }) => before.get(id)?.audit !== audit.length || !isSame(before.get(id), source),
  );
  const here = await found<{ job: string | null }>("threads", "job", changed);
  const isUntouched = ({ id }: { id: string }): boolean => isSame(before.get(id), here.get(id));
  const fresh = changed.filter(isUntouched);

  const replaced = fresh.map(({ id }) => id).filter((id) => here.has(id));
  const jobs = replaced.flatMap((id) => here.get(id)?.job ?? []);
  if (replaced.length > 0)
    await sql.rows(`DELETE FROM ${db.schema}.threads WHERE key = ANY($1::uuid[])`, [replaced]);
  if (jobs.length > 0) await boss.deleteJob(THREADS, jobs, { db: sql });
  await insertThreads(
    target,
    fresh.flatMap(({ key, contents }) => (contents ? { key, ...contents } : [])),
  );
  await insertRows(
    target,
    "audit",
    fresh.flatMap(({ id, key, audit }) =>
      audit.slice(before.get(id)?.audit).map(({ at, json }) => ({ ...keyColumns(key), at, json })),
    ),
  );
  await insertRows(
    target,
    "imports",
    fresh.map(({ id, source, audit }) => ({ key: id, ...source, audit: audit.length })),
    "ON CONFLICT (key) DO UPDATE SET incarnation = excluded.incarnation, revision = excluded.revision, audit = excluded.audit",
  );
  return {
    imported: fresh.length,
    conflicts: changed.filter((each) => !isUntouched(each)).map(({ key }) => key),
  };
}
