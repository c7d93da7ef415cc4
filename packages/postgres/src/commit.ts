import { randomUUID } from "node:crypto";
import { type Commit, WaystateError } from "@waystate/core";
import { appearanceOf } from "./appearance.js";
import type { Sql } from "./database.js";
import { attachmentDigest, audienceDigest, digest, keyDigest } from "./digest.js";
import { freeClaimsOf } from "./effect-claims.js";
import type { Claim } from "./jobs/claims.js";
import { type HookJobData, HOOKS, jobOf, secondsUntil, type ThreadJobData, THREADS } from "./jobs/job.js";
import type { Jobs } from "./jobs/start-jobs.js";
import type { Replica } from "./replica.js";

interface Written {
  outcome: "written" | "repeated" | "lost";
  row_id: number;
  old_job: string | null;
}

export function threadLost(): WaystateError {
  return new WaystateError("THREAD_LOST", "Another writer has changed this thread.");
}

/**
 * Makes one attempt to write a commit with its jobs.
 * Every commit waits for the disk: PostgreSQL loses those that do not when it crashes, not only in a power cut.
 */
export function writeCommit(replica: Replica, jobs: Jobs, commit: Commit): Promise<void> {
  const attempt = attempts.get(commit) ?? prepare(replica, jobs, commit);
  return attempt().catch((error: unknown) => {
    attempts.set(commit, attempt);
    throw error;
  });
}

/** The engine tries a commit again. If the first attempt was written, this replica must hold the jobs that it named. */
const attempts = new WeakMap<Commit, () => Promise<void>>();

function prepare({ id: self, db, boss, host }: Replica, jobs: Jobs, commit: Commit): () => Promise<void> {
  const { key, status, wakeAt, at, revision, notifications } = commit;
  const { workflow } = key;
  const version = host.workflows.includes(workflow) ? host.versions?.of(workflow) : undefined;
  const data: ThreadJobData = { workflow, version, key, order: [wakeAt ?? at] };
  const held = jobs.claims.get(key);
  const running = status === "running";
  const keepsJob = running && held !== undefined && !held.lapsed;
  const claim: Claim | undefined = keepsJob ? held : running ? { id: randomUUID(), data } : undefined;
  const job = claim?.id ?? (wakeAt === undefined ? undefined : randomUUID());
  const frees = Boolean(commit.freeClaims?.length);
  const argument = argumentOf(commit, { id: randomUUID(), job, heldJob: held?.id, runner: claim && self });

  async function write(sql: Sql, now: number): Promise<Written["outcome"]> {
    const [written] = await sql.rows<Written>(`SELECT * FROM ${db.schema}.commit_thread($1)`, [argument]);
    if (written?.outcome !== "written") return written?.outcome ?? "lost";
    if (frees) await freeClaimsOf(db, sql, commit);
    if (!keepsJob && written.old_job) await boss.deleteJob(THREADS, written.old_job, { db: sql });
    if (!keepsJob && claim) await boss.insert(THREADS, [jobs.claims.recoveryOf(claim)], { db: sql });
    if (!claim && wakeAt !== undefined) {
      const timer = jobOf(
        { ...data, order: [wakeAt, written.row_id] },
        { id: job, startAfter: secondsUntil(wakeAt, now) },
      );
      await boss.insert(THREADS, [timer], { db: sql });
    }
    const hooks = notifications.map((json, index): HookJobData => ({
      workflow,
      tenant: key.tenant,
      thread: keyDigest(key),
      json,
      order: [at, written.row_id, revision, index],
    }));
    if (hooks.length > 0)
      await boss.insert(
        HOOKS,
        hooks.map((hook) => jobOf(hook)),
        { db: sql },
      );
    return "written";
  }

  return async () => {
    // The database counts a wait from the start of the transaction, so a later reading would make a timer early.
    const now = host.clock.now();
    if (claim && !keepsJob) jobs.claims.expect(claim);
    const outcome = await (keepsJob && notifications.length === 0 && !frees
      ? write(db, now)
      : db.transaction((sql) => write(sql, now)));
    if (outcome === "lost") throw threadLost();
    jobs.claims.set(key, claim);
    if (notifications.length > 0) jobs.hurryHooks();
  };
}

/** What the function `commit_thread` takes. */
function argumentOf(commit: Commit, extras: object): string {
  const {
    key,
    checkpoint,
    receipts,
    openInterrupts,
    notifications: _,
    freeClaims: __,
    inboxes: ___,
    ...rest
  } = commit;
  return JSON.stringify({
    ...rest,
    ...key,
    ...extras,
    ...appearanceOf(commit),
    key: keyDigest(key),
    kind: checkpoint.kind,
    checkpoint: checkpoint.json,
    attachments: commit.attachments?.map(({ hash, data }) => ({ id: attachmentDigest(key, hash), data })),
    receipts: receipts.map(digest),
    openInterrupts: openInterrupts.map(({ audience, ...each }) => ({
      ...each,
      audience: audience.map((one) => audienceDigest(key.tenant, one)),
    })),
  });
}
