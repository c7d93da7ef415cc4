import { setTimeout as sleep } from "node:timers/promises";
import { detached, WaystateError } from "../base/index.js";
import { type Replicas, type ThreadKey, threadName } from "../contracts/index.js";
import { type AnswerResult, type Delivery, Run, type RunObserver } from "../run/index.js";
import { isDue, OpenThread, Thread } from "../thread/index.js";
import type { Catalogue } from "./catalogue.js";
import { Elsewhere, isMisplaced } from "./elsewhere.js";
import { KeyedMutex } from "./keyed-mutex.js";
import { type LiveRun, LiveRuns } from "./live-runs.js";
import type { Services } from "./services.js";
import { soleReplica } from "./sole-replica.js";

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Something to wait for, outside the thread's lock, before deciding again. */
export class Wait {
  readonly until: Promise<unknown>;

  constructor(until: Promise<unknown>) {
    this.until = until;
  }
}

/** A thread as a decision finds it. */
export interface Current {
  thread: Thread;
  /** Its run in this process, if it has one. */
  live: LiveRun | undefined;
  /** The thread with its machine. Throws if it does not exist, or no longer fits its workflow. */
  open: () => OpenThread;
}

/** What to deliver. `open` replaces the stored thread, for one that is new or rewound. */
export interface Decision {
  delivery: Delivery;
  open?: OpenThread;
}

/** How long `close` waits. */
export interface CloseOptions {
  /** For live runs to end by themselves. After that, each is saved for the next start. Default 5000. */
  runsMs?: number;
  /** For effects that are still running then. One that outlasts this has an unknown outcome. Default 20,000. */
  effectsMs?: number;
}

/** Decides who runs which thread, and when. Decisions about one thread are taken one at a time. */
export class Dispatcher {
  readonly services: Services;
  readonly replicas: Replicas;
  readonly runs: LiveRuns;
  closed = false;
  readonly #catalogue: Catalogue;
  readonly #observe: (run: Run) => RunObserver;
  readonly #mutex = new KeyedMutex();

  constructor(services: Services, catalogue: Catalogue, observe: (run: Run) => RunObserver) {
    this.services = services;
    this.replicas = services.store.replicas ?? soleReplica(services.clock, (key) => this.wake(key));
    this.runs = new LiveRuns(services, this.replicas);
    this.#catalogue = catalogue;
    this.#observe = observe;
  }

  /** Calls `decide` under the thread's lock, until it does not wait. */
  async exclusively<T>(
    key: ThreadKey,
    decide: (current: Current) => Promise<T | Wait>,
    { whileClosing = false } = {},
  ): Promise<T> {
    for (;;) {
      const decision = await this.#mutex.run(threadName(key), async () => {
        const live = this.runs.get(key);
        if (this.closed && !(whileClosing && live))
          throw new WaystateError("ENGINE_CLOSED", "The server is stopping. Try again shortly.");
        const thread = live?.run.open.thread ?? (await Thread.load(this.services, key));
        let opened = live?.run.open;
        const open = (): OpenThread =>
          (opened ??= new OpenThread(this.services, this.#catalogue.find(key.workflow), thread));
        return decide({ thread, live, open });
      });
      if (!(decision instanceof Wait)) return decision;
      await decision.until;
    }
  }

  /**
   * The one way to move a thread. What `decide` returns goes to the thread's live run, or else starts one. Resolves
   * once that is committed, or with nothing if there was nothing to deliver.
   */
  async submit(
    key: ThreadKey,
    decide: (current: Current) => Promise<Decision | Wait | undefined>,
    options?: { whileClosing: boolean },
  ): Promise<AnswerResult[] | undefined> {
    const delivered = await this.exclusively<{ committed?: Promise<AnswerResult[]> }>(
      key,
      async (current) => {
        const { thread, live } = current;
        if (!live && thread.runner) throw new Elsewhere(key, thread.runner);
        const decision = await decide(current);
        if (!decision || decision instanceof Wait) return decision ?? {};
        if (!live) return { committed: this.#start(decision.open ?? current.open(), decision) };
        const { delivery } = decision;
        const moves = delivery.inputs.some(({ type }) => type !== "cancel" && type !== "claim");
        if (moves ? live.run.closedToInput : !live.run.accepting) return new Wait(live.ended);
        return { committed: live.run.deliver(delivery) };
      },
      options,
    );
    return delivered.committed;
  }

  /** Starts a run if the thread needs one by itself. Resolves after that run's first commit. */
  async wake(key: ThreadKey): Promise<void> {
    if (this.closed) return;
    await this.submit(key, async ({ thread: { checkpoint }, live }) => {
      if (live) return live.run.accepting ? { delivery: { inputs: [{ type: "claim" }] } } : undefined;
      return checkpoint && isDue(checkpoint, this.services.clock.now())
        ? { delivery: { inputs: [] } }
        : undefined;
    }).catch((error: unknown) => {
      if (!isMisplaced(error)) throw error;
    });
  }

  /** Resolves when no decision is pending and no run is live. */
  async idle(): Promise<void> {
    for (;;) {
      const busy = [...this.#mutex.pending, ...this.runs.all.map((live) => live.ended)];
      if (busy.length === 0) return;
      await Promise.all(busy);
    }
  }

  async close({ runsMs = 5000, effectsMs = 20_000 }: CloseOptions): Promise<void> {
    this.closed = true;
    this.replicas.retire();
    await Promise.all(this.#mutex.pending);
    for (const { run } of this.runs.all) run.hurry();
    await this.#idleWithin(runsMs);
    for (const { run } of this.runs.all) run.shutDown();
    await this.#idleWithin(effectsMs);
    const error = new WaystateError("ENGINE_CLOSED", "The server stopped while an effect was running.");
    for (const { run } of this.runs.all) run.abandon(error);
  }

  #start(open: OpenThread, { delivery, open: replaced }: Decision): Promise<AnswerResult[]> {
    this.runs.assertRoom(delivery.client && open.thread.key);
    // A client that only looks follows the run, and does not lend it its id or its tools.
    const onlyLooks = delivery.client && delivery.inputs.length === 0 && !replaced;
    const run = new Run(this.services, open, onlyLooks ? { inputs: [] } : delivery, this.#observe);
    if (onlyLooks) void run.deliver(run.first);
    const committed = run.deliver(delivery);
    // A run outlives the request that starts it, fires timers, and takes in other people's answers.
    detached(() => this.runs.start(run));
    return committed;
  }

  /** In real time, whatever the engine's clock, since a process manager kills in real time. */
  async #idleWithin(ms: number): Promise<void> {
    if (ms <= 0) return;
    const timer = new AbortController();
    await Promise.race([
      this.idle(),
      sleep(Math.min(ms, LONGEST_TIMER_MS), undefined, { signal: timer.signal }),
    ]);
    timer.abort();
  }
}
