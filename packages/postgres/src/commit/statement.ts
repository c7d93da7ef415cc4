import type { JobInsert, PgBoss } from "pg-boss";
import { DURABLE, USUAL } from "../connections/limits.js";
import type { Database } from "../database.js";
import { captured } from "../jobs/captured.js";
import { HOOKS, THREADS } from "../jobs/job.js";
import { KEEP_PLANS, type Routines } from "../schema/routines.js";

/** How long commits that go together wait for any one lock. It is far below the server's search for deadlocks. */
const SHARED_LOCK_MS = 100;

/** The jobs as pg-boss's insert takes them. */
export async function rowsOf(boss: PgBoss, queue: string, jobs: JobInsert[]): Promise<unknown> {
  const { values } = await captured((options) => boss.insert(queue, jobs, options));
  return JSON.parse(values[0] as string);
}

/**
 * The statement that writes commits with their jobs. It takes a JSON array of what `commit_thread` takes, and their
 * checkpoints apart. Its `outcomes` has a letter for each: `w` for written, `r` for repeated or `l` for lost.
 * New jobs are written by pg-boss's own SQL, once for all of the commits. A bare step, which has only its checkpoint and
 * its log, takes a shorter way if its thread is just as the step before left it.
 */
export async function commitStatement(
  { schema, jobsSchemaName }: Database,
  boss: PgBoss,
  routines: Routines,
): Promise<string> {
  async function enqueuer(queue: string): Promise<string> {
    const { text } = await captured((options) => boss.insert(queue, [{}], options));
    return routines.add(
      "FUNCTION",
      `enqueue_${queue}`,
      `(text) RETURNS void LANGUAGE plpgsql AS $$ BEGIN ${text}; END $$`,
    );
  }
  // For a queue that is mostly empty, pg-boss's own delete is planned as a scan of the queue. The order rules that out.
  const dequeue = routines.add(
    "FUNCTION",
    "dequeue",
    `(the_id uuid) RETURNS void LANGUAGE plpgsql SET enable_sort = off AS $$
     DECLARE
       job CURSOR FOR SELECT FROM "${jobsSchemaName}".job
         WHERE name = '${THREADS}' AND id >= the_id AND id <= the_id ORDER BY id FOR UPDATE;
     BEGIN
       FOR each_job IN job LOOP
         DELETE FROM "${jobsSchemaName}".job WHERE CURRENT OF job;
       END LOOP;
     END $$`,
  );

  // Jobs that are due together start in the order of their threads' rows, which only the server knows.
  const placed = (job: string): string => `jsonb_set(${job}, '{data,order,1}', to_jsonb(written.row_id))`;
  const routine = routines.add(
    "PROCEDURE",
    "commit_threads",
    `(commits jsonb, checkpoints text[], INOUT outcomes text DEFAULT '') LANGUAGE plpgsql ${KEEP_PLANS} AS $$
     DECLARE
       c jsonb;
       item jsonb;
       written record;
       setting text;
       old_jobs uuid[];
       jobs jsonb[];
       hooks jsonb[];
     BEGIN
       setting := concat(${DURABLE},
         set_config('lock_timeout', CASE cardinality(checkpoints) WHEN 1 THEN '${USUAL.lock}' ELSE '${SHARED_LOCK_MS}' END, true));
       FOR n IN 1 .. cardinality(checkpoints) LOOP
         c := commits->(n - 1);
         IF c ? 'isBare' THEN
           WITH moved AS (
             UPDATE ${schema}.threads SET revision = revision + 1, commit_id = (c->>'id')::uuid, updated_at = (c->'at')::float8,
               base_revision = CASE c->>'kind' WHEN 'patch' THEN base_revision ELSE revision + 1 END
             WHERE key = (c->>'key')::uuid AND revision = (c->'revision')::integer - 1 AND incarnation = c->>'incarnation'
               AND job = (c->>'job')::uuid AND runner IS NOT NULL
             RETURNING id, revision, base_revision, updated_at
           ) INSERT INTO ${schema}.commits SELECT *, c->>'log', checkpoints[n] FROM moved;
           IF FOUND THEN
             outcomes := outcomes || 'w';
             CONTINUE;
           END IF;
         END IF;
         written := ${schema}.commit_thread(jsonb_set(c, '{checkpoint}', to_jsonb(checkpoints[n])));
         outcomes := outcomes || left(written.outcome, 1);
         CONTINUE WHEN written.outcome <> 'written';
         IF written.old_job IS DISTINCT FROM (c->>'job')::uuid AND written.old_job IS NOT NULL THEN
           old_jobs := old_jobs || written.old_job;
         END IF;
         IF c ? 'jobs' THEN jobs := jobs || ${placed("c->'jobs'->0")}; END IF;
         IF c ? 'hooks' THEN
           FOR item IN SELECT jsonb_array_elements(c->'hooks') LOOP
             hooks := array_append(hooks, ${placed("item")});
           END LOOP;
         END IF;
         IF c ? 'frees' THEN
           FOR item IN SELECT jsonb_array_elements(c->'frees') LOOP
             DELETE FROM ${schema}.claims WHERE id = (item->>'id')::uuid AND invocation = item->>'invocation';
           END LOOP;
         END IF;
       END LOOP;
       IF jobs IS NOT NULL THEN PERFORM ${await enqueuer(THREADS)}(to_json(jobs)::text); END IF;
       IF hooks IS NOT NULL THEN PERFORM ${await enqueuer(HOOKS)}(to_json(hooks)::text); END IF;
       IF old_jobs IS NOT NULL THEN PERFORM ${dequeue}(unnest(old_jobs)); END IF;
     END $$`,
  );
  return `CALL ${routine}($1, $2)`;
}
