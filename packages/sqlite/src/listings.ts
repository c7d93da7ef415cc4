import { type Store, THREAD_STATUSES, type ThreadCounts, type ThreadKey } from "@waystate/core";
import { findThreads } from "@waystate/core/extend";
import type { Database } from "better-sqlite3";
import { prepareIndexes } from "./thread-indexes.js";
import { KEY_COLUMNS } from "./thread-sql.js";

type StateCount = ThreadCounts["states"][number];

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

function prepareCounts(db: Database): Store["counts"] {
  const ofTenant = "t.workflow = @workflow AND t.tenant = @tenant";
  const ofOwner = `${ofTenant} AND owner = @user`;
  const [tenantsWith, ownersWith] = [ofTenant, ofOwner].map((scope) =>
    db
      .prepare<object, number>(`SELECT count(*) FROM waystate_threads t WHERE status = @status AND ${scope}`)
      .pluck(),
  );
  const counted = "SELECT state, count(*) AS count, min(since) AS since";
  const tenantsStates = db.prepare<object, StateCount>(
    `${counted} FROM waystate_states t WHERE ${ofTenant} GROUP BY state`,
  );
  const ownersStates = db.prepare<object, StateCount>(
    `${counted} FROM waystate_threads t INDEXED BY waystate_threads_of_owner CROSS JOIN waystate_states ON thread = t.id
     WHERE status IN ('${THREAD_STATUSES.join("', '")}') AND ${ofOwner} GROUP BY state`,
  );

  return async (query) => {
    const [withStatus, states] =
      query.user === undefined ? [tenantsWith, tenantsStates] : [ownersWith, ownersStates];
    const statuses = THREAD_STATUSES.map(
      (status) => [status, withStatus?.get({ ...query, status })] as const,
    );
    return {
      statuses: Object.fromEntries(statuses.filter(([, count]) => count)),
      states: states.all(query).map((row) => ({ ...row, state: JSON.parse(row.state) as string })),
    };
  };
}
