import type { LogRow, Store, StoredThread } from "@waystate/core";
import type { Database } from "./database.js";
import { attachmentDigest, digest, keyDigest } from "./digest.js";
import { upToSize } from "./up-to-size.js";

type CheckpointRow = Omit<StoredThread, "base" | "patches" | "runner"> & {
  runner: string | null;
  json: string;
};

const ALL = Number.MAX_SAFE_INTEGER;

/** The queries about one thread, each in one snapshot. Only a replica, `self`, is told of other runners. */
export function reads(
  db: Database,
  self: string | undefined,
): Pick<Store, "read" | "messages" | "attachment" | "received" | "history" | "audit"> {
  const { schema } = db;
  const threadRow = `(SELECT id FROM ${schema}.threads WHERE key = $1)`;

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
      // The length of a text is known without reading it.
      return db.rows<{ position: number; json: string; revision: number }>(
        `SELECT position, json, revision FROM (
           SELECT position, json, added AS revision,
             sum(octet_length(json)) OVER (ORDER BY position DESC) - octet_length(json) AS later
           FROM ${schema}.messages
           WHERE thread = ${threadRow} AND position >= $2::bigint AND position < $5::bigint
             AND added <= $3::bigint AND (dropped IS NULL OR dropped > $3::bigint)
           ORDER BY position DESC LIMIT $4
         ) found WHERE later < $6::float8 ORDER BY position`,
        [keyDigest(key), from, revision, last, Math.min(before, ALL), Math.min(maxBytes, ALL)],
      );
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
      const digests = receipts.map(digest);
      const rows = await db.rows<{ receipt: string }>(
        `SELECT receipt FROM ${schema}.receipts WHERE thread = ${threadRow} AND receipt = ANY($2::uuid[])`,
        [keyDigest(key), digests],
      );
      const found = new Set<string | undefined>(rows.map(({ receipt }) => receipt.replaceAll("-", "")));
      return receipts.filter((_, index) => found.has(digests[index]));
    },

    history: (key, { after = 0, limit, maxBytes }) =>
      db.rows<LogRow>(
        upToSize(
          "cursor, at, json",
          `SELECT revision AS cursor, at, log AS json FROM ${schema}.commits
         WHERE thread = ${threadRow} AND revision > $2::bigint ORDER BY revision LIMIT $3`,
          "$4",
        ),
        [keyDigest(key), after, limit, maxBytes],
      ),

    audit: (key, { after = 0, limit, maxBytes }) =>
      db.rows<LogRow>(
        upToSize(
          "cursor, at, json",
          `SELECT id::float8 AS cursor, at, json FROM ${schema}.audit WHERE key = $1 AND id > $2 ORDER BY id LIMIT $3`,
          "$4",
        ),
        [keyDigest(key), after, limit, maxBytes],
      ),
  };
}
