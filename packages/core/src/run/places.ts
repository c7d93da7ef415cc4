import type { Clock } from "../base/index.js";
import type { Release, Scheduler } from "../capacity/index.js";
import { type OpenThread, type WorkLeaf, workName } from "../thread/index.js";
import type { JobQueue } from "./job-queue.js";

interface Host {
  scheduler: Scheduler;
  services: { clock: Clock };
  jobs: JobQueue;
}

interface Wish {
  controller: AbortController;
  /** Present once it has its place. */
  release?: Release;
}

/** The places that a run's work waits for, or has, in the engine's queues. Nothing of them is stored. */
export class Places {
  readonly #open: OpenThread;
  readonly #host: Host;
  /** By the id of each leaf that has not started. */
  readonly #wishes = new Map<string, Wish>();

  constructor(open: OpenThread, host: Host) {
    this.#open = open;
    this.#host = host;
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
    return ready.filter((work) => {
      const {
        id,
        input,
        traits: { leaf },
      } = work;
      const queue = leaf.queue ?? leaf.effect?.(input).queue;
      return queue === undefined || (this.#wishes.get(id) ?? this.#ask(work, queue)).release !== undefined;
    });
  }

  /** Hands a leaf's place to the attempt that starts. */
  take(id: string): Release | undefined {
    const release = this.#wishes.get(id)?.release;
    this.#wishes.delete(id);
    return release;
  }

  #ask(work: WorkLeaf, queue: string): Wish {
    const { scheduler, services, jobs } = this.#host;
    const { thread, machine } = this.#open;
    const wish: Wish = { controller: new AbortController() };
    const { signal } = wish.controller;
    this.#wishes.set(work.id, wish);
    scheduler
      .place(queue, { key: thread.key, effect: workName(work), since: services.clock.now() }, signal)
      .then(
        (release) => (signal.aborted ? release() : ((wish.release = release), jobs.wake())),
        (error: unknown) => signal.aborted || jobs.push(() => machine.fail({ error })),
      );
    return wish;
  }
}
