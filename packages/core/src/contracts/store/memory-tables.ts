import { type Claim, claimName } from "./claim.js";
import type { Listing, ThreadFilter } from "./listing.js";
import type {
  AddressedInterrupt,
  Commit,
  InterruptRow,
  LogRow,
  PageQuery,
  Store,
  ThreadCounts,
  ThreadRow,
} from "./store.js";
import { type ThreadKey, threadName } from "./thread-key.js";
import { upToSize } from "./up-to-size.js";

export interface MemoryThread extends Omit<ThreadRow, "states" | "json"> {
  incarnation: string;
  /** Each with its `since`. */
  states: Map<string, number>;
  listing?: Listing;
  commits: Pick<Commit, "revision" | "at" | "checkpoint" | "log">[];
  /** Indexed by position. */
  messages: ({ json: string; revision: number; dropped?: number } | undefined)[];
  attachments: Map<string, string>;
  receipts: Set<string>;
  interrupts: Set<string>;
}

/** What the memory store holds. */
export interface MemoryTables {
  threads: Map<string, MemoryThread>;
  interrupts: Map<string, InterruptRow & AddressedInterrupt>;
  audit: Map<string, { key: ThreadKey; rows: LogRow[] }>;
  claims: Map<string, Claim>;
  markers: Map<string, string>;
}

export type StoreReads = Omit<
  Store,
  | "contract"
  | "open"
  | "close"
  | "commit"
  | "delete"
  | "claim"
  | "freeClaim"
  | "setMarker"
  | "relist"
  | "scrub"
  | "purge"
>;

function page<Row extends { cursor: number; json: string }>(
  rows: Row[],
  { after = 0, limit, maxBytes }: PageQuery,
): Row[] {
  return upToSize(rows.filter(({ cursor }) => cursor > after).slice(0, limit), maxBytes);
}

function interruptRow({ id, json, cursor, key, deadline }: InterruptRow): InterruptRow {
  return { id, json, cursor, key, ...(deadline !== undefined && { deadline }) };
}

function byUrgency(
  ...[a, b]: [Pick<InterruptRow, "cursor" | "deadline">, Pick<InterruptRow, "cursor" | "deadline">]
): number {
  return (a.deadline ?? Number.MAX_VALUE) - (b.deadline ?? Number.MAX_VALUE) || a.cursor - b.cursor;
}

function matches(
  { states, listing }: MemoryThread,
  { state, terms = [], ranges = [] }: ThreadFilter,
): boolean {
  return (
    (state === undefined || states.has(state)) &&
    terms.every((term) => listing?.terms.includes(term)) &&
    ranges.every(({ from, below }) => listing?.terms.some((term) => term >= from && term < below))
  );
}

export function memoryReads({ threads, interrupts, audit, claims, markers }: MemoryTables): StoreReads {
  const threadsOf = ({ workflow, tenant, user }: Partial<ThreadKey>): MemoryThread[] =>
    [...threads.values()].filter(
      ({ key }) =>
        key.workflow === workflow && key.tenant === (tenant ?? key.tenant) && key.user === (user ?? key.user),
    );

  return {
    async read(key, wanted) {
      const thread = threads.get(threadName(key));
      const end = thread?.commits.findLastIndex(({ revision }) => revision === (wanted ?? revision)) ?? -1;
      const last = thread?.commits[end];
      if (!thread || !last) return undefined;
      const first = thread.commits.findLastIndex(
        ({ checkpoint }, index) => index <= end && checkpoint.kind === "base",
      );
      const [base = "", ...patches] = thread.commits
        .slice(first, end + 1)
        .map(({ checkpoint }) => checkpoint.json);
      return { incarnation: thread.incarnation, revision: last.revision, at: last.at, base, patches };
    },

    async messages(
      key,
      {
        from = 0,
        before = Infinity,
        last = Infinity,
        maxBytes = Infinity,
        revision = Number.MAX_SAFE_INTEGER,
      } = {},
    ) {
      const stored = threads.get(threadName(key))?.messages ?? [];
      const found = [];
      let bytes = 0;
      for (
        let position = Math.min(stored.length, before) - 1;
        position >= from && found.length < last && bytes < maxBytes;
        position--
      ) {
        const message = stored[position];
        if (!message || message.revision > revision || (message.dropped ?? Infinity) <= revision) continue;
        found.push({ position, json: message.json, revision: message.revision });
        bytes += message.json.length;
      }
      return found.reverse();
    },

    attachment: async (key, hash) => threads.get(threadName(key))?.attachments.get(hash),

    async received(key, receipts) {
      const known = threads.get(threadName(key))?.receipts;
      return receipts.filter((receipt) => known?.has(receipt));
    },

    async interrupt(id) {
      const row = interrupts.get(id);
      return row && interruptRow(row);
    },

    async inbox({ tenant, audience, user, workflow, byDeadline, afterDeadline, ...query }) {
      const open = [...interrupts.values()].filter(
        (row) =>
          row.key.tenant === tenant &&
          row.key.workflow === (workflow ?? row.key.workflow) &&
          (user === undefined || row.notFor !== user) &&
          row.audience.some((one) => audience.includes(one)),
      );
      if (!byDeadline) return page(open, query).map(interruptRow);
      const { after: cursor, ...size } = query;
      const rest = open.filter(
        (row) => cursor === undefined || byUrgency({ cursor, deadline: afterDeadline }, row) < 0,
      );
      return page(rest.sort(byUrgency), size).map(interruptRow);
    },

    async threads({ status, after = Infinity, limit, maxBytes, ...query }) {
      const rows = threadsOf(query)
        .filter(
          (thread) =>
            thread.cursor < after && thread.status === (status ?? thread.status) && matches(thread, query),
        )
        .reverse()
        .slice(0, limit)
        .map(({ cursor, key, status, createdAt, updatedAt, states, listing }) => ({
          cursor,
          key,
          status,
          createdAt,
          updatedAt,
          states: [...states.keys()].sort(),
          ...(listing && { json: listing.json }),
        }));
      return upToSize(rows, maxBytes);
    },

    async counts(query) {
      const statuses: ThreadCounts["statuses"] = {};
      const states = new Map<string, ThreadCounts["states"][number]>();
      for (const thread of threadsOf(query)) {
        statuses[thread.status] = (statuses[thread.status] ?? 0) + 1;
        for (const [state, at] of thread.states) {
          const { count = 0, since = at } = states.get(state) ?? {};
          states.set(state, { state, count: count + 1, since: Math.min(since, at) });
        }
      }
      return { statuses, states: [...states.values()] };
    },

    async keysOf({ tenant, user, after, limit }) {
      const from = after ? threadName(after) : "";
      return [...new Map<string, { key: ThreadKey }>([...audit, ...threads])]
        .filter(([name, { key }]) => key.tenant === tenant && key.user === user && name > from)
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .slice(0, limit)
        .map(([, { key }]) => key);
    },

    async expired({ workflow, before, skip, limit }) {
      return [...threads.values()]
        .filter(
          ({ key, status, updatedAt }) =>
            key.workflow === workflow && status === "finished" && updatedAt < before,
        )
        .sort((a, b) => a.updatedAt - b.updatedAt)
        .slice(skip, skip + limit)
        .map(({ key }) => key);
    },

    async history(key, { after = 0, limit, maxBytes }) {
      const { commits = [] } = threads.get(threadName(key)) ?? {};
      const start = commits.findLastIndex(({ revision }) => revision <= after) + 1;
      const rows = commits
        .slice(start, start + limit)
        .map(({ revision, at, log }) => ({ cursor: revision, at, json: log }));
      return upToSize(rows, maxBytes);
    },

    audit: async (key, query) => page(audit.get(threadName(key))?.rows ?? [], query),
    readClaim: async (key) => structuredClone(claims.get(claimName(key))),
    marker: async (name) => markers.get(name),
  };
}
