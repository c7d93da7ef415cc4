import type pg from "pg";

/** No transaction may hold these. pg-boss builds its indexes this way. */
const OUTSIDE_TRANSACTIONS = /\bINDEX CONCURRENTLY\b|^VACUUM /;

/** Whatever the default is. Unlike SET TRANSACTION, this form draws no warning outside BEGIN. It ends with the transaction. */
const READ_COMMITTED = "SET transaction_isolation = 'read committed'";

/**
 * Runs `settings` and then `text` as one transaction, in one round trip, so that a replica that freezes holds no lock.
 * As in `pg`, a text of several statements gives an array of results.
 */
export async function sendAlone(
  client: pg.Client,
  settings: string,
  text: string,
  values: unknown[] = [],
): Promise<pg.QueryResult> {
  if (values.length > 0) return sendAfter(client, settings, { text, values });
  if (OUTSIDE_TRANSACTIONS.test(text)) return client.query({ text });
  const all = await client.query({
    text: `${READ_COMMITTED}; ${settings}; ${text}`,
  });
  const results = (all as unknown as pg.QueryResult[]).slice(2);
  return (results.length === 1 ? results[0] : results) as pg.QueryResult;
}

/** A text with parameters holds one statement. But all that the protocol sends before one Sync is one transaction. */
function sendAfter(client: pg.Client, settings: string, config: pg.QueryConfig): Promise<pg.QueryResult> {
  // An application's pool may be of another release of `pg`, whose connections do not fit this one's queries.
  const { Query } = client.constructor as unknown as { Query: typeof pg.Query };
  return new Promise((resolve, reject) => {
    const query = new Query(config, (error, results) =>
      error ? reject(error) : resolve((results as unknown as [unknown, unknown, pg.QueryResult])[2]),
    );
    const submit = query.submit.bind(query);
    query.submit = (connection) => {
      connection.stream.cork();
      for (const text of [READ_COMMITTED, settings]) {
        connection.parse({ name: "", text, types: [] }, true);
        connection.bind({}, true);
        connection.execute({}, true);
      }
      const refusal = submit(connection);
      connection.stream.uncork();
      return refusal;
    };
    client.query(query);
  });
}
