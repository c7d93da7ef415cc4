import type { Event } from "@ag-ui/core";
import { type Json, jsonSize, WaystateError } from "../base/index.js";
import type { Footprint, Owner } from "../capacity/index.js";
import type { Services } from "../dispatch/index.js";

/** A reader is not behind for this many events, however large they are. */
const GRACE_EVENTS = 32;
/** What an event with a piece of text takes beside that. */
const DELTA_BYTES = 100;
/** Less than this is not worth an account. */
const UNCOUNTED_BYTES = 16_384;

type Bounds = Pick<Services, "scheduler" | "maxBacklogBytes">;

/** A caller of `engine.run` may drop its events unread, and say nothing. */
const abandoned = new FinalizationRegistry<Footprint>((footprint) => footprint.end());

/** The events on their way to one reader. The writer never waits for it. */
export class EventQueue implements AsyncIterableIterator<Event> {
  /** Resolves when the reader has left, or the stream has ended. */
  readonly closed: Promise<void>;
  #close: () => void = () => {};
  #events: { event: Event; bytes: number; isLate: boolean }[] = [];
  #head = 0;
  /** Of the events that wait, and of the last that was read: its reader holds that until it asks for the next. */
  #bytes = 0;
  #lastBytes = 0;
  #lateBytes = 0;
  #limits?: { bounds: Bounds; owner: Owner };
  #footprint?: Footprint;
  #ended = false;
  #failure?: { error: unknown };
  #readers: (() => void)[] = [];

  constructor() {
    this.closed = new Promise((resolve) => (this.#close = resolve));
  }

  get ended(): boolean {
    return this.#ended;
  }

  /** From now on, what waits here is on `owner`'s account. */
  limit(bounds: Bounds, owner: Owner): void {
    this.#limits = { bounds, owner };
  }

  /** Returns why there was no room for `event`. The caller must then `end` the stream. */
  push(event: Event): WaystateError | undefined {
    if (this.#ended) return undefined;
    const { delta } = event as { delta?: unknown };
    const bytes = typeof delta === "string" ? delta.length + DELTA_BYTES : jsonSize(event as Json);
    const isLate = this.#events.length - this.#head >= GRACE_EVENTS;
    const refusal = this.#makeRoom(bytes, isLate);
    if (refusal) return refusal;
    this.#bytes += bytes;
    if (isLate) this.#lateBytes += bytes;
    this.#events.push({ event, bytes, isLate });
    this.#wakeReaders();
    return undefined;
  }

  /** The reader still gets what is queued, and then `last`, which needs no room. */
  end(last?: Event): void {
    if (last && !this.#ended) this.#events.push({ event: last, bytes: 0, isLate: false });
    this.#ended = true;
    this.#close();
    this.#wakeReaders();
  }

  /** Makes the reader's next call reject. */
  fail(error: unknown): void {
    if (!this.#ended) this.#failure = { error };
    this.end();
  }

  async next(): Promise<IteratorResult<Event, undefined>> {
    this.#bytes -= this.#lastBytes;
    this.#lastBytes = 0;
    this.#footprint?.hold("backlog", this.#bytes);
    while (this.#head === this.#events.length && !this.#ended) {
      await new Promise<void>((resolve) => this.#readers.push(resolve));
    }
    const item = this.#events[this.#head];
    if (item) {
      this.#lastBytes += item.bytes;
      if (item.isLate) this.#lateBytes -= item.bytes;
      if (++this.#head * 2 >= this.#events.length) this.#drop(this.#head);
      return { done: false, value: item.event };
    }
    this.#footprint?.end();
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) throw failure.error;
    return { done: true, value: undefined };
  }

  async return(): Promise<IteratorResult<Event, undefined>> {
    this.#drop(this.#events.length);
    this.#footprint?.end();
    this.end();
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  #makeRoom(bytes: number, isLate: boolean): WaystateError | undefined {
    if (!this.#limits || (!isLate && !this.#footprint && this.#bytes + bytes < UNCOUNTED_BYTES))
      return undefined;
    const { bounds, owner } = this.#limits;
    const { scheduler, maxBacklogBytes } = bounds;
    if (!this.#footprint) abandoned.register(this, (this.#footprint = scheduler.memory.footprint(owner)));
    let refusal: WaystateError;
    if (isLate && this.#lateBytes + bytes > maxBacklogBytes)
      refusal = slowReader(`more than ${maxBacklogBytes} bytes behind (maxBacklogBytes)`);
    else {
      try {
        this.#footprint.hold("backlog", this.#bytes + bytes);
        return undefined;
      } catch (error) {
        refusal = isLate
          ? slowReader("further behind than there is memory for (maxMemoryBytes)")
          : (error as WaystateError);
      }
    }
    scheduler.metrics.refused(refusal);
    return refusal;
  }

  #drop(count: number): void {
    this.#events = this.#events.slice(count);
    this.#head = 0;
  }

  #wakeReaders(): void {
    if (this.#readers.length > 0) for (const wake of this.#readers.splice(0)) wake();
  }
}

function slowReader(how: string): WaystateError {
  return new WaystateError(
    "SLOW_READER",
    `This client fell ${how}. The run goes on: connect again to follow it.`,
  );
}
