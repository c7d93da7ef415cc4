import type { Event } from "@ag-ui/core";

/** Below this many waiting events, a reader is not behind, and nothing is measured. */
const UNMEASURED_EVENTS = 32;

/** The events on their way to one reader. The writer never waits for it. */
export class EventQueue implements AsyncIterableIterator<Event> {
  /** Resolves when the reader has left, or the stream has ended. */
  readonly closed: Promise<void>;
  #close: () => void = () => {};
  #events: { event: Event; bytes: number }[] = [];
  #head = 0;
  #bytes = 0;
  #ended = false;
  #failure?: { error: unknown };
  #readers: (() => void)[] = [];

  constructor() {
    this.closed = new Promise((resolve) => (this.#close = resolve));
  }

  get ended(): boolean {
    return this.#ended;
  }

  /** Roughly how many bytes the reader is behind. */
  get backlog(): number {
    return this.#bytes;
  }

  push(event: Event): void {
    if (this.#ended) return;
    const bytes = this.#events.length - this.#head < UNMEASURED_EVENTS ? 0 : JSON.stringify(event).length;
    this.#bytes += bytes;
    this.#events.push({ event, bytes });
    this.#wakeReaders();
  }

  /** The reader still gets what is queued. */
  end(): void {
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
    while (this.#head === this.#events.length && !this.#ended) {
      await new Promise<void>((resolve) => this.#readers.push(resolve));
    }
    const item = this.#events[this.#head];
    if (item) {
      this.#bytes -= item.bytes;
      if (++this.#head * 2 >= this.#events.length) this.#drop(this.#head);
      return { done: false, value: item.event };
    }
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) throw failure.error;
    return { done: true, value: undefined };
  }

  async return(): Promise<IteratorResult<Event, undefined>> {
    this.#drop(this.#events.length);
    this.end();
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  #drop(count: number): void {
    this.#events = this.#events.slice(count);
    this.#head = 0;
  }

  #wakeReaders(): void {
    if (this.#readers.length > 0) for (const wake of this.#readers.splice(0)) wake();
  }
}
