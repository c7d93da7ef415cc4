/** The first schema. Times are milliseconds since the epoch, by the engine's clock. */
export const threads = (schema: string): string => `
  -- job is the thread's one job in pg-boss: its recovery while it runs, or else its timer.
  -- No index is on a column that changes with every commit, so most commits touch none.
  CREATE TABLE ${schema}.threads (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    key uuid NOT NULL UNIQUE,
    tenant text COLLATE "C" NOT NULL,
    owner text COLLATE "C" NOT NULL,
    workflow text COLLATE "C" NOT NULL,
    thread_id text NOT NULL,
    incarnation text NOT NULL,
    revision integer NOT NULL,
    base_revision integer NOT NULL,
    commit_id uuid,
    status text COLLATE "C" NOT NULL,
    runner uuid,
    job uuid,
    created_at float8 NOT NULL,
    updated_at float8 NOT NULL,
    finished_at float8
  ) WITH (fillfactor = 85);
  CREATE INDEX threads_of_workflow ON ${schema}.threads (workflow, status, id);
  CREATE INDEX threads_of_tenant ON ${schema}.threads (workflow, tenant, status, id);
  CREATE INDEX threads_of_owner ON ${schema}.threads (workflow, tenant, owner, status, id);
  CREATE INDEX threads_finished ON ${schema}.threads (workflow, finished_at) WHERE finished_at IS NOT NULL;

  -- A checkpoint is whole where base_revision = revision.
  CREATE TABLE ${schema}.commits (
    thread bigint NOT NULL REFERENCES ${schema}.threads ON DELETE CASCADE,
    revision integer NOT NULL,
    base_revision integer NOT NULL,
    at float8 NOT NULL,
    log text NOT NULL,
    checkpoint text NOT NULL,
    PRIMARY KEY (thread, revision)
  );

  -- A message is in the revisions from added up to, but not including, dropped.
  CREATE TABLE ${schema}.messages (
    thread bigint NOT NULL REFERENCES ${schema}.threads ON DELETE CASCADE,
    position integer NOT NULL,
    added integer NOT NULL,
    dropped integer,
    json text NOT NULL,
    PRIMARY KEY (thread, position)
  );

  CREATE TABLE ${schema}.receipts (
    thread bigint NOT NULL REFERENCES ${schema}.threads ON DELETE CASCADE,
    receipt uuid NOT NULL,
    PRIMARY KEY (thread, receipt)
  );

  CREATE TABLE ${schema}.interrupts (
    cursor bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id text COLLATE "C" NOT NULL UNIQUE,
    thread bigint NOT NULL REFERENCES ${schema}.threads ON DELETE CASCADE,
    json text NOT NULL
  );
  CREATE INDEX interrupts_of_thread ON ${schema}.interrupts (thread);

  -- An audience is a digest of the tenant and the label.
  CREATE TABLE ${schema}.audiences (
    audience uuid NOT NULL,
    interrupt bigint NOT NULL REFERENCES ${schema}.interrupts ON DELETE CASCADE,
    PRIMARY KEY (audience, interrupt)
  );
  CREATE INDEX audiences_of_interrupt ON ${schema}.audiences (interrupt);

  CREATE TABLE ${schema}.audit (
    key uuid NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    tenant text NOT NULL,
    owner text NOT NULL,
    workflow text NOT NULL,
    thread_id text NOT NULL,
    at float8 NOT NULL,
    json text NOT NULL,
    PRIMARY KEY (key, id)
  );

  -- What has come from another store, so that it never comes twice, even if it has been deleted since.
  CREATE TABLE ${schema}.imports (
    key uuid PRIMARY KEY,
    incarnation text,
    revision integer,
    audit integer NOT NULL
  );

  -- What is on its way from one replica to another. None of it need survive a crash.
  CREATE UNLOGGED TABLE ${schema}.relay (
    recipient uuid NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    sent_at timestamptz NOT NULL DEFAULT now(),
    json text NOT NULL,
    PRIMARY KEY (recipient, id)
  );
`;
