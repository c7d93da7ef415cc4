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

  -- One round trip, with plans that the server keeps whatever pooler is between.
  CREATE FUNCTION ${schema}.commit_thread(c jsonb, OUT outcome text, OUT row_id float8, OUT old_job uuid)
  LANGUAGE plpgsql AS $$
  DECLARE
    head ${schema}.threads;
    the_key uuid := c->>'key';
    next_revision integer := c->'revision';
    next_base integer := next_revision;
    next_status text := c->>'status';
    next_at float8 := c->'at';
    next_finished_at float8 := CASE WHEN next_status = 'finished' THEN next_at END;
    item jsonb;
    opened bigint;
  BEGIN
    IF next_revision = 1 THEN
      INSERT INTO ${schema}.threads (key, tenant, owner, workflow, thread_id, incarnation, revision, base_revision,
        commit_id, status, runner, job, created_at, updated_at, finished_at)
      VALUES (the_key, c->>'tenant', c->>'user', c->>'workflow', c->>'threadId', c->>'incarnation', 1, 1,
        (c->>'id')::uuid, next_status, (c->>'runner')::uuid, (c->>'job')::uuid, next_at, next_at, next_finished_at)
      ON CONFLICT (key) DO NOTHING RETURNING id INTO head.id;
    END IF;

    IF head.id IS NULL THEN
      SELECT * INTO head FROM ${schema}.threads WHERE key = the_key FOR NO KEY UPDATE;
      IF head.commit_id = (c->>'id')::uuid THEN
        outcome := 'repeated';
        RETURN;
      END IF;
      -- A failover can lose commits, and another runner can then reach the same revision. Its job tells it apart.
      IF head.id IS NULL OR head.revision <> next_revision - 1 OR head.incarnation <> c->>'incarnation'
        OR (c ? 'heldJob' AND head.job IS DISTINCT FROM (c->>'heldJob')::uuid) THEN
        outcome := 'lost';
        RETURN;
      END IF;
      IF c->>'kind' = 'patch' THEN next_base := head.base_revision; END IF;
      UPDATE ${schema}.threads SET revision = next_revision, base_revision = next_base, commit_id = (c->>'id')::uuid,
        status = next_status, runner = (c->>'runner')::uuid, job = (c->>'job')::uuid, updated_at = next_at,
        finished_at = next_finished_at
      WHERE id = head.id;
    END IF;

    INSERT INTO ${schema}.commits VALUES (head.id, next_revision, next_base, next_at, c->>'log', c->>'checkpoint');
    IF c ? 'dropMessagesFrom' THEN
      UPDATE ${schema}.messages SET dropped = next_revision
      WHERE thread = head.id AND position >= (c->'dropMessagesFrom')::integer AND dropped IS NULL;
    END IF;
    FOR item IN SELECT jsonb_array_elements(c->'messages') LOOP
      INSERT INTO ${schema}.messages VALUES (head.id, (item->'position')::integer, next_revision, NULL, item->>'json')
      ON CONFLICT (thread, position) DO UPDATE SET json = excluded.json;
    END LOOP;
    INSERT INTO ${schema}.receipts SELECT head.id, jsonb_array_elements_text(c->'receipts')::uuid
    ON CONFLICT DO NOTHING;
    FOR item IN SELECT jsonb_array_elements(c->'closeInterrupts') LOOP
      DELETE FROM ${schema}.interrupts WHERE id = item #>> '{}' AND thread = head.id;
    END LOOP;
    FOR item IN SELECT jsonb_array_elements(c->'openInterrupts') LOOP
      UPDATE ${schema}.interrupts SET json = item->>'json' WHERE id = item->>'id';
      CONTINUE WHEN FOUND;
      INSERT INTO ${schema}.interrupts (id, thread, json) VALUES (item->>'id', head.id, item->>'json')
      RETURNING cursor INTO opened;
      INSERT INTO ${schema}.audiences SELECT jsonb_array_elements_text(item->'audience')::uuid, opened
      ON CONFLICT DO NOTHING;
    END LOOP;
    FOR item IN SELECT jsonb_array_elements(c->'audit') LOOP
      INSERT INTO ${schema}.audit (key, tenant, owner, workflow, thread_id, at, json)
      VALUES (the_key, c->>'tenant', c->>'user', c->>'workflow', c->>'threadId', next_at, item #>> '{}');
    END LOOP;

    outcome := 'written';
    row_id := head.id;
    old_job := head.job;
  END $$;
`;
