import { setImmediate } from "node:timers";
import { type Clock, within } from "../../base/index.js";

/** Something that is to be woken. `order` is unique, and breaks ties between equal times. */
export interface Sleeper {
  wakeAt: number;
  order: number;
  tenant: string;
  /** How many of its tenant's may be under way at once. A hook waits for other systems, so give it more. Default 1. */
  width?: number;
  /** After it rejects, it is tried again later. */
  wake(): Promise<void>;
}

/** Finds the first sleeper past `after` by (wakeAt, order), or the very first without it. With `tenant`, only among that one's. */
export type NextSleeper = (after?: Sleeper, tenant?: string) => Sleeper | undefined;

/** One tenant's way through its sleepers that are due. */
interface Lane {
  after: Sleeper | undefined;
  ended: Promise<void>;
}

const RETRY_MS = 30_000;
const STOP_MS = 3000;
const MAX_LANES = 64;
const SKIPS_BEFORE_YIELD = 100;

/**
 * Wakes the threads, or sends the notifications, of a store that lives in one process. It holds one timer, for the
 * earliest, however many sleep. Each tenant's are woken in order, `width` at a time, and tenants side by side.
 */
export class Alarm {
  readonly #clock: Clock;
  readonly #next: NextSleeper;
  /** Those that failed, by `order`. Each rests until its time is up, however often others are woken. */
  readonly #resting = new Map<number, { wakeAt: number; until: number }>();
  /** Those that are being woken, by tenant and by `order`. None rejects. */
  readonly #waking = new Map<string, Map<number, Promise<void>>>();
  readonly #lanes = new Map<string, Lane>();
  /** How far the search for tenants has come, while lanes are at work. It spares a backlog a second look until `until`. */
  #searched?: { after: Sleeper; until: number; missed: boolean };
  #armed?: { time: number; cancel(): void };
  #search: Promise<void> = Promise.resolve();
  #stopped = false;

  constructor(clock: Clock, next: NextSleeper) {
    this.#clock = clock;
    this.#next = next;
    const first = next();
    if (first) this.set(first.wakeAt);
  }

  /** Makes sure that the alarm goes off by `time`. Call it for each new sleeper. */
  set(time: number): void {
    if (this.#searched && time <= this.#searched.after.wakeAt) this.#searched.missed = true;
    this.#arm(time);
  }

  /** Resolves once no wake is under way, or after 3 s. One that outlasts that is made again at the next start. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#armed?.cancel();
    if (this.#lanes.size + this.#waking.size > 0) await within(STOP_MS, this.#settled());
    else await this.#search;
  }

  #arm(time: number): void {
    if (this.#stopped || (this.#armed && this.#armed.time <= time)) return;
    this.#armed?.cancel();
    const cancel = this.#clock.at(time, () => {
      this.#armed = undefined;
      this.#search = this.#search.then(() => this.#findTenants()).catch(() => void this.#retryLater());
      return this.#settled();
    });
    this.#armed = { time, cancel };
  }

  async #settled(): Promise<void> {
    await this.#search;
    await Promise.all([...this.#lanes.values()].map(({ ended }) => ended));
    await Promise.all([...this.#waking.values()].flatMap((wakes) => [...wakes.values()]));
  }

  async #findTenants(): Promise<void> {
    const now = this.#clock.now();
    for (const [order, { until }] of this.#resting) {
      if (until > now) this.#arm(until);
      else if (this.#resting.delete(order) && this.#searched) this.#searched.missed = true;
    }
    if (this.#lanes.size === 0 || (this.#searched?.missed && this.#searched.until <= now)) {
      this.#searched = undefined;
      for (const lane of this.#lanes.values()) lane.after = undefined;
    } else if (this.#searched?.missed) this.#arm(this.#searched.until);

    let sleeper = this.#searched?.after;
    for (let seen = 1; !this.#stopped && (sleeper = this.#next(sleeper)); seen++) {
      if (sleeper.wakeAt > this.#clock.now()) return this.#arm(sleeper.wakeAt);
      this.#searched = { until: now + RETRY_MS, missed: false, ...this.#searched, after: sleeper };
      if (!this.#lanes.has(sleeper.tenant) && !this.#rests(sleeper)) this.#open(sleeper);
      if (this.#lanes.size >= MAX_LANES)
        await Promise.race([...this.#lanes.values()].map(({ ended }) => ended));
      if (seen % SKIPS_BEFORE_YIELD === 0) await new Promise(setImmediate);
    }
  }

  #open(first: Sleeper): void {
    const lane: Lane = { after: undefined, ended: Promise.resolve() };
    this.#lanes.set(first.tenant, lane);
    lane.ended = this.#drain(lane, first);
  }

  async #drain(lane: Lane, first: Sleeper): Promise<void> {
    const { tenant } = first;
    let woken = 0;
    try {
      for (let sleeper: Sleeper | undefined = first; sleeper; sleeper = this.#next(lane.after, tenant)) {
        const { wakeAt, width = 1 } = (lane.after = sleeper);
        if (wakeAt > this.#clock.now()) break;
        if (this.#rests(sleeper)) continue;
        const wakes = this.#wake(sleeper);
        if (wakes.size >= width) await Promise.race(wakes.values());
        if (++woken % width === 0) await new Promise(setImmediate);
        if (this.#stopped) break;
      }
    } catch {
      this.#retryLater();
    }
    this.#lanes.delete(tenant);
    if (this.#lanes.size === 0 && this.#searched?.missed) this.#arm(this.#clock.now());
  }

  /** Returns the wakes of its tenant that are under way. */
  #wake(sleeper: Sleeper): Map<number, Promise<void>> {
    const { tenant, order, wakeAt } = sleeper;
    const wakes = this.#waking.get(tenant) ?? new Map<number, Promise<void>>();
    const done = sleeper
      .wake()
      // One that cannot be woken must not keep the later ones asleep.
      .catch(() => void this.#resting.set(order, { wakeAt, until: this.#retryLater() }))
      .finally(() => wakes.delete(order) && wakes.size === 0 && this.#waking.delete(tenant));
    this.#waking.set(tenant, wakes.set(order, done));
    return wakes;
  }

  #rests({ order, wakeAt, tenant }: Sleeper): boolean {
    return this.#waking.get(tenant)?.has(order) === true || this.#resting.get(order)?.wakeAt === wakeAt;
  }

  #retryLater(): number {
    const time = this.#clock.now() + RETRY_MS;
    this.#arm(time);
    return time;
  }
}
