// Each writes the rows that a list reads, in bulk, since a million commits would take half an hour.
import Database from "better-sqlite3";
import { invoiceOf } from "./invoices.mjs";

const BATCH = 10_000;

function* batches(size) {
  for (let from = 1; from <= size; from += BATCH)
    yield Array.from({ length: Math.min(BATCH, size - from + 1) }, (_, n) => invoiceOf(from + n, size));
}

export function fillSqlite(file, size) {
  const db = new Database(file).exec("PRAGMA synchronous = OFF; PRAGMA cache_size = -500000");
  const [thread, commit, stand, listing, term] = [
    "threads VALUES (@id, '', @owner, 'invoice', @id, 'first', @status, NULL, @id, NULL)",
    "commits VALUES (CAST(@id AS INTEGER) * 1000000000 + 1, 1, @id, '{}', zeroblob(500) || '')",
    "states VALUES (@id, @state, 'invoice', '', @id)",
    "listings VALUES (@id, @json)",
    "terms VALUES (?, ?, 'invoice', '', ?)",
  ].map((sql) => db.prepare(`INSERT INTO waystate_${sql}`));
  for (const batch of batches(size))
    db.transaction(() => {
      for (const row of batch) {
        for (const statement of [thread, commit, stand, listing]) statement.run(row);
        for (const each of row.terms) term.run(row.id, each, row.id >> 11);
      }
    })();
  db.close();
}

export async function fillPostgres(rows, schema, size) {
  const label = `(SELECT ${schema}.label('invoice', ''))`;
  for (const batch of batches(size))
    await rows(
      `WITH given AS (
         SELECT * FROM jsonb_to_recordset($1) g (id bigint, owner text, status text, state text, json text, terms text[])
       ), threads AS (
         INSERT INTO ${schema}.threads (id, key, tenant, owner, workflow, thread_id, incarnation, revision, base_revision,
           status, created_at, updated_at, states, since) OVERRIDING SYSTEM VALUE
         SELECT id, gen_random_uuid(), '', owner, 'invoice', id, gen_random_uuid(), 1, 1, status, id, id, ARRAY[state], ARRAY[id] FROM given
       ), states AS (
         INSERT INTO ${schema}.states SELECT ${schema}.label('invoice', '', state), id FROM given
       ), listings AS (
         INSERT INTO ${schema}.listings SELECT id, terms, json FROM given
       )
       INSERT INTO ${schema}.terms SELECT ${label}, ${label} # (id >> 11), id, unnest(terms) FROM given`,
      [JSON.stringify(batch)],
    );
}
