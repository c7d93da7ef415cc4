import { THREAD_STATUSES, type ThreadKey, type ThreadQuery, type ThreadRow } from "@waystate/core";
import type { Cursors, ThreadIndexes } from "@waystate/core/extend";
import type { Database, Statement } from "better-sqlite3";
import { blockOf, KEY_COLUMNS, latest, withKey } from "./thread-sql.js";

type Flat = ThreadKey & Omit<ThreadRow, "key" | "states" | "json"> & { states: string; json: string | null };
type Plucked = Statement<[object], number>;

const OF_TENANT = "workflow = @workflow AND tenant = @tenant";
const IN_RANGE = `${OF_TENANT} AND term >= @from AND term < @to`;
const BY_VALUE = "waystate_terms INDEXED BY waystate_terms_by_value";
const BY_BLOCK = "waystate_terms INDEXED BY waystate_terms_by_block";
const NEWEST = "thread < @below ORDER BY thread DESC LIMIT +@count";

/** Prepares what `findThreads` reads. */
export function prepareIndexes(db: Database): (query: ThreadQuery) => ThreadIndexes {
  const plucked = (sql: string): Plucked => db.prepare<[object], number>(sql).pluck();
  const threadsOf = (scope: string, where: string): Plucked =>
    plucked(
      `SELECT id FROM waystate_threads INDEXED BY waystate_threads_of_${scope}
       WHERE status = @status AND ${where} AND id < @below ORDER BY id DESC LIMIT +@count`,
    );
  const ofWorkflow = threadsOf("workflow", "workflow = @workflow");
  const ofTenant = threadsOf("tenant", OF_TENANT);
  const ofOwner = threadsOf("owner", `${OF_TENANT} AND owner = @user`);
  const inState = plucked(
    `SELECT thread FROM waystate_states INDEXED BY waystate_states_by_name WHERE ${OF_TENANT} AND state = @state AND ${NEWEST}`,
  );
  const withTerm = plucked(
    `SELECT thread FROM ${BY_VALUE} WHERE ${OF_TENANT} AND term = @term AND ${NEWEST}`,
  );
  const sample = plucked(`SELECT thread FROM ${BY_VALUE} WHERE ${IN_RANGE} LIMIT +@count`);
  const inBlock = plucked(
    `SELECT thread FROM ${BY_BLOCK} WHERE block = @block AND ${IN_RANGE} AND ${NEWEST}`,
  );
  const nextBlock = plucked(
    `WITH RECURSIVE blocks (n) AS (
       SELECT min(@block, (SELECT max(block) FROM ${BY_BLOCK})) UNION ALL SELECT n - 1 FROM blocks WHERE n > 0
     ) SELECT n FROM blocks CROSS JOIN ${BY_BLOCK} WHERE block = n AND ${IN_RANGE} LIMIT 1`,
  );
  const rowsFor = prepareRows(db);

  return (query) => {
    const { workflow, tenant, user, status } = query;
    const scope = tenant === undefined ? ofWorkflow : user === undefined ? ofTenant : ofOwner;
    const cursorsOf =
      (statement: Plucked, given: object): Cursors =>
      (below, count) =>
        statement.all({ workflow, tenant, ...given, below, count });
    return {
      scope: (below, count) =>
        (status ? [status] : THREAD_STATUSES)
          .flatMap((one) => scope.all({ workflow, tenant, user, status: one, below, count }))
          .sort((a, b) => b - a)
          .slice(0, count),
      state: (state) => cursorsOf(inState, { state: JSON.stringify(state) }),
      term: (term) => cursorsOf(withTerm, { term }),
      sample: ({ from, below: to }, count) => sample.all({ workflow, tenant, from, to, count }),
      range:
        ({ from, below: to }) =>
        (below, count) => {
          const found: number[] = [];
          const range = { workflow, tenant, from, to, below };
          for (let block: number | undefined = blockOf(below); block >= 0 && found.length < count; block--) {
            block = nextBlock.get({ ...range, block });
            if (block === undefined) break;
            found.push(...inBlock.all({ ...range, block, count: count - found.length }));
          }
          return found;
        },
      rows: rowsFor(query),
    };
  };
}

function prepareRows(db: Database): (query: ThreadQuery) => ThreadIndexes["rows"] {
  const hasTerm = " AND EXISTS (SELECT 1 FROM waystate_terms WHERE thread = t.id AND term >= ? AND term < ?)";
  /** By their number of ranges. */
  const statements: Statement<unknown[], Flat>[] = [];
  const statementFor = (ranges: number): Statement<unknown[], Flat> =>
    (statements[ranges] ??= db.prepare(
      `SELECT t.id AS cursor, ${KEY_COLUMNS}, status, created_at AS createdAt, ${latest("at")} AS updatedAt,
         (SELECT '[' || coalesce(group_concat(state), '') || ']' FROM waystate_states WHERE thread = t.id) AS states,
         (SELECT json FROM waystate_listings WHERE thread = t.id) AS json
       FROM json_each(@cursors) CROSS JOIN waystate_threads t NOT INDEXED ON t.id = value
       WHERE coalesce(owner = @user, 1) AND coalesce(status = @status, 1)
         AND (@state IS NULL OR EXISTS (SELECT 1 FROM waystate_states WHERE thread = t.id AND state = @state))
         ${hasTerm.repeat(ranges)} LIMIT +@limit`,
    ));

  return ({ user, status, state, terms = [], ranges = [] }) => {
    // No printable text lies between a term and the same with a space.
    const bounds = [
      ...terms.map((term) => [term, `${term} `]),
      ...ranges.map(({ from, below }) => [from, below]),
    ];
    return (cursors, limit) =>
      statementFor(bounds.length)
        .all(...bounds.flat(), {
          cursors: JSON.stringify(cursors),
          user,
          status,
          state: JSON.stringify(state),
          limit,
        })
        .map(({ states, json, ...row }) => ({
          ...withKey(row),
          states: (JSON.parse(states) as string[]).sort(),
          ...(json !== null && { json }),
        }));
  };
}
