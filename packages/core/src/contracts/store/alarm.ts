import { type Clock, within } from "../../base/index.js";

/** Something that is to be woken. `order` is unique, and breaks ties between equal times. */
export interface Sleeper {
  wakeAt: number;
  order: number;
  tenant: string;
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
 * earliest, however many sleep. Each tenant's are woken one after another, in order, and tenants side by side.
 */
export class Alarm {
  readonly #clock: Clock;
  readonly #next: NextSleeper;
  /** Those that failed, by `order`. Each rests until its time is up, however often others are woken. */
  readonly #resting = new Map<number, { wakeAt: number; until: number }>();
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
    await within(STOP_MS, this.#settled());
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
    try {
      for (let sleeper: Sleeper | undefined = first; sleeper; sleeper = this.#next(lane.after, tenant)) {
        const { wakeAt, order } = (lane.after = sleeper);
        if (wakeAt > this.#clock.now()) break;
        if (this.#rests(sleeper)) continue;
        // One that cannot be woken must not keep the later ones asleep.
        await sleeper.wake().catch(() => this.#resting.set(order, { wakeAt, until: this.#retryLater() }));
        await new Promise(setImmediate);
        if (this.#stopped) break;
      }
    } catch {
      this.#retryLater();
    }
    this.#lanes.delete(tenant);
    if (this.#lanes.size === 0 && this.#searched?.missed) this.#arm(this.#clock.now());
  }

  #rests({ order, wakeAt }: Sleeper): boolean {
    return this.#resting.get(order)?.wakeAt === wakeAt;
  }

  #retryLater(): number {
    const time = this.#clock.now() + RETRY_MS;
    this.#arm(time);
    return time;
  }
}
