import { randomUUID } from "node:crypto";
import { type Commit, WaystateError } from "@waystate/core";
import type { JobInsert } from "pg-boss";
import { keyDigest } from "../digest.js";
import type { Claim } from "../jobs/claims.js";
import { HOOKS, jobOf, secondsUntil, type ThreadJobData, THREADS } from "../jobs/job.js";
import type { Jobs } from "../jobs/start-jobs.js";
import type { Replica } from "../replica.js";
import type { Batches } from "./batches.js";
import { contentsOf } from "./contents.js";
import { rowsOf } from "./statement.js";

/** What all attempts at one commit share. If the first was written, this replica must hold the job that it named. */
interface Plan {
  /** By which the server knows a repeat. */
  id: string;
  data: ThreadJobData;
  /** The thread's job before the commit, if this replica runs it. */
  held: Claim | undefined;
  /** Its job afterwards, if it is running then. */
  claim: Claim | undefined;
  /** The id of that job, or else of its timer. */
  job: string | undefined;
}

export function threadLost(): WaystateError {
  return new WaystateError("THREAD_LOST", "Another writer has changed this thread.");
}

/**
 * Returns what makes one attempt to write a commit with its jobs.
 * Every commit waits for the disk: PostgreSQL loses those that do not when it crashes, not only in a power cut.
 */
export function committer(replica: Replica, jobs: Jobs, batches: Batches): (commit: Commit) => Promise<void> {
  const { id: self, boss, host } = replica;
  const failed = new WeakMap<Commit, Plan>();

  function planOf({ key, status, wakeAt, at }: Commit): Plan {
    const { workflow } = key;
    const version = host.workflows.includes(workflow) ? host.versions?.of(workflow) : undefined;
    const data: ThreadJobData = { workflow, version, key, order: [wakeAt ?? at] };
    const held = jobs.claims.get(key);
    const claim = status !== "running" ? undefined : held && !held.lapsed ? held : { id: randomUUID(), data };
    const job = claim?.id ?? (wakeAt === undefined ? undefined : randomUUID());
    return { id: randomUUID(), data, held, claim, job };
  }

  function newJobOf({ wakeAt }: Commit, { data, held, claim, job }: Plan): JobInsert | undefined {
    if (claim) return claim === held ? undefined : jobs.claims.recoveryOf(claim);
    if (wakeAt === undefined) return undefined;
    // The database counts the wait from the start of the statement, which is later, so the timer is never early.
    return jobOf(data, { id: job, startAfter: secondsUntil(wakeAt, host.clock.now()) });
  }

  return async (commit) => {
    const plan = failed.get(commit) ?? planOf(commit);
    const { id, held, claim, job } = plan;
    if (claim && claim !== held) jobs.claims.expect(claim);
    const key = keyDigest(commit.key);
    const [newJob, hooks] = [newJobOf(commit, plan), hooksOf(commit, key)];
    const contents = contentsOf(commit);
    if (newJob) contents.jobs = await rowsOf(boss, THREADS, [newJob]);
    if (hooks.length > 0) contents.hooks = await rowsOf(boss, HOOKS, hooks);
    const json = JSON.stringify({
      key,
      id,
      job,
      heldJob: held?.id,
      runner: claim && self,
      incarnation: commit.incarnation,
      revision: commit.revision,
      at: commit.at,
      status: commit.status,
      kind: commit.checkpoint.kind,
      log: commit.log,
      isBare: (claim && claim === held && Object.keys(contents).length === 0) || undefined,
      ...contents,
    });
    // One that has failed may fail again, and one that drops messages may have any number of rows to change.
    const alone = failed.has(commit) || commit.dropMessagesFrom !== undefined;
    try {
      if (!(await batches.write({ key, json, checkpoint: commit.checkpoint.json }, { alone })))
        throw threadLost();
    } catch (error) {
      failed.set(commit, plan);
      throw error;
    }
    jobs.claims.set(commit.key, claim);
    if (hooks.length > 0) jobs.hurryHooks();
  };
}

/** The server puts the thread's row in the second place of each `order`. */
function hooksOf(
  { key: { workflow, tenant }, at, revision, notifications }: Commit,
  thread: string,
): JobInsert[] {
  return notifications.map((json, index) =>
    jobOf({ workflow, tenant, thread, json, order: [at, 0, revision, index] }),
  );
}
