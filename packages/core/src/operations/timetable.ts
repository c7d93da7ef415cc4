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
  next?: string;
}

/** What the store keeps of a schedule. */
interface Progress {
  /** The pattern and the time zone. With others, nothing counts as missed. */
  rule: string;
  /** No occurrence up to this time is still owed. */
  until: number;
  last?: number;
}

interface Entry {
  schedule: Schedule;
  workflow: Workflow;
  calendar: Calendar;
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
      const calendar = await calendarOf(schedule, dispatcher.services.clock.now());
      const workflow = catalogue.find(schedule.workflow);
      const isTwin = entries.some((entry) => entry.schedule.name === schedule.name);
      const problem = isTwin ? "Another schedule has that name." : await problemWith(schedule, workflow);
      if (problem !== undefined)
        throw new WaystateError(
          "INVALID_OPTION",
          `The schedule ${JSON.stringify(schedule.name)} cannot be used. ${problem}`,
        );
      entries.push({ schedule, workflow, calendar });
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
    const statusOf = async ({ schedule, workflow, calendar }: Entry): Promise<ScheduleStatus> => {
      const { name, cron, timezone = "UTC" } = schedule;
      const [last, next] = [(await this.#progressOf(schedule))?.last, calendar(clock.now())];
      return {
        name,
        workflow: workflow.name,
        user: schedule.identity.user,
        cron,
        timezone,
        ...(last !== undefined && { last: { at: isoTime(last), threadId: threadIdOf(schedule, last) } }),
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

  async #catchUp({ schedule, workflow, calendar }: Entry, until: number): Promise<void> {
    const { identity, input, message, cron, timezone = "UTC" } = schedule;
    const rule = `${cron} ${timezone}`;
    const stored = await this.#progressOf(schedule);
    const isKnown = stored?.rule === rule;
    const at = isKnown ? latestIn(calendar, stored.until, until) : undefined;
    if (at !== undefined) {
      const occurrence = {
        at: isoTime(at),
        ...(stored?.last !== undefined && { since: isoTime(stored.last) }),
      };
      const made =
        typeof input === "function" ? await inTime(input(occurrence), "A schedule's input") : input;
      await this.#start({ workflow, identity, threadId: threadIdOf(schedule, at), input: made, message });
    } else if (isKnown) return;
    const progress: Progress = { rule, until: at ?? until, last: at ?? stored?.last };
    await this.#dispatcher.services.store.setMarker(markerOf(schedule), JSON.stringify(progress));
  }

  async #progressOf(schedule: Schedule): Promise<Progress | undefined> {
    const json = await this.#dispatcher.services.store.marker(markerOf(schedule));
    return json === undefined ? undefined : (JSON.parse(json) as Progress);
  }
}

async function problemWith(
  { input }: Schedule,
  { options: { input: option } }: Workflow,
): Promise<string | undefined> {
  const hasSchema = option !== undefined && "~standard" in option;
  return hasSchema && typeof input !== "function"
    ? (await check(option, input ?? undefined, "input")).problem
    : undefined;
}

const markerOf = ({ name }: Schedule): string => `schedule ${name}`;
const threadIdOf = ({ name }: Schedule, at: number): string => `${name}@${isoTime(at).replace(".000", "")}`;
