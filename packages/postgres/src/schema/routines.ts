import { USUAL } from "../connections/limits.js";
import type { Database, Sql } from "../database.js";
import { digest } from "../digest.js";

/** A query that is sent often, and that one plan serves whatever its values are. */
export interface Query {
  name: string;
  /** The types of its parameters. */
  takes: string[];
  /** Its columns, with their types. */
  gives: string;
  text: string;
}

/** A kept plan outlives the table's size at the time, so it must not be one that only suits a small table. */
export const KEEP_PLANS = "SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off";

export type Rows = <Row>(values: unknown[]) => Promise<Row[]>;

/**
 * Functions that keep their plans in the server. It takes longer to plan a short statement than to run it, and a
 * prepared statement does not pass a pooler. Each name ends in a digest of its definition, so replicas with other
 * releases of Waystate or of pg-boss each call their own, and a change needs no migration.
 */
export class Routines {
  readonly #db: Database;
  readonly #definitions = new Map<string, string>();

  constructor(db: Database) {
    this.#db = db;
  }

  /** `definition` is what follows the name in CREATE. Returns the name to call, once it is installed. */
  add(kind: "FUNCTION" | "PROCEDURE", name: string, definition: string): string {
    const unique = `${name}_${digest(definition).slice(0, 12)}`;
    const qualified = `${this.#db.schema}.${unique}`;
    this.#definitions.set(unique, `CREATE ${kind} ${qualified} ${definition}`);
    return qualified;
  }

  /** Returns what runs the query on a kept plan. */
  keep({ name, takes, gives, text }: Query): Rows {
    const routine = this.add(
      "FUNCTION",
      name,
      `(${takes.join()}) RETURNS TABLE (${gives}) LANGUAGE plpgsql STABLE
       ${KEEP_PLANS} SET lock_timeout = ${USUAL.lock} AS $$
       #variable_conflict use_column
       BEGIN RETURN QUERY ${text}; END $$`,
    );
    const statement = `SELECT * FROM ${routine}(${takes.map((_, index) => `$${index + 1}`).join()})`;
    return (values) => this.#db.call(statement, values);
  }

  /** Creates those that the schema lacks. Replicas that start together take turns. */
  async install(): Promise<void> {
    const db = this.#db;
    if ((await this.#missing(db)).length === 0) return;
    await db.transaction(async (sql) => {
      await sql.rows("SELECT pg_advisory_xact_lock(hashtext('waystate routines'), hashtext($1))", [
        db.schemaName,
      ]);
      for (const [, creation] of await this.#missing(sql)) await sql.rows(creation);
    });
  }

  async #missing(sql: Sql): Promise<[string, string][]> {
    const found = await sql.rows<{ name: string }>(
      "SELECT proname AS name FROM pg_proc WHERE proname = ANY($1) AND pronamespace = $2::regnamespace",
      [[...this.#definitions.keys()], this.#db.schema],
    );
    return [...this.#definitions].filter(([name]) => !found.some((each) => each.name === name));
  }
}
