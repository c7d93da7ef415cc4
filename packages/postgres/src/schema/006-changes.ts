/** The columns that hold what users wrote. The planner needs no statistics of them, and those would keep samples. */
export const CONTENTS = {
  commits: { log: "text", checkpoint: "text" },
  messages: { json: "text" },
  attachments: { data: "text" },
  interrupts: { json: "text" },
  audit: { json: "text" },
  listings: { json: "text", terms: 'text[] COLLATE "C"' },
  terms: { term: 'text COLLATE "C"' },
  relay: { json: "text" },
  changes: { json: "text" },
};

/** The change feed, and an end to samples of users' data. */
export const changes = (schema: string): string => `
  -- A row is one replica's batch. The last that it sends has no json. None of it need survive a crash.
  CREATE UNLOGGED TABLE ${schema}.changes (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    sender uuid NOT NULL,
    sent_at timestamptz NOT NULL DEFAULT now(),
    json text
  );

  -- Giving a column its own type again rewrites nothing, and drops the samples that there are.
  ${Object.entries(CONTENTS)
    .flatMap(([table, columns]) =>
      Object.entries(columns).map(
        ([column, type]) =>
          `ALTER TABLE ${schema}.${table} ALTER ${column} TYPE ${type}, ALTER ${column} SET STATISTICS 0;`,
      ),
    )
    .join("\n")}
  ALTER TABLE ${schema}.attachments ALTER data SET STORAGE EXTERNAL;
`;
