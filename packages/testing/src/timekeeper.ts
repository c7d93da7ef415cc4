import { clearInterval, setInterval } from "node:timers";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Clock, TimerPurpose } from "@waystate/core";
import type { SimulatedClock } from "./simulated-clock.js";

/** Patience is counted in ticks, so that a pause of the whole process does not use it up. */
const TICK_MS = 10;
/** An engine reads its clock at every move. After this many turns of the event loop without that, it is waiting. */
const QUIET_TURNS = 4;

interface Timer {
  time: number;
  purpose: TimerPurpose | undefined;
  /** It is the limit of an attempt that may yet return by itself. */
  isWorking: boolean;
}

/**
 * Stands between an engine and a simulated clock, and moves that on when a run can go no further without it: to the end
 * of a back-off, to a turn in a queue, or to the deadline of an effect that hangs. For a thread at rest it moves nothing.
 */
export class Timekeeper implements Clock {
  readonly #clock: SimulatedClock;
  readonly #patienceMs: number;
  readonly #keepOpenMs: number;
  readonly #timers = new Set<Timer>();
  readonly #listeners: (() => void)[] = [];
  #uses = 0;
  #quieting: Promise<void> | undefined;
  /** How many calls of `advance` have the clock. */
  #advances = 0;
  #isMoving = false;

  constructor(
    clock: SimulatedClock,
    { patienceMs, keepOpenMs }: Record<"patienceMs" | "keepOpenMs", number>,
  ) {
    this.#clock = clock;
    this.#patienceMs = patienceMs;
    this.#keepOpenMs = keepOpenMs;
  }

  now(): number {
    this.#uses++;
    return this.#clock.now();
  }

  at(time: number, callback: () => void | Promise<void>, purpose?: TimerPurpose): () => void {
    const timer = { time, purpose, isWorking: purpose === "timeout" || purpose === "backstop" };
    let patienceMs = this.#patienceMs;
    const tick = (): void => {
      if ((patienceMs -= TICK_MS) > 0) return;
      clearInterval(ticks);
      timer.isWorking = false;
      this.#changed();
    };
    const ticks = timer.isWorking && patienceMs < Infinity ? setInterval(tick, TICK_MS) : undefined;
    const forget = (): void => {
      clearInterval(ticks);
      if (this.#timers.delete(timer)) this.#changed();
    };
    const cancel = this.#clock.at(time, () => (forget(), callback()));
    this.#timers.add(timer);
    this.#changed();
    return () => (forget(), cancel());
  }

  sleep(ms: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const abort = (): void => (cancel(), reject(signal.reason));
      const wake = (): void => (signal.removeEventListener("abort", abort), resolve());
      const cancel = this.at(this.now() + ms, wake, "turn");
      signal.addEventListener("abort", abort);
    });
  }

  /** That wait has a random length, so the clock would be at another time in each run of a test. */
  waitForProvider(_ms: number, signal: AbortSignal): Promise<void> {
    return nextTurn(undefined, { signal });
  }

  /** Moves time on by `ms`, and lets the engine do all that it can after each timer. `idle` is the engine's. */
  async advance(ms: number, idle: () => Promise<void>): Promise<void> {
    this.#advances++;
    try {
      await this.#until(() => !this.#isWorking, idle);
      await this.#clock.advance(ms, () => this.#until(() => this.#isStuck, idle));
    } finally {
      this.#advances--;
      this.#changed();
    }
    if (this.#needsTime) await idle();
  }

  get #isWorking(): boolean {
    return [...this.#timers].some(({ isWorking }) => isWorking);
  }

  /** Whether a run waits for the clock, or for an effect that has had its time. */
  get #isStuck(): boolean {
    return !this.#isWorking && (this.#needsTime || this.#backstop !== undefined);
  }

  get #backstop(): number | undefined {
    return [...this.#timers].findLast(({ purpose }) => purpose === "backstop")?.time;
  }

  /** An effect with no deadline from its author may be real and slow, and is waited for. */
  get #needsTime(): boolean {
    const horizon = Math.max(this.#clock.now() + this.#keepOpenMs, (this.#backstop ?? -Infinity) - 1);
    return [...this.#timers].some(
      ({ purpose, time }) =>
        purpose === "turn" || purpose === "timeout" || (purpose === "timer" && time <= horizon),
    );
  }

  #changed(): void {
    this.#uses++;
    for (const listener of this.#listeners.splice(0)) listener();
    if (!this.#isMoving) void this.#move();
  }

  /** One timer at a time, since any of them may end the wait. */
  async #move(): Promise<void> {
    this.#isMoving = true;
    for (
      await this.#quiet();
      this.#advances === 0 && !this.#isWorking && this.#needsTime;
      await this.#quiet()
    ) {
      const next = [...this.#timers].reduce((earliest, { time }) => Math.min(earliest, time), Infinity);
      await this.#clock.advance(Math.max(next - this.#clock.now(), 0));
    }
    this.#isMoving = false;
  }

  /** All who wait share one count, which starts again for each. */
  #quiet(): Promise<void> {
    this.#uses++;
    return (this.#quieting ??= this.#countTurns());
  }

  async #countTurns(): Promise<void> {
    for (let turns = 0; turns < QUIET_TURNS;) {
      const uses = this.#uses;
      await nextTurn();
      turns = uses === this.#uses ? turns + 1 : 0;
    }
    this.#quieting = undefined;
  }

  /** Resolves once the engine is idle, or is quiet while `holds`. */
  async #until(holds: () => boolean, idle: () => Promise<void>): Promise<void> {
    const isIdle = idle().then(() => true);
    while (!(await Promise.race([isIdle, this.#quiet()])) && !holds())
      await Promise.race([isIdle, new Promise<void>((resolve) => this.#listeners.push(resolve))]);
  }
}
