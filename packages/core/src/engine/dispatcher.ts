import { setTimeout as sleep } from "node:timers/promises";
import { WaystateError } from "../errors/waystate-error.js";
import { Elsewhere } from "../replicas/elsewhere.js";
import { type ThreadKey, threadName } from "../store/store.js";
import type { Workflow } from "../workflow/workflow.js";
import { isDue } from "./checkpoint.js";
import type { Crew } from "./crew.js";
import { KeyedMutex } from "./keyed-mutex.js";
import { type LiveRun, LiveRuns } from "./live-runs.js";
import { type OpenThread, openThread } from "./open-thread.js";
import { Run } from "./run.js";
import type { Services } from "./services.js";
import { Thread } from "./thread.js";

/** Something to wait for, outside the thread's lock, before deciding again. */
export class Wait {
  readonly until: Promise<unknown>;

  constructor(until: Promise<unknown>) {
    this.until = until;
  }
}

/** How long `close` waits. */
export interface CloseOptions {
  /** For live runs to end by themselves. After that, each is saved for the next start. Default 5000. */
  runsMs?: number;
  /** For effects that are still running then. One that outlasts this has an unknown outcome. Default 20,000. */
  effectsMs?: number;
}

const RECOVER_AFTER_MS = 1000;
const LONGEST_RECOVERY_WAIT_MS = 30_000;

/** Owns the threads that are in memory. Decisions about one thread are taken one at a time. */
export class Dispatcher {
  readonly services: Services;
  readonly runs: LiveRuns;
  closed = false;
  readonly #workflow: (name: string) => Workflow;
  readonly #mutex = new KeyedMutex();
  readonly #recoveries = new Map<string, () => void>();

  constructor(services: Services, workflow: (name: string) => Workflow) {
    this.services = services;
    this.runs = new LiveRuns(services, (key) => this.#recoverLater(key, RECOVER_AFTER_MS));
    this.#workflow = workflow;
  }

  /** Calls `decide` with the thread's live run, or else with the thread as stored, until it does not wait. */
  async exclusively<T>(key: ThreadKey, decide: (current: LiveRun | Thread) => Promise<T | Wait>): Promise<T> {
    for (;;) {
      const decision = await this.#mutex.run(threadName(key), async () => {
        if (this.closed)
          throw new WaystateError("ENGINE_CLOSED", "The server is stopping. Try again shortly.");
        return decide(this.runs.get(key) ?? (await Thread.load(this.services, key)));
      });
      if (!(decision instanceof Wait)) return decision;
      await decision.until;
    }
  }

  /**
   * Has a run do something for a caller with no stream, and resolves once that is committed. `prepare`
   * checks the request, and returns what to do, or nothing to leave the thread alone.
   */
  async errand<T>(
    key: ThreadKey,
    prepare: (open: OpenThread, live: boolean) => Promise<((crew: Crew) => T) | undefined>,
  ): Promise<T | undefined> {
    const { done } = await this.exclusively<{ done?: Promise<T> }>(key, async (current) => {
      if (current instanceof Thread && current.runner) throw new Elsewhere(key, current.runner);
      const live = current instanceof Thread ? undefined : current;
      const open =
        current instanceof Thread
          ? openThread(this.services, this.#workflow(key.workflow), current)
          : current.run.crew;
      if (live && (!live.run.accepting || live.run.closedToInput)) return new Wait(live.ended);
      const act = await prepare(open, live !== undefined);
      if (live && !live.run.accepting) return new Wait(live.ended);
      if (!act) return {};
      if (!live) this.runs.assertRoom();
      const run = live?.run ?? new Run(this.services, open);
      const done = run.audience.call(() => {
        run.crew.stage.fireDueTimers();
        return act(run.crew);
      });
      done.catch(() => {});
      if (!live) this.runs.start(run);
      return { done };
    });
    return done;
  }

  /** Starts a run with no client if the thread needs one. Resolves after that run's first commit. */
  async wake(key: ThreadKey): Promise<void> {
    if (this.closed) return;
    const { committed } = await this.exclusively<{ committed?: Promise<unknown> }>(key, async (current) => {
      if (!(current instanceof Thread)) return { committed: this.#reclaim(current.run) };
      if (current.runner || !current.checkpoint || !isDue(current.checkpoint, this.services.clock.now()))
        return {};
      return this.runs.start(this.#unattended(current));
    });
    await committed?.catch((error: unknown) => {
      if (!WaystateError.is(error, "THREAD_LOST")) throw error;
    });
  }

  /**
   * Parks the thread if `runId` is its live run, and resolves with whether it was, once that is committed.
   * A later run is left alone.
   */
  cancel(key: ThreadKey, runId: string): Promise<boolean> {
    return this.#mutex.run(threadName(key), async () => {
      const live = this.runs.get(key);
      if (!live) return this.#cancelStored(key, runId);
      const { run, continues } = live;
      if (!run.accepting || !(run.goesBy(runId) || continues === runId)) return false;
      run.halt("cancel");
      return run.audience.call(() => true);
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
    this.services.store.replicas?.retire();
    for (const cancel of this.#recoveries.values()) cancel();
    await Promise.all(this.#mutex.pending);
    for (const { run } of this.runs.all) run.hurry();
    await this.#idleWithin(runsMs);
    for (const { run } of this.runs.all) run.halt("shutdown");
    await this.#idleWithin(effectsMs);
    const error = new WaystateError("ENGINE_CLOSED", "The server stopped while an effect was running.");
    for (const { run } of this.runs.all) run.audience.abort(error);
  }

  #unattended(thread: Thread): Run {
    this.runs.assertRoom();
    const workflow = this.#workflow(thread.key.workflow);
    return Run.unattended(this.services, openThread(this.services, workflow, thread));
  }

  /** The store has taken this engine for dead. A commit wins the thread back, or else ends the run. */
  #reclaim(run: Run): Promise<unknown> | undefined {
    if (!this.services.store.replicas || !run.accepting) return undefined;
    const committed = run.audience.call(() => (run.crew.thread.mustCommit = true));
    committed.catch(() => {});
    return committed;
  }

  /** The run may be live on another replica, or have died and be waiting for its recovery. */
  async #cancelStored(key: ThreadKey, runId: string): Promise<boolean> {
    if (this.closed && !this.services.store.replicas) return false;
    const thread = await Thread.load(this.services, key);
    if (thread.runner) throw new Elsewhere(key, thread.runner);
    if (this.closed || thread.checkpoint?.status !== "running" || thread.checkpoint.runId !== runId)
      return false;
    const run = this.#unattended(thread);
    run.halt("cancel");
    await this.runs.start(run).committed;
    return true;
  }

  /** In real time, whatever the engine's clock: a process manager's patience is real. */
  async #idleWithin(ms: number): Promise<void> {
    if (ms <= 0) return;
    const timer = new AbortController();
    await Promise.race([this.idle(), sleep(ms, undefined, { signal: timer.signal })]);
    timer.abort();
  }

  /** The store still has the thread as running, so it would not wake it before the next start. */
  #recoverLater(key: ThreadKey, delay: number): void {
    const { clock } = this.services;
    const name = threadName(key);
    if (this.closed) return;
    this.#recoveries.get(name)?.();
    const cancel = clock.at(clock.now() + delay, () => {
      this.#recoveries.delete(name);
      return this.wake(key).catch(() =>
        this.#recoverLater(key, Math.min(delay * 2, LONGEST_RECOVERY_WAIT_MS)),
      );
    });
    this.#recoveries.set(name, cancel);
  }
}
