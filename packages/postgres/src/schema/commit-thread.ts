/**
 * Writes a commit, but for its jobs. Replicas of the release before call it too, by this name. It is installed after
 * each migration, so a change to it needs one. Most lists are empty or absent, and an IF spares each of those a query.
 */
export const commitThread = (schema: string): string => `
  CREATE OR REPLACE FUNCTION ${schema}.commit_thread(c jsonb, OUT outcome text, OUT row_id float8, OUT old_job uuid)
  LANGUAGE plpgsql AS $$
  DECLARE
    head ${schema}.threads;
    the_key uuid := c->>'key';
    next_revision integer := c->'revision';
    next_base integer := next_revision;
    next_status text := c->>'status';
    next_at float8 := c->'at';
    next_finished_at float8 := CASE WHEN next_status = 'finished' THEN next_at END;
    next_states text[] := c->>'states';
    item jsonb;
    opened bigint;
  BEGIN
    IF next_revision = 1 THEN
      INSERT INTO ${schema}.threads (key, tenant, owner, workflow, thread_id, incarnation, revision, base_revision,
        commit_id, status, runner, job, created_at, updated_at, finished_at, states, since)
      VALUES (the_key, c->>'tenant', c->>'user', c->>'workflow', c->>'threadId', c->>'incarnation', 1, 1,
        (c->>'id')::uuid, next_status, (c->>'runner')::uuid, (c->>'job')::uuid, next_at, next_at, next_finished_at,
        next_states, array_fill(next_at, ARRAY[coalesce(cardinality(next_states), 0)]))
      ON CONFLICT (key) DO NOTHING RETURNING id, workflow, tenant, owner, thread_id
      INTO head.id, head.workflow, head.tenant, head.owner, head.thread_id;
      IF head.id IS NOT NULL AND next_states IS NOT NULL THEN
        head.since := ${schema}.move_states(head, next_states, next_at);
      END IF;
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
      IF next_states IS NOT NULL THEN
        head.since := ${schema}.move_states(head, next_states, next_at);
        head.states := next_states;
      END IF;
      UPDATE ${schema}.threads SET revision = next_revision, base_revision = next_base, commit_id = (c->>'id')::uuid,
        status = next_status, runner = (c->>'runner')::uuid, job = (c->>'job')::uuid, updated_at = next_at,
        finished_at = next_finished_at, states = head.states, since = head.since
      WHERE id = head.id;
    END IF;

    INSERT INTO ${schema}.commits VALUES (head.id, next_revision, next_base, next_at, c->>'log', c->>'checkpoint');
    outcome := 'written';
    row_id := head.id;
    old_job := head.job;
    IF NOT c ?| '{listing,dropRevisions,attachments,dropMessagesFrom,messages,receipts,closeInterrupts,openInterrupts,audit}' THEN
      RETURN;
    END IF;

    IF c ? 'listing' THEN PERFORM ${schema}.put_listing(head, c->'listing'); END IF;
    IF c ? 'dropRevisions' THEN
      DELETE FROM ${schema}.commits WHERE thread = head.id
        AND revision > (c->'dropRevisions'->'after')::integer AND revision < (c->'dropRevisions'->'before')::integer;
    END IF;
    IF c->'attachments' <> '[]' THEN
      FOR item IN SELECT jsonb_array_elements(c->'attachments') LOOP
        PERFORM ${schema}.use_attachment(head.id, (item->>'id')::uuid, item->>'data');
      END LOOP;
    END IF;
    IF c ? 'dropMessagesFrom' THEN
      UPDATE ${schema}.messages SET dropped = next_revision
      WHERE thread = head.id AND position >= (c->'dropMessagesFrom')::integer AND dropped IS NULL;
    END IF;
    IF c->'messages' <> '[]' THEN
      FOR item IN SELECT jsonb_array_elements(c->'messages') LOOP
        INSERT INTO ${schema}.messages VALUES (head.id, (item->'position')::integer, next_revision, NULL, item->>'json')
        ON CONFLICT (thread, position) DO UPDATE SET json = excluded.json;
      END LOOP;
    END IF;
    IF c->'receipts' <> '[]' THEN
      INSERT INTO ${schema}.receipts SELECT head.id, jsonb_array_elements_text(c->'receipts')::uuid
      ON CONFLICT DO NOTHING;
    END IF;
    IF c->'closeInterrupts' <> '[]' THEN
      FOR item IN SELECT jsonb_array_elements(c->'closeInterrupts') LOOP
        DELETE FROM ${schema}.interrupts WHERE id = item #>> '{}' AND thread = head.id;
      END LOOP;
    END IF;
    IF c->'openInterrupts' <> '[]' THEN
      FOR item IN SELECT jsonb_array_elements(c->'openInterrupts') LOOP
        UPDATE ${schema}.interrupts SET json = item->>'json', deadline = (item->>'deadline')::float8
        WHERE id = item->>'id' RETURNING cursor INTO opened;
        IF FOUND THEN
          DELETE FROM ${schema}.audiences WHERE interrupt = opened;
        ELSE
          INSERT INTO ${schema}.interrupts (id, thread, json, deadline)
          VALUES (item->>'id', head.id, item->>'json', (item->>'deadline')::float8) RETURNING cursor INTO opened;
        END IF;
        INSERT INTO ${schema}.audiences SELECT jsonb_array_elements_text(item->'audience')::uuid, opened, item->>'notFor',
          head.workflow, coalesce((item->>'deadline')::float8, 'infinity')
        ON CONFLICT DO NOTHING;
      END LOOP;
    END IF;
    IF c->'audit' <> '[]' THEN
      FOR item IN SELECT jsonb_array_elements(c->'audit') LOOP
        INSERT INTO ${schema}.audit (key, tenant, owner, workflow, thread_id, at, json)
        VALUES (the_key, head.tenant, head.owner, head.workflow, head.thread_id, next_at, item #>> '{}');
      END LOOP;
    END IF;
  END $$;
`;
