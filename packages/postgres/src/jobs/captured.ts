import type { ConnectionOptions } from "pg-boss";

/** A statement of pg-boss's, to be run as part of another. */
export interface Captured {
  text: string;
  values: unknown[];
}

/** Returns the one statement that `call` gives to its `db`, which sends nothing. */
export async function captured(call: (options: ConnectionOptions) => Promise<unknown>): Promise<Captured> {
  const statements: Captured[] = [];
  async function executeSql(text: string, values: unknown[] = []): Promise<{ rows: object[] }> {
    statements.push({ text, values });
    // pg-boss reads a count from the first row.
    return { rows: [{}] };
  }
  await call({ db: { executeSql } });
  const [statement, ...more] = statements;
  if (statement && more.length === 0) return statement;
  throw new Error(
    `This release of pg-boss sends ${statements.length} statements where Waystate expects one.`,
  );
}
