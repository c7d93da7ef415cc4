import type { ThreadKey } from "@waystate/core";
import type { Job, JobInsert } from "pg-boss";
import { digest } from "../digest.js";

/** A thread has at most one job here: its recovery while it runs, or else its timer. */
export const THREADS = "threads";
/** One job for each notification. */
export const HOOKS = "hooks";

/** How long a replica may be silent before its jobs go to others. pg-boss takes no less. */
export const SILENCE_SECONDS = 10;

/** What every job carries. It is part of the stored format. */
export interface JobData {
  workflow: string;
  /** Of the workflow that wrote the thread. Without it, any version may take the job. */
  version?: string;
  /** Jobs that are fetched together start in this order. */
  order: number[];
  /** How often it has been put off. */
  delays?: number;
}

export interface ThreadJobData extends JobData {
  key: ThreadKey;
}

export interface HookJobData extends JobData {
  /** Release 0.1.0 did not say. */
  tenant?: string;
  /** The digest of its thread's key, which release 0.1.0 did not give either. */
  thread?: string;
  json: string;
}

export type ThreadJob = Job<ThreadJobData>;

/** A timestamp cannot hold every time that a machine can wait for. This is 5,000 years. */
const LONGEST_WAIT_MS = 5000 * 365 * 86_400_000;

/** A replica leaves alone the groups that it cannot serve. */
export function groupOf({ workflow, version }: JobData): string {
  return JSON.stringify([workflow, version]);
}

/** Release 0.1.0 put the jobs of all tenants in the first lane. */
export const FIRST_LANE = 0;
export const LAST_LANE = -(2 ** 31 - 1);

/**
 * A tenant's jobs share a priority below 0, their lane, which stands for no urgency. pg-boss has an index on it, so a
 * fetch passes over a lane at no cost. With `ignoreGroups` or `groupConcurrency` it reads each job that it passes over.
 */
function laneOf(data: ThreadJobData | HookJobData): number {
  const tenant = "key" in data ? data.key.tenant : (data.tenant ?? "");
  return -1 - (Number.parseInt(digest(tenant).slice(0, 8), 16) % -LAST_LANE);
}

/** A job that is due at once in its tenant's lane, unless `options` say otherwise. */
export function jobOf(data: ThreadJobData | HookJobData, options?: JobInsert): JobInsert {
  return { priority: laneOf(data), ...options, data, group: { id: groupOf(data) } };
}

/**
 * When a timer's job starts. The database gets a wait and not a time, so its clock need not agree with the engine's.
 * pg-boss counts a job's retention from its start, so an overdue timer starts now.
 */
export function secondsUntil(time: number, now: number): number {
  return Math.min(Math.max(Math.ceil(time - now), 0), LONGEST_WAIT_MS) / 1000;
}
