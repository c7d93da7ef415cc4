import pg from "pg";

/** Without a database these tests fail, and say why. */
export async function setup() {
  if (!process.env.DATABASE_URL)
    throw new Error(
      "Set DATABASE_URL to a PostgreSQL for these tests, or run .ci/postgres, which starts one.",
    );
  const client = new pg.Client(process.env.DATABASE_URL);
  await client.connect();
  await client.end();
}
