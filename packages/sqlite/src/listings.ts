import { setImmediate } from "node:timers";
import { type Store, THREAD_STATUSES, type ThreadCounts, type ThreadKey } from "@waystate/core";
import { findThreads } from "@waystate/core/extend";
import type { Database, Statement } from "better-sqlite3";
import { prepareIndexes } from "./thread-indexes.js";
import { KEY_COLUMNS } from "./thread-sql.js";

type StateCount = ThreadCounts["states"][number];

interface Slicing {
  threads: Statement<[object], { count: number; last: number }>;
  states: Statement<[object], StateCount>;
}

const SLICE = 10_000;

/** Prepares the queries across threads. */
export function prepareListings(db: Database): Pick<Store, "threads" | "counts" | "expired"> {
  const indexesFor = prepareIndexes(db);
  const finished = db.prepare<object, ThreadKey>(
    `SELECT ${KEY_COLUMNS} FROM waystate_threads t INDEXED BY waystate_threads_finished
     WHERE workflow = @workflow AND finished_at < @before ORDER BY finished_at, id LIMIT @limit OFFSET @skip`,
  );
  return {
    threads: (query) => findThreads(query, indexesFor(query)),
    counts: prepareCounts(db),
    expired: async (query) => finished.all(query),
  };
}

/** It counts a slice at a time, with a turn of the event loop after each that is full. */
function prepareCounts(db: Database): Store["counts"] {
  function prepareScope(index: string, scope: string): Slicing {
    const slice = `SELECT id FROM waystate_threads INDEXED BY waystate_threads_of_${index}
      WHERE status = @status AND workflow = @workflow AND ${scope} AND id > @after ORDER BY id LIMIT ${SLICE}`;
    return {
      threads: db.prepare(`SELECT count(*) AS count, max(id) AS last FROM (${slice}) slice`),
      states: db.prepare(
        `SELECT state, count(*) AS count, min(since) AS since FROM (${slice}) slice
         CROSS JOIN waystate_states ON thread = id GROUP BY state`,
      ),
    };
  }
  const ofTenant = prepareScope("tenant", "tenant = @tenant");
  const ofOwner = prepareScope("owner", "tenant = @tenant AND owner = @user");

  return async (query) => {
    const scope = query.user === undefined ? ofTenant : ofOwner;
    const statuses: ThreadCounts["statuses"] = {};
    const states = new Map<string, StateCount>();
    for (const status of THREAD_STATUSES)
      for (let after = 0; ; await new Promise(setImmediate)) {
        const slice = { ...query, status, after };
        const { count = 0, last = 0 } = scope.threads.get(slice) ?? {};
        if (count === 0) break;
        statuses[status] = (statuses[status] ?? 0) + count;
        for (const row of scope.states.all(slice)) {
          const sum = states.get(row.state) ?? { ...row, state: JSON.parse(row.state) as string, count: 0 };
          states.set(row.state, {
            ...sum,
            count: sum.count + row.count,
            since: Math.min(sum.since, row.since),
          });
        }
        if (count < SLICE) break;
        after = last;
      }
    return { statuses, states: [...states.values()] };
  };
}
