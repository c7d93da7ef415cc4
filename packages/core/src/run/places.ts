import type { Release, Scheduler } from "../capacity/index.js";
import type { OpenThread, WorkLeaf } from "../thread/index.js";
import type { JobQueue } from "./job-queue.js";

interface Wish {
  controller: AbortController;
  /** Present once it has its place. */
  release?: Release;
}

/** The places that a run's work waits for, or has, in the engine's queues. Nothing of them is stored. */
export class Places {
  readonly #open: OpenThread;
  readonly #scheduler: Scheduler;
  readonly #jobs: JobQueue;
  /** By the id of each leaf that has not started. */
  readonly #wishes = new Map<string, Wish>();

  constructor(open: OpenThread, scheduler: Scheduler, jobs: JobQueue) {
    this.#open = open;
    this.#scheduler = scheduler;
    this.#jobs = jobs;
  }

  /** Asks for a place for each of `ready` that needs one, gives up any other, and returns those that may start. */
  seek(ready: WorkLeaf[]): WorkLeaf[] {
    if (this.#wishes.size > 0) {
      const wanted = new Set(ready.map(({ id }) => id));
      for (const [id, { controller, release }] of this.#wishes) {
        if (wanted.has(id)) continue;
        this.#wishes.delete(id);
        controller.abort();
        release?.();
      }
    }
    return ready.filter(({ id, input, traits: { leaf } }) => {
      const queue = leaf.queue ?? leaf.effect?.(input).queue;
      return queue === undefined || (this.#wishes.get(id) ?? this.#ask(id, queue)).release !== undefined;
    });
  }

  /** Hands a leaf's place to the attempt that starts. */
  take(id: string): Release | undefined {
    const release = this.#wishes.get(id)?.release;
    this.#wishes.delete(id);
    return release;
  }

  #ask(id: string, queue: string): Wish {
    const { thread, machine } = this.#open;
    const wish: Wish = { controller: new AbortController() };
    const { signal } = wish.controller;
    this.#wishes.set(id, wish);
    this.#scheduler.place(queue, thread.key.tenant, signal).then(
      (release) => (signal.aborted ? release() : ((wish.release = release), this.#jobs.wake())),
      (error: unknown) => signal.aborted || this.#jobs.push(() => machine.fail({ error })),
    );
    return wish;
  }
}
