import { type Clock, WaystateError } from "../base/index.js";
import type { Footprint } from "../capacity/index.js";
import type { Fault } from "../thread/index.js";
import type { Budget } from "../workflow/index.js";

/** Counts what a run has spent. */
export class Meter {
  tokens = 0;
  #modelCalls = 0;
  readonly #limits: Required<Budget>;
  readonly #footprint: Footprint | undefined;
  readonly #steady: Clock;
  #startedAt: number;
  #alarm?: { at: number; cancel: () => void };
  #heard = 0;

  constructor(budget: Budget, steady: Clock, footprint: Footprint | undefined) {
    this.#footprint = footprint;
    const { modelCalls = 2000, tokens = Infinity, timeMs = 3_600_000, transitions = 50_000 } = budget;
    this.#limits = { modelCalls, tokens, timeMs, transitions };
    this.#steady = steady;
    this.#startedAt = steady.now();
  }

  get timeLeftMs(): number {
    return this.#startedAt + this.#limits.timeMs - this.#steady.now();
  }

  /** From then on, short timers no longer keep the run open. A machine that polls goes on in a new run. */
  get isPastHalfTime(): boolean {
    return this.timeLeftMs <= this.#limits.timeMs / 2;
  }

  /** Has `ring` called when the time is up. Without it, no timer is left behind. */
  setAlarm(ring?: () => void): void {
    const at = ring ? this.#startedAt + this.#limits.timeMs : Infinity;
    if (at === (this.#alarm?.at ?? Infinity)) return;
    this.#alarm?.cancel();
    this.#alarm = ring && { at, cancel: this.#steady.at(at, ring) };
  }

  /** Time in which the run only waits for a queue or a failing store is not its own. Call what this returns afterwards. */
  pause(): () => void {
    const since = this.#steady.now();
    return () => (this.#startedAt += this.#steady.now() - since);
  }

  /** Counts a piece of a reply, which the run keeps to its end, or says why it cannot. */
  hear(bytes: number): Fault | undefined {
    return this.hold("output", (this.#heard += bytes));
  }

  /** A run that finds no room ends with all that it has done stored. The next starts with less in memory. */
  hold(...size: Parameters<Footprint["hold"]>): Fault | undefined {
    try {
      this.#footprint?.hold(...size);
      return undefined;
    } catch (error) {
      return { error, rejection: true };
    }
  }

  /** Counts a model call, or says why it may not be made. */
  callModel(): Fault | undefined {
    if (this.tokens >= this.#limits.tokens) return this.#exceeded("tokens");
    return ++this.#modelCalls > this.#limits.modelCalls ? this.#exceeded("modelCalls") : undefined;
  }

  check(transitions: number): Fault | undefined {
    // A machine that spins would be woken by its own timers and spin again, so that one is held.
    if (transitions > this.#limits.transitions) return { ...this.#exceeded("transitions"), resumable: false };
    return this.timeLeftMs <= 0 ? this.#exceeded("timeMs") : undefined;
  }

  #exceeded(limit: keyof Budget): Fault {
    const message = `The run went over its budget (${limit}: ${this.#limits[limit]}).`;
    return { error: new WaystateError("BUDGET_EXCEEDED", message), resumable: true };
  }
}
