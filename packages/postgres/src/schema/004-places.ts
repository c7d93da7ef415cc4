/** The places of queues. A queue and a tenant are digests, and times are by the database's clock. */
export const places = (schema: string): string => `
  -- The replicas that use a queue. Each has been heard from without a break since steady_since.
  CREATE TABLE ${schema}.queue_members (
    queue uuid NOT NULL,
    replica uuid NOT NULL,
    version bigint NOT NULL,
    heard_at timestamptz NOT NULL,
    steady_since timestamptz NOT NULL,
    PRIMARY KEY (queue, replica)
  );

  -- A place is waiting, then granted, and then started once its replica says so.
  CREATE TABLE ${schema}.queue_places (
    queue uuid NOT NULL,
    replica uuid NOT NULL,
    id bigint NOT NULL,
    turn bigint GENERATED ALWAYS AS IDENTITY,
    tenant uuid NOT NULL,
    state text NOT NULL,
    PRIMARY KEY (queue, replica, id)
  );

  -- The starts that still count against a rate.
  CREATE TABLE ${schema}.queue_starts (
    queue uuid NOT NULL,
    until timestamptz NOT NULL
  );
  CREATE INDEX queue_starts_by_age ON ${schema}.queue_starts (queue, until);

  -- Takes all that one replica has in one queue, and grants what the limits allow, to any replica.
  -- A repeat changes nothing, and unless something has changed it writes only a heartbeat each second.
  CREATE FUNCTION ${schema}.settle_places(c jsonb, OUT granted float8[], OUT wait_ms float8)
  LANGUAGE plpgsql AS $$
  DECLARE
    the_queue uuid := c->>'queue';
    self uuid := c->>'replica';
    the_version bigint := c->>'version';
    period interval := (c->'rate'->>'perMs')::float8 * interval '1 ms';
    me ${schema}.queue_members;
    told ${schema}.queue_places[];
    the_time timestamptz;
    silent uuid[];
    free bigint;
    rate_left bigint;
    other uuid;
  BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('${schema}' || the_queue, 0));
    the_time := clock_timestamp();
    SELECT * INTO me FROM ${schema}.queue_members WHERE queue = the_queue AND replica = self;
    -- A statement that its sender gave up on can arrive after the next one.
    IF me.version > the_version THEN RETURN; END IF;

    IF me.heard_at IS NULL OR me.heard_at < the_time - interval '4 s' THEN me.steady_since := the_time; END IF;
    IF me.version IS DISTINCT FROM the_version OR me.heard_at < the_time - interval '1 s' THEN
      INSERT INTO ${schema}.queue_members VALUES (the_queue, self, the_version, the_time, me.steady_since)
      ON CONFLICT (queue, replica) DO UPDATE SET version = the_version, heard_at = the_time, steady_since = me.steady_since;
    END IF;

    IF me.version IS DISTINCT FROM the_version THEN
      told := ARRAY(SELECT p FROM jsonb_populate_recordset(NULL::${schema}.queue_places, c->'places') p);
      -- A start counts from when it is reported, which is never before it happened, however late its grant arrived.
      WITH begun AS (
        UPDATE ${schema}.queue_places SET state = 'started' WHERE queue = the_queue AND replica = self AND state = 'granted'
          AND id IN (SELECT id FROM unnest(told) WHERE state <> 'waiting')
        RETURNING id
      ) INSERT INTO ${schema}.queue_starts SELECT the_queue, the_time + period FROM begun WHERE period IS NOT NULL;
      DELETE FROM ${schema}.queue_places WHERE queue = the_queue AND replica = self
        AND id NOT IN (SELECT id FROM unnest(told) WHERE state <> 'ended');
      -- A replica that was taken for dead brings its calls back here too.
      INSERT INTO ${schema}.queue_places (queue, replica, id, tenant, state)
      SELECT the_queue, self, id, tenant, state FROM unnest(told) WHERE state <> 'ended'
        AND id NOT IN (SELECT id FROM ${schema}.queue_places WHERE queue = the_queue AND replica = self)
      ORDER BY id;
    END IF;

    -- After an outage all are silent, so only a replica that has been heard for a while judges those that hold places.
    WITH gone AS (
      DELETE FROM ${schema}.queue_members m WHERE queue = the_queue AND heard_at < the_time - interval '10 s'
        AND (me.steady_since < the_time - interval '4 s'
          OR NOT EXISTS (SELECT FROM ${schema}.queue_places WHERE queue = the_queue AND replica = m.replica))
      RETURNING replica
    ) SELECT array_agg(replica) INTO silent FROM gone;
    IF silent IS NOT NULL THEN
      WITH freed AS (DELETE FROM ${schema}.queue_places WHERE queue = the_queue AND replica = ANY(silent) RETURNING state)
      INSERT INTO ${schema}.queue_starts SELECT the_queue, the_time + period FROM freed
      WHERE state = 'granted' AND period IS NOT NULL;
    END IF;

    SELECT (c->>'concurrency')::bigint - count(*) FILTER (WHERE state <> 'waiting'),
      (c->'rate'->>'limit')::bigint - count(*) FILTER (WHERE state = 'granted')
    INTO free, rate_left FROM ${schema}.queue_places WHERE queue = the_queue;
    IF period IS NOT NULL THEN
      DELETE FROM ${schema}.queue_starts WHERE queue = the_queue AND until < the_time;
      SELECT least(free, rate_left - count(*)), extract(epoch FROM coalesce(min(until) - the_time, period)) * 1000
      INTO free, wait_ms FROM ${schema}.queue_starts WHERE queue = the_queue;
    END IF;

    IF free IS NULL OR free > 0 THEN
      FOR other IN
        WITH given AS (
          UPDATE ${schema}.queue_places SET state = 'granted' WHERE queue = the_queue AND turn = ANY(ARRAY(
            SELECT turn FROM (
              SELECT turn, state, row_number() OVER (PARTITION BY tenant ORDER BY state = 'waiting', turn) AS nth
              FROM ${schema}.queue_places WHERE queue = the_queue
            ) ranked
            WHERE state = 'waiting' AND nth <= coalesce((c->>'perTenant')::bigint, nth) ORDER BY turn LIMIT free
          )) RETURNING replica
        ) SELECT DISTINCT replica FROM given WHERE replica <> self
      LOOP
        PERFORM pg_notify('waystate_' || other, c->>'queue');
      END LOOP;
    END IF;
    granted := ARRAY(SELECT id FROM ${schema}.queue_places WHERE queue = the_queue AND replica = self AND state = 'granted' ORDER BY turn);
  END $$;
`;
