import type { LogRow, Store, StoredThread } from "@waystate/core";
import type { Database } from "./database.js";
import { attachmentDigest, digest, keyDigest } from "./digest.js";
import { among } from "./load.js";
import type { Query, Rows } from "./schema/routines.js";
import { upToSize } from "./up-to-size.js";

type CheckpointRow = Omit<StoredThread, "base" | "patches" | "runner"> & {
  runner: string | null;
  json: string;
};

const ALL = Number.MAX_SAFE_INTEGER;
/** The key, `after`, `limit` and `maxBytes`. */
const PAGE = ["uuid", "bigint", "bigint", "float8"];

/**
 * The queries about one thread, each in one snapshot. Only a replica, `self`, is told of other runners.
 * `prepare` gives what runs a query.
 */
export function reads(
  db: Database,
  self: string | undefined,
  prepare: (query: Query) => Rows,
): Pick<Store, "read" | "messages" | "attachment" | "received" | "history" | "audit"> {
  const { schema } = db;
  const threadRow = `(SELECT id FROM ${schema}.threads WHERE key = $1)`;
  // The length of a text is known without reading it.
  const messagesRows = prepare({
    name: "read_messages",
    takes: ["uuid", "bigint", "bigint", "bigint", "bigint", "float8"],
    gives: '"position" integer, json text, revision integer',
    text: `SELECT position, json, revision FROM (
           SELECT position, json, added AS revision,
             sum(octet_length(json)) OVER (ORDER BY position DESC) - octet_length(json) AS later
           FROM ${schema}.messages
           WHERE thread = ${threadRow} AND position >= $2::bigint AND position < $5::bigint
             AND added <= $3::bigint AND (dropped IS NULL OR dropped > $3::bigint)
           ORDER BY position DESC LIMIT $4
         ) found WHERE later < $6::float8 ORDER BY position`,
  });
  const receiptsRows = prepare({
    name: "read_receipts",
    takes: ["uuid", "uuid[]"],
    gives: "receipt uuid",
    // With ANY, a plan that suits most threads would read all receipts of a long one.
    text: `SELECT receipt FROM unnest($2::uuid[]) asked (receipt)
         WHERE (SELECT true FROM ${schema}.receipts r WHERE thread = ${threadRow} AND r.receipt = asked.receipt)`,
  });
  const historyRows = prepare({
    name: "read_history",
    takes: PAGE,
    gives: "cursor integer, at float8, json text",
    text: upToSize(
      "cursor, at, json",
      `SELECT revision AS cursor, at, log AS json FROM ${schema}.commits
         WHERE thread = ${threadRow} AND revision > $2::bigint ORDER BY revision LIMIT $3`,
      "$4",
    ),
  });
  const auditRows = prepare({
    name: "read_audit",
    takes: PAGE,
    gives: "cursor float8, at float8, json text",
    text: upToSize(
      "cursor, at, json",
      `SELECT id::float8 AS cursor, at, json FROM ${schema}.audit WHERE key = $1 AND id > $2 ORDER BY id LIMIT $3`,
      "$4",
    ),
  });

  return {
    async read(key, revision) {
      const [base, ...patches] = await db.rows<CheckpointRow>(
        `SELECT t.incarnation, t.runner, head.revision, head.at, c.checkpoint AS json FROM ${schema}.threads t
         JOIN ${schema}.commits head ON head.thread = t.id AND head.revision = coalesce($2::bigint, t.revision)
         JOIN ${schema}.commits c ON c.thread = t.id AND c.revision BETWEEN head.base_revision AND head.revision
         WHERE t.key = $1 ORDER BY c.revision`,
        [keyDigest(key), revision],
      );
      if (!base) return undefined;
      const { json, runner, ...head } = base;
      return {
        ...head,
        base: json,
        patches: patches.map((patch) => patch.json),
        ...(self !== undefined && runner !== null && runner !== self && { runner }),
      };
    },

    async messages(key, { from = 0, before = ALL, last, maxBytes = ALL, revision = ALL } = {}) {
      return messagesRows<{ position: number; json: string; revision: number }>([
        keyDigest(key),
        from,
        revision,
        last,
        Math.min(before, ALL),
        Math.min(maxBytes, ALL),
      ]);
    },

    async attachment(key, hash) {
      const [row] = await db.rows<{ data: string }>(
        `SELECT data FROM ${schema}.attachments a JOIN ${schema}.attachment_uses u ON u.attachment = a.id
         WHERE u.thread = ${threadRow} AND a.id = $2`,
        [keyDigest(key), attachmentDigest(key, hash)],
      );
      return row?.data;
    },

    async received(key, receipts) {
      if (receipts.length === 0) return [];
      const rows = await receiptsRows<{ receipt: string }>([keyDigest(key), receipts.map(digest)]);
      return among(
        rows.map(({ receipt }) => receipt),
        receipts,
      );
    },

    history: (key, { after = 0, limit, maxBytes }) =>
      historyRows<LogRow>([keyDigest(key), after, limit, maxBytes]),

    audit: (key, { after = 0, limit, maxBytes }) =>
      auditRows<LogRow>([keyDigest(key), after, limit, maxBytes]),
  };
}
