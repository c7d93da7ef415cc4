import type { Access } from "../access/index.js";
import { check, type Identity, inTime, ownerOf, WaystateError } from "../base/index.js";
import type { Catalogue, Dispatcher } from "../dispatch/index.js";
import type { Workflow } from "../workflow/index.js";
import { isoTime } from "./paging.js";
import { type Calendar, calendarOf, latestIn, type Schedule } from "./schedule.js";
import type { Starting } from "./start.js";

const RETRY_MS = 30_000;

/** A schedule, as an operator sees it. Times are ISO 8601. */
export interface ScheduleStatus {
  name: string;
  workflow: string;
  /** The owner of its threads. */
  user: string;
  cron: string;
  timezone: string;
  /** The latest occurrence that has had its thread. */
  last?: { at: string; threadId: string };
  /** An occurrence that is due, and whose thread has not started. If it stays, the log says why. */
  owed?: string;
  next?: string;
}

/** What the store keeps of a schedule. */
interface Progress {
  /** The pattern and the time zone. With others, nothing from before this engine's start counts as missed. */
  rule: string;
  /** No occurrence up to this time is still owed. */
  until: number;
  last?: number;
}

interface Entry {
  schedule: Schedule;
  workflow: Workflow;
  calendar: Calendar;
  /** This engine has seen to every occurrence from its own start up to this time. */
  until: number;
  cancel?: () => void;
}

type Start = (options: Starting & { workflow: Workflow; identity: Identity }) => Promise<unknown>;

/**
 * Keeps an engine's schedules. Every replica starts every occurrence, and all but the first find its thread there.
 * Of the occurrences that were missed while none ran, the latest is started.
 */
export class Timetable {
  readonly #dispatcher: Dispatcher;
  readonly #start: Start;
  readonly #entries: Entry[];

  static async of(
    dispatcher: Dispatcher,
    catalogue: Catalogue,
    schedules: readonly Schedule[],
    start: Start,
  ): Promise<Timetable> {
    const entries: Entry[] = [];
    for (const schedule of schedules) {
      const { clock, access } = dispatcher.services;
      const calendar = await calendarOf(schedule, clock.now());
      const workflow = catalogue.find(schedule.workflow);
      const isTwin = entries.some((entry) => entry.schedule.name === schedule.name);
      const problem = isTwin
        ? "Another schedule has that name."
        : await problemWith(schedule, workflow, access);
      if (problem !== undefined)
        throw new WaystateError(
          "INVALID_OPTION",
          `The schedule ${JSON.stringify(schedule.name)} cannot be used. ${problem}`,
        );
      entries.push({ schedule, workflow, calendar, until: clock.now() });
    }
    return new Timetable(dispatcher, entries, start);
  }

  private constructor(dispatcher: Dispatcher, entries: Entry[], start: Start) {
    this.#dispatcher = dispatcher;
    this.#entries = entries;
    this.#start = start;
  }

  /** Call it once the store is open. Resolves when what was missed has been started, and the timers are set. */
  async begin(): Promise<void> {
    if (!this.#dispatcher.services.store.readonly)
      await Promise.all(this.#entries.map((entry) => this.#tick(entry)));
  }

  stop(): void {
    for (const { cancel } of this.#entries) cancel?.();
  }

  async list(identity: Identity): Promise<{ items: ScheduleStatus[] }> {
    const { access, clock } = this.#dispatcher.services;
    const { tenant } = ownerOf(identity);
    await access.of(identity).require("read-schedules");
    const own = this.#entries.filter(({ schedule }) => ownerOf(schedule.identity).tenant === tenant);
    const statusOf = async (entry: Entry): Promise<ScheduleStatus> => {
      const { schedule, workflow, calendar } = entry;
      const { name, cron, timezone = "UTC" } = schedule;
      const stored = await this.#progressOf(schedule);
      const [last, owed, next] = [stored?.last, owedBy(entry, stored, clock.now()), calendar(clock.now())];
      return {
        name,
        workflow: workflow.name,
        user: schedule.identity.user,
        cron,
        timezone,
        ...(last !== undefined && { last: { at: isoTime(last), threadId: threadIdOf(schedule, last) } }),
        ...(owed !== undefined && { owed: isoTime(owed) }),
        ...(next < Infinity && { next: isoTime(next) }),
      };
    };
    return { items: await Promise.all(own.map(statusOf)) };
  }

  /** `due` is the occurrence that its timer was set for, which a late timer does not skip. */
  #tick(entry: Entry, due?: number): Promise<void> {
    const { clock, logger } = this.#dispatcher.services;
    const now = clock.now();
    const next = entry.calendar(due ?? now);
    const setTimer = (at: number): void => {
      if (!this.#dispatcher.closed && at < Infinity)
        entry.cancel = clock.at(at, () => this.#tick(entry, at === next && at > now ? at : undefined));
    };
    const done = this.#catchUp(entry, due ?? now).then(
      () => setTimer(next),
      (err: unknown) => {
        if (!this.#dispatcher.closed)
          logger.error(
            { schedule: entry.schedule.name, err },
            "A schedule could not start its thread, and tries again",
          );
        setTimer(Math.min(next, clock.now() + RETRY_MS));
      },
    );
    this.#dispatcher.track(done);
    return done;
  }

  async #catchUp(entry: Entry, until: number): Promise<void> {
    const { schedule, workflow } = entry;
    const { identity, input, message } = schedule;
    const rule = ruleOf(schedule);
    const stored = await this.#progressOf(schedule);
    const at = owedBy(entry, stored, until);
    if (at !== undefined) {
      const occurrence = {
        at: isoTime(at),
        ...(stored?.last !== undefined && { since: isoTime(stored.last) }),
      };
      const made =
        typeof input === "function" ? await inTime(input(occurrence), "A schedule's input") : input;
      await this.#start({ workflow, identity, threadId: threadIdOf(schedule, at), input: made, message });
    }
    entry.until = until;
    if (at === undefined && stored?.rule === rule) return;
    const progress: Progress = { rule, until: at ?? until, last: at ?? stored?.last };
    await this.#dispatcher.services.store.setMarker(markerOf(schedule), JSON.stringify(progress));
  }

  async #progressOf(schedule: Schedule): Promise<Progress | undefined> {
    const json = await this.#dispatcher.services.store.marker(markerOf(schedule));
    return json === undefined ? undefined : (JSON.parse(json) as Progress);
  }
}

/** During a deploy that changes the times, the old and the new replicas each find the other's rule stored. */
function owedBy(
  { schedule, calendar, until }: Entry,
  stored: Progress | undefined,
  now: number,
): number | undefined {
  return latestIn(calendar, stored?.rule === ruleOf(schedule) ? stored.until : until, now);
}

async function problemWith(
  { identity, input }: Schedule,
  workflow: Workflow,
  access: Access,
): Promise<string | undefined> {
  const permit = access.of(identity, { workflow: workflow.name, user: identity.user });
  const refusal = access.isOverruled ? undefined : await permit.refusal("start");
  if (refusal !== undefined) return `Its identity may not start the workflow. ${refusal}`;
  const { input: option } = workflow.options;
  const hasSchema = option !== undefined && "~standard" in option;
  return hasSchema && typeof input !== "function"
    ? (await check(option, input ?? undefined, "input")).problem
    : undefined;
}

const ruleOf = ({ cron, timezone = "UTC" }: Schedule): string => `${cron} ${timezone}`;
const markerOf = ({ name }: Schedule): string => `schedule ${name}`;
const threadIdOf = ({ name }: Schedule, at: number): string => `${name}@${isoTime(at).replace(".000", "")}`;
