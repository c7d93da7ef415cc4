/** Claims and markers. What may be any text is kept as JSON, and found by its digest. */
export const claims = (schema: string): string => `
  -- A claim has its thread's key and not its row, which it outlives. Its scope is its tenant and effect.
  CREATE TABLE ${schema}.claims (
    id uuid PRIMARY KEY,
    scope text NOT NULL,
    invocation text NOT NULL,
    tenant text NOT NULL,
    owner text NOT NULL,
    workflow text NOT NULL,
    thread_id text NOT NULL,
    at float8 NOT NULL
  );

  CREATE TABLE ${schema}.markers (
    id uuid PRIMARY KEY,
    name text NOT NULL,
    value text NOT NULL
  );
`;
