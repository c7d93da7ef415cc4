import { setTimeout as sleep } from "node:timers/promises";
import { WaystateError, within } from "../base/index.js";
import { isOverload, type Release } from "../capacity/index.js";
import { type ThreadKey, threadName } from "../contracts/index.js";
import { MAX_RECOVERIES, type Run } from "../run/index.js";
import { isDue, PATIENCE_MS, wakeTime } from "../thread/index.js";
import { type Admit, type Current, type Decide, type Decision, Wait } from "./decision.js";
import { isMisplaced } from "./elsewhere.js";
import { FalseStarts } from "./false-starts.js";
import { holdForRun } from "./hold-for-run.js";
import type { LiveRuns } from "./live-runs.js";
import type { Services } from "./services.js";
import { Trials } from "./trials.js";

/** A timer that is this late may have been fired before, by a process that it ended. */
const SUSPECT_AFTER_MS = 1000;
/** With no memory free, a wake holds up its tenant's others for this long. Then the store tries again later. */
const [MEMORY_WAITS, MEMORY_WAIT_MS] = [40, 250];

type Submit = (
  key: ThreadKey,
  decide: Decide<Decision | undefined>,
  admit: Admit,
  handsIn: boolean,
) => Promise<unknown>;

/** What one wake has been given, until its run takes that over. */
interface Leave {
  slot?: Release;
  trial?: Release;
}

/** Starts the runs that nobody has asked for. Each waits for its turn outside the thread's lock. */
export class Waker {
  /** The wakes that are under way. None rejects. */
  readonly pending = new Set<Promise<unknown>>();
  readonly #services: Services;
  readonly #runs: LiveRuns;
  readonly #submit: Submit;
  readonly #falseStarts: FalseStarts;
  readonly #trials = new Trials();
  /** The threads whose runs from here still wait for short timers. */
  readonly #unhurried = new Set<ThreadKey>();
  /** By the name of their thread. None rejects. */
  readonly #handIns = new Map<string, Promise<unknown>>();

  constructor(services: Services, runs: LiveRuns, submit: Submit) {
    this.#services = services;
    this.#runs = runs;
    this.#submit = submit;
    this.#falseStarts = new FalseStarts(services.store);
  }

  /** Starts a run if the thread needs one by itself. Resolves after that run's first commit. */
  async wake(key: ThreadKey): Promise<void> {
    await this.inTurn(key, async (current, leave) => {
      const { live } = current;
      if (live) return live.run.accepting ? { delivery: { inputs: [{ type: "claim" }] } } : undefined;
      return this.#ifDue(current, leave);
    }).catch((error: unknown) => {
      if (!isMisplaced(error)) throw error;
    });
  }

  /** Starts a run if today's workflow gives a thread at rest something that is not stored yet. */
  bringUpToDate(key: ThreadKey): Promise<void> {
    return this.inTurn(key, async ({ thread, live, open }) =>
      !live && thread.checkpoint && open().isDue(this.#services.clock.now())
        ? { delivery: { inputs: [] } }
        : undefined,
    );
  }

  /**
   * Gives a thread the outcomes that a run which has lost it could not store. It waits for the run that has the thread now,
   * on whichever engine, and goes on trying for as long as this engine lives.
   */
  handIn({ unstored: inputs, open: { thread: lost } }: Run): void {
    if (inputs.length === 0) return;
    const { key, incarnation } = lost;
    const decide: Decide<Decision> = async ({ thread, live }) => {
      if (live) return new Wait(live.ended);
      if (thread.incarnation !== incarnation)
        throw new WaystateError("NOT_FOUND", "The thread has been deleted.");
      return { delivery: { inputs } };
    };
    const persist = async (): Promise<void> => {
      for (let misses = 0; ; misses++) {
        try {
          return await this.inTurn(key, decide, true);
        } catch (err) {
          if (!isMisplaced(err) && !isOverload(err) && !WaystateError.is(err, "STORE_FAILED")) {
            const effects = inputs.map(({ effect, outcome }) => ({
              name: effect.name,
              idempotencyKey: effect.key,
              status: outcome.status,
            }));
            return this.#services.logger.error(
              { ...key, effects, err },
              "The outcome of an effect could not be stored",
            );
          }
          await sleep(Math.min(25 * 2 ** misses, 1000));
        }
      }
    };
    const name = threadName(key);
    const done: Promise<unknown> = Promise.all([this.#handIns.get(name), persist()]).finally(() => {
      this.pending.delete(done);
      if (this.#handIns.get(name) === done) this.#handIns.delete(name);
    });
    this.pending.add(done);
    this.#handIns.set(name, done);
  }

  /** Any other run must wait for the outcomes that this engine still has for a thread, or it would take them for unknown. */
  handingIn(key: ThreadKey): Wait | undefined {
    const done = this.#handIns.get(threadName(key));
    if (!done) return undefined;
    return new Wait(
      within(PATIENCE_MS, done).then((isDone) => {
        if (!isDone)
          throw new WaystateError(
            "STORE_FAILED",
            "The outcome of an effect is not stored yet. Try again shortly.",
          );
      }),
    );
  }

  async #ifDue({ thread, open }: Current, leave: Leave): Promise<Decision | Wait | undefined> {
    const { clock, scheduler } = this.#services;
    const { checkpoint, key } = thread;
    if (!checkpoint || !isDue(checkpoint, clock.now())) return undefined;
    // A thread that no longer fits, or finds no room, ends no process, however often it is woken.
    holdForRun(open());
    const dueAt = wakeTime(checkpoint);
    const isSuspect = clock.now() - (dueAt ?? 0) > SUSPECT_AFTER_MS;
    const earlier = isSuspect ? await this.#falseStarts.of(thread) : undefined;
    const triesLeft = MAX_RECOVERIES - (checkpoint.recoveries ?? 0) - (earlier?.count ?? 0);
    if ((triesLeft === 1 || triesLeft === 2) && !leave.trial)
      return new Wait(this.#trials.enter({ alone: triesLeft === 1 }).then((trial) => (leave.trial = trial)));
    await earlier?.note();
    if (dueAt) scheduler.metrics.woke(key.workflow, clock.now() - dueAt);
    return { delivery: { inputs: [], falseStarts: earlier?.count } };
  }

  inTurn(
    key: ThreadKey,
    decide: (current: Current, leave: Leave) => ReturnType<Decide<Decision | undefined>>,
    handsIn = false,
  ): Promise<void> {
    const leave: Leave = {};
    const seek = async (): Promise<void> => {
      leave.slot = await this.#services.scheduler.backgroundRun(key, () => this.#hurry());
    };
    const handOver = (): Release => {
      const { slot, trial } = leave;
      leave.slot = leave.trial = undefined;
      return () => (slot?.(), trial?.());
    };
    const admit: Admit = () => {
      const release = handOver();
      this.#unhurried.add(key);
      return () => (this.#unhurried.delete(key), release());
    };
    const attempt = async (): Promise<void> => {
      if (!this.#runs.get(key)) await seek();
      for (let waits = 0; ; waits++) {
        try {
          await this.#submit(
            key,
            async (current) => (current.live || leave.slot ? decide(current, leave) : new Wait(seek())),
            admit,
            handsIn,
          );
          return;
        } catch (error) {
          if (!isOverload(error) || waits === MEMORY_WAITS) throw error;
          this.#hurry();
          await sleep(MEMORY_WAIT_MS);
        }
      }
    };
    const done = attempt().finally(() => (handOver()(), this.pending.delete(settled)));
    const settled: Promise<unknown> = done.catch(() => {});
    this.pending.add(settled);
    return done;
  }

  /** A machine that polls would keep its slot for good. It goes back to the store, and to the end of the line. */
  #hurry(): void {
    for (const key of this.#unhurried) this.#runs.get(key)?.run.hurry();
    this.#unhurried.clear();
  }
}
