import { setTimeout as sleep } from "node:timers/promises";
import type { AccessAction, Permit } from "../access/index.js";
import { detached, type Identity, WaystateError } from "../base/index.js";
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

/** Who asks for something to be done to which thread. Nothing is decided until they are found to be allowed. */
export interface Asking {
  key: ThreadKey;
  identity: Identity;
  action: AccessAction;
}

/** A thread as a decision finds it. */
interface Current {
  thread: Thread;
  /** Its run in this process, if it has one. */
  live: LiveRun | undefined;
  /** The thread with its machine. Throws if it does not exist, or no longer fits its workflow. */
  open: () => OpenThread;
}

/** The same, for somebody who has been allowed what they asked. `permit` decides whatever else that turns out to take. */
export interface Permitted extends Current {
  permit: Permit;
}

type Decide<Result, Found = Permitted> = (found: Found) => Promise<Result | Wait>;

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
  exclusively<T>(asking: Asking, decide: Decide<T>): Promise<T> {
    return this.#locked(asking.key, this.#permitted(asking, decide));
  }

  /**
   * The one way to move a thread. What `decide` returns goes to the thread's live run, or else starts one. Resolves
   * once that is committed, or with nothing if there was nothing to deliver.
   */
  submit(asking: Asking, decide: Decide<Decision | undefined>): Promise<AnswerResult[] | undefined> {
    return this.#submit(asking.key, this.#permitted(asking, decide), asking.action === "cancel");
  }

  /** Starts a run if the thread needs one by itself. Resolves after that run's first commit. */
  async wake(key: ThreadKey): Promise<void> {
    if (this.closed) return;
    await this.#submit(key, async ({ thread: { checkpoint }, live }) => {
      if (live) return live.run.accepting ? { delivery: { inputs: [{ type: "claim" }] } } : undefined;
      return checkpoint && isDue(checkpoint, this.services.clock.now())
        ? { delivery: { inputs: [] } }
        : undefined;
    }).catch((error: unknown) => {
      if (!isMisplaced(error)) throw error;
    });
  }

  /** Starts a run if today's workflow gives a thread at rest something that is not stored yet. */
  async bringUpToDate(key: ThreadKey): Promise<void> {
    await this.#submit(key, async ({ thread, live, open }) =>
      !live && thread.checkpoint && open().isDue(this.services.clock.now())
        ? { delivery: { inputs: [] } }
        : undefined,
    );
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

  #permitted<T>({ identity, action }: Asking, decide: Decide<T>): Decide<T, Current> {
    return async ({ thread, live, open }) => {
      const { facts } = thread;
      if (live) facts.isCase = live.run.open.isCase;
      const isAtWork = live ? live.run.isAtWork : facts.status === "running";
      const permit = this.services.access.of(identity, { thread: facts, isAtWork });
      await permit.require(action);
      return decide({ thread, live, open, permit });
    };
  }

  async #locked<T>(key: ThreadKey, decide: Decide<T, Current>, whileClosing = false): Promise<T> {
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

  async #submit(
    key: ThreadKey,
    decide: Decide<Decision | undefined, Current>,
    whileClosing = false,
  ): Promise<AnswerResult[] | undefined> {
    const delivered = await this.#locked<{ committed?: Promise<AnswerResult[]> }>(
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
      whileClosing,
    );
    return delivered.committed;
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
