import type { EventObject } from "xstate";
import { isDelay, purposeOf } from "./delays.js";
import { type InternalActor, pathOf, type Scheduler } from "./internals.js";
import type { StoredValues } from "./stored-values.js";
import type { TimerRecord } from "./tree-record.js";

export interface Timer {
  dueAt: number;
  id: string | undefined;
  source: InternalActor;
  target: InternalActor;
  event: EventObject;
  record?: TimerRecord;
}

/**
 * Takes the place of XState's scheduler. It only keeps a list with absolute times: the run decides
 * when a timer fires, and the store wakes the thread when there is no run.
 */
export class Timers implements Scheduler {
  readonly #now: () => number;
  #timers: Timer[] = [];
  #moveAt: number | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** In the order in which they are due, and else in which they were set. */
  get all(): readonly Timer[] {
    return this.#timers;
  }

  /** The timers of one move count from one moment, so their delays alone decide their order. */
  beginMove(): void {
    this.#moveAt = undefined;
  }

  schedule(
    source: InternalActor,
    target: InternalActor,
    event: EventObject,
    delay: number,
    id?: string,
  ): void {
    // A delay of Infinity is the usual way to say "never". As with setTimeout, NaN is no delay.
    if (delay === Infinity) return;
    this.#moveAt ??= this.#now();
    this.add({ dueAt: this.#moveAt + (delay > 0 ? delay : 0), id, source, target, event });
  }

  add(timer: Timer): void {
    this.#timers.splice(this.#timers.findLastIndex((other) => other.dueAt <= timer.dueAt) + 1, 0, timer);
  }

  cancel(source: InternalActor, id: string): void {
    this.#timers = this.#timers.filter((timer) => timer.source !== source || timer.id !== id);
  }

  cancelAll(source: InternalActor): void {
    if (this.#timers.length > 0) this.#timers = this.#timers.filter((timer) => timer.source !== source);
  }

  takeFirst(): Timer | undefined {
    return this.#timers.shift();
  }

  /** Timers whose target has gone are left out: a later actor in its place must not get them. */
  capture(values: StoredValues): TimerRecord[] {
    return this.#timers
      .filter((timer) => timer.target._snapshot.status === "active")
      .map((timer) => {
        const { dueAt, id, source, target, event } = timer;
        return (timer.record ??= {
          dueAt,
          ...(id !== undefined && { id }),
          source: pathOf(source),
          ...(target !== source && { target: pathOf(target) }),
          event: values.store(event, `the delayed event "${event.type}"`),
          ...(isDelay(id) && { to: purposeOf(source, id) }),
        });
      });
  }
}
