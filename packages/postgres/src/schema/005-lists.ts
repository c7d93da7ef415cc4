/** The terms of 2,048 neighbouring threads make a block, so that a range can be read from the newest threads backwards. */
export const BLOCK_BITS = 11;

/** What lists threads by state and by term, orders an inbox by deadline, and finds a user's threads. */
export const lists = (schema: string): string => `
  -- All at once, since replicas of the release before are still at work, and would deadlock with a lock that came late.
  LOCK ${["threads", "interrupts", "audiences", "commits", "messages", "audit", "relay"].map((table) => `${schema}.${table}`).join()};

  -- States are JSON, since they may be any text. Each has its time at the same place in since.
  ALTER TABLE ${schema}.threads ADD COLUMN states text[], ADD COLUMN since float8[];

  -- The two tables below are only indexes: a thread that they give is checked against its own rows. So 64 bits are
  -- enough for a label, and neither has an index that starts with the thread, which could tempt the planner.
  CREATE FUNCTION ${schema}.label(workflow text, tenant text, state text DEFAULT '') RETURNS bigint
  LANGUAGE plpgsql IMMUTABLE AS $$
  BEGIN
    RETURN ('x' || encode(sha256(convert_to(ARRAY[workflow, tenant, state]::text, 'UTF8')), 'hex'))::bit(64)::bigint;
  END $$;

  CREATE TABLE ${schema}.states (
    label bigint NOT NULL,
    thread bigint NOT NULL,
    PRIMARY KEY (label, thread)
  );

  -- block is the label, mixed with the number of the thread's block.
  CREATE TABLE ${schema}.terms (
    label bigint NOT NULL,
    block bigint NOT NULL,
    thread bigint NOT NULL,
    term text COLLATE "C" NOT NULL,
    PRIMARY KEY (label, term, thread)
  );
  CREATE INDEX terms_by_block ON ${schema}.terms (block, term, thread);

  CREATE TABLE ${schema}.listings (
    thread bigint PRIMARY KEY,
    terms text[] COLLATE "C" NOT NULL,
    json text NOT NULL
  );

  -- Returns the new since. The caller holds the thread's lock, and writes its row.
  CREATE FUNCTION ${schema}.move_states(head ${schema}.threads, next_states text[], at float8) RETURNS float8[]
  LANGUAGE plpgsql AS $$
  DECLARE
    state text;
    the_label bigint;
    place integer;
    since float8[] := '{}';
  BEGIN
    FOREACH state IN ARRAY coalesce(head.states, '{}') LOOP
      CONTINUE WHEN state = ANY(next_states);
      the_label := ${schema}.label(head.workflow, head.tenant, state);
      DELETE FROM ${schema}.states WHERE label = the_label AND thread = head.id;
    END LOOP;
    FOREACH state IN ARRAY next_states LOOP
      place := array_position(head.states, state);
      since := since || coalesce(head.since[place], at);
      CONTINUE WHEN place IS NOT NULL;
      INSERT INTO ${schema}.states VALUES (${schema}.label(head.workflow, head.tenant, state), head.id) ON CONFLICT DO NOTHING;
    END LOOP;
    RETURN since;
  END $$;

  -- A null listing removes the thread's own.
  CREATE FUNCTION ${schema}.put_listing(head ${schema}.threads, listing jsonb) RETURNS void LANGUAGE plpgsql AS $$
  DECLARE
    the_label bigint := ${schema}.label(head.workflow, head.tenant);
    next_terms text[] := coalesce(listing->>'terms', '{}');
    last_terms text[] := coalesce((SELECT terms FROM ${schema}.listings WHERE thread = head.id), '{}');
    the_term text;
  BEGIN
    FOREACH the_term IN ARRAY last_terms LOOP
      CONTINUE WHEN the_term = ANY(next_terms);
      DELETE FROM ${schema}.terms WHERE label = the_label AND term = the_term AND thread = head.id;
    END LOOP;
    IF listing IS NULL THEN
      DELETE FROM ${schema}.listings WHERE thread = head.id;
      RETURN;
    END IF;
    INSERT INTO ${schema}.terms SELECT the_label, the_label # (head.id >> ${BLOCK_BITS}), head.id, fresh
    FROM unnest(next_terms) fresh WHERE fresh <> ALL(last_terms);
    INSERT INTO ${schema}.listings VALUES (head.id, next_terms, listing->>'json')
    ON CONFLICT (thread) DO UPDATE SET terms = excluded.terms, json = excluded.json;
  END $$;

  CREATE FUNCTION ${schema}.relist(head ${schema}.threads, appearance jsonb) RETURNS void LANGUAGE plpgsql AS $$
  DECLARE
    next_states text[] := appearance->>'states';
    item jsonb;
    opened bigint;
  BEGIN
    IF next_states IS NOT NULL THEN
      head.since := ${schema}.move_states(head, next_states, head.updated_at);
      UPDATE ${schema}.threads SET states = next_states, since = head.since WHERE id = head.id;
    END IF;
    IF appearance ? 'listing' THEN PERFORM ${schema}.put_listing(head, appearance->'listing'); END IF;
    FOR item IN SELECT jsonb_array_elements(appearance->'deadlines') LOOP
      UPDATE ${schema}.interrupts SET deadline = (item->'deadline')::float8 WHERE id = item->>'id' AND thread = head.id
      RETURNING cursor INTO opened;
      UPDATE ${schema}.audiences SET due = (item->'deadline')::float8 WHERE interrupt = opened;
    END LOOP;
  END $$;

  CREATE FUNCTION ${schema}.unlist() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    PERFORM ${schema}.move_states(OLD, '{}', 0), ${schema}.put_listing(OLD, NULL);
    RETURN NULL;
  END $$;
  CREATE TRIGGER unlisted AFTER DELETE ON ${schema}.threads FOR EACH ROW EXECUTE FUNCTION ${schema}.unlist();

  -- An audience's due is its interrupt's deadline, or infinity. Its lane is empty, which is shared, or its not_for.
  ALTER TABLE ${schema}.interrupts ADD COLUMN deadline float8;
  ALTER TABLE ${schema}.audiences ADD COLUMN workflow text COLLATE "C", ADD COLUMN due float8 NOT NULL DEFAULT 'infinity',
    ADD COLUMN lane text COLLATE "C" NOT NULL DEFAULT '', ALTER not_for TYPE text COLLATE "C";
  UPDATE ${schema}.audiences SET workflow = t.workflow
  FROM ${schema}.interrupts i JOIN ${schema}.threads t ON t.id = i.thread WHERE i.cursor = interrupt;
  CREATE INDEX inbox ON ${schema}.audiences (audience, workflow, lane, interrupt) INCLUDE (not_for, due);
  CREATE INDEX inbox_by_due ON ${schema}.audiences (audience, workflow, lane, due, interrupt) INCLUDE (not_for);
  CREATE INDEX inbox_by_requester ON ${schema}.audiences (audience, workflow, lane, not_for) WHERE not_for IS NOT NULL;

  -- The shared lane takes 256 entries of one requester, which is the most that their own inbox passes over.
  CREATE FUNCTION ${schema}.choose_lane() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    PERFORM FROM ${schema}.audiences WHERE audience = NEW.audience AND workflow = NEW.workflow AND lane = ''
      AND not_for >= NEW.not_for AND not_for <= NEW.not_for ORDER BY not_for LIMIT 1 OFFSET 255;
    IF FOUND THEN NEW.lane := NEW.not_for; END IF;
    RETURN NEW;
  END $$;
  CREATE TRIGGER laned BEFORE INSERT ON ${schema}.audiences FOR EACH ROW WHEN (NEW.not_for IS NOT NULL)
  EXECUTE FUNCTION ${schema}.choose_lane();

  CREATE INDEX threads_of_user ON ${schema}.threads (tenant, owner, key);
  CREATE INDEX audit_of_user ON ${schema}.audit (tenant COLLATE "C", owner COLLATE "C", key);
`;
