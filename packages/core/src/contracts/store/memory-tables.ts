import { type Claim, claimName } from "./claim.js";
import type {
  AddressedInterrupt,
  Commit,
  InterruptRow,
  LogRow,
  PageQuery,
  Store,
  ThreadRow,
} from "./store.js";
import { threadName } from "./thread-key.js";
import { upToSize } from "./up-to-size.js";

export interface MemoryThread extends ThreadRow {
  incarnation: string;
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
  audit: Map<string, LogRow[]>;
  claims: Map<string, Claim>;
  markers: Map<string, string>;
}

export type StoreReads = Omit<
  Store,
  "contract" | "open" | "close" | "commit" | "delete" | "claim" | "freeClaim" | "setMarker"
>;

function page<Row extends { cursor: number; json: string }>(
  rows: Row[],
  { after = 0, limit, maxBytes }: PageQuery,
): Row[] {
  return upToSize(rows.filter(({ cursor }) => cursor > after).slice(0, limit), maxBytes);
}

function interruptRow({ id, json, cursor, key }: InterruptRow): InterruptRow {
  return { id, json, cursor, key };
}

export function memoryReads({ threads, interrupts, audit, claims, markers }: MemoryTables): StoreReads {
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

    async inbox({ tenant, audience, user, ...query }) {
      const open = [...interrupts.values()].filter(
        (row) =>
          row.key.tenant === tenant &&
          (user === undefined || row.notFor !== user) &&
          row.audience.some((one) => audience.includes(one)),
      );
      return page(open, query).map(interruptRow);
    },

    async threads({ workflow, tenant, user, status, after = Infinity, limit }) {
      return [...threads.values()]
        .filter(
          ({ key }) =>
            key.workflow === workflow &&
            key.tenant === (tenant ?? key.tenant) &&
            key.user === (user ?? key.user),
        )
        .filter((thread) => thread.cursor < after && thread.status === (status ?? thread.status))
        .reverse()
        .slice(0, limit)
        .map(({ cursor, key, status, createdAt, updatedAt }) => ({
          cursor,
          key,
          status,
          createdAt,
          updatedAt,
        }));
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

    audit: async (key, query) => page(audit.get(threadName(key)) ?? [], query),
    readClaim: async (key) => structuredClone(claims.get(claimName(key))),
    marker: async (name) => markers.get(name),
  };
}
