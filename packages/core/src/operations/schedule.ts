import {
  checkId,
  checkOptions,
  type Identity,
  invalidOption,
  is,
  ownerOf,
  type Rules,
  WaystateError,
} from "../base/index.js";
import type { Workflow } from "../workflow/index.js";

/** When a schedule is due. Both times are ISO 8601. */
export interface Occurrence {
  at: string;
  /** The occurrence of its last thread, if it has had one. Those in between were missed. */
  since?: string;
}

/** Starts one thread for each occurrence, with the id `NAME@TIME`, however many replicas run. */
export interface Schedule {
  /** Tells it from the engine's other schedules, also across deploys. */
  name: string;
  /** The workflow to start, or its name. */
  workflow: string | Workflow;
  /** Five fields, from minute to day of the week, or six with seconds first. */
  cron: string;
  /** An IANA name, such as `Europe/Berlin`. Default `UTC`. */
  timezone?: string;
  /** The owner of its threads. */
  identity: Identity;
  /** The input of each thread, or a function that makes it. Each replica may call that, and one result is used. */
  input?: ((occurrence: Occurrence) => unknown) | object | string | number | boolean | null;
  /** A first message from the owner. */
  message?: string;
}

const MAX_NAME_LENGTH = 128;

const SCHEDULE: Rules<Schedule> = {
  name: is.required(
    is.rule(
      `a string of up to ${MAX_NAME_LENGTH} characters`,
      (name) => typeof name === "string" && name.length <= MAX_NAME_LENGTH,
    ),
  ),
  workflow: is.required(is.either(is.string, is.object)),
  cron: is.required(is.string),
  timezone: is.string,
  identity: is.required(is.object),
  input: is.checkedLater,
  message: is.string,
};

/** The first occurrence after a time, or `Infinity`. */
export type Calendar = (after: number) => number;

/** Checks a schedule, so that a fault in it is found at start-up, and not at the end of the month. */
export async function calendarOf(schedule: Schedule, now: number): Promise<Calendar> {
  checkOptions("a schedule", schedule, SCHEDULE, invalidOption);
  const { name, cron, timezone = "UTC", identity } = schedule;
  const { Cron } = await import("croner");
  try {
    checkId(name, "name");
    ownerOf(identity);
    const pattern = new Cron(cron, { timezone });
    const calendar: Calendar = (after) => pattern.nextRun(new Date(after))?.getTime() ?? Infinity;
    if (calendar(now) === Infinity && calendar(0) === Infinity) throw new Error("There is no such date.");
    return calendar;
  } catch (cause) {
    throw new WaystateError(
      "INVALID_OPTION",
      `The schedule ${JSON.stringify(name)} cannot be used. ${(cause as Error).message}`,
      { cause },
    );
  }
}

/** The last occurrence after `from` and up to `until`. It looks back from the end, so a long gap costs little more than a short one. */
export function latestIn(calendar: Calendar, from: number, until: number): number | undefined {
  let span = 1000;
  while (until - span > from && calendar(until - span) > until) span *= 4;
  let latest: number | undefined;
  for (let at = calendar(Math.max(from, until - span)); at <= until; at = calendar(at)) latest = at;
  return latest;
}
