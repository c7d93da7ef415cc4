import type { AccessAction, Permit } from "../access/index.js";
import { detached, type Identity, WaystateError, within } from "../base/index.js";
import type { Owner } from "../capacity/index.js";
import { type Replicas, type ThreadKey, threadName } from "../contracts/index.js";
import { type AnswerResult, Run, type RunObserver } from "../run/index.js";
import { isUnderWay, OpenThread, Thread } from "../thread/index.js";
import type { Catalogue } from "./catalogue.js";
import { type Admit, type Current, type Decide, type Decision, Wait } from "./decision.js";
import { Elsewhere } from "./elsewhere.js";
import { holdForRun } from "./hold-for-run.js";
import { KeyedMutex } from "./keyed-mutex.js";
import { LiveRuns } from "./live-runs.js";
import type { Services } from "./services.js";
import { soleReplica } from "./sole-replica.js";
import { Waker } from "./waker.js";

/** Who asks for something to be done to which thread. Nothing is decided until they are found to be allowed. */
export interface Asking {
  key: ThreadKey;
  identity: Identity;
  action: AccessAction;
  /** The application itself asks, so a run that this starts counts against no user's share. */
  trusted?: boolean;
  /** The size of a request that the run would keep. */
  bytes?: number;
}

/** A thread as somebody finds it who has been allowed what they asked. `permit` decides whatever else that turns out to take. */
export interface Permitted extends Current {
  permit: Permit;
}

/** A decision about the thread `key`, whose memory is on `owner`'s account. */
interface Lock {
  key: ThreadKey;
  owner: Owner;
  bytes?: number;
  whileClosing?: boolean;
  evenIfStalled?: boolean;
  handsIn?: boolean;
}

function lockFor({ key, identity, action, bytes }: Asking): Lock {
  return {
    key,
    owner: { tenant: key.tenant, user: identity.user },
    bytes,
    whileClosing: action === "cancel",
    evenIfStalled: action === "terminate",
  };
}

function stopping(): WaystateError {
  return new WaystateError("ENGINE_CLOSED", "The server is stopping. Try again shortly.");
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
  readonly #waker: Waker;

  constructor(services: Services, catalogue: Catalogue, observe: (run: Run) => RunObserver) {
    this.services = services;
    this.replicas = services.store.replicas ?? soleReplica(services.clock, (key) => this.wake(key));
    this.runs = new LiveRuns(services.scheduler, this.replicas, (run) => this.#waker.handIn(run));
    this.#waker = new Waker(services, this.runs, (key, decide, admit, handsIn) =>
      this.#submit({ key, owner: key, handsIn }, decide, admit),
    );
    this.#catalogue = catalogue;
    this.#observe = observe;
  }

  /** Calls `decide` under the thread's lock, until it does not wait. */
  exclusively<T>(asking: Asking, decide: Decide<T, Permitted>): Promise<T> {
    return this.#locked(lockFor(asking), this.#permitted(asking, decide));
  }

  /**
   * The one way to move a thread. What `decide` returns goes to the thread's live run, or else starts one. Resolves
   * once that is committed, or with nothing if there was nothing to deliver.
   */
  submit(
    asking: Asking,
    decide: Decide<Decision | undefined, Permitted>,
  ): Promise<AnswerResult[] | undefined> {
    const lock = lockFor(asking);
    return this.#submit(lock, this.#permitted(asking, decide), () =>
      this.services.scheduler.run(lock.owner, asking),
    );
  }

  async wake(key: ThreadKey): Promise<void> {
    if (!this.closed) await this.#waker.wake(key);
  }

  bringUpToDate(key: ThreadKey): Promise<void> {
    return this.#waker.bringUpToDate(key);
  }

  /** As `submit`, for what the engine does of itself. It waits its tenant's turn, and asks nobody's leave. */
  inBackground(key: ThreadKey, decide: Decide<Decision | undefined>): Promise<void> {
    return this.#waker.inTurn(key, decide);
  }

  /** Has `idle` wait for `work`, which must not reject. */
  track(work: Promise<unknown>): void {
    const { pending } = this.#waker;
    const done: Promise<unknown> = work.then(() => pending.delete(done));
    pending.add(done);
  }

  /** Resolves when no decision is pending and no run is live. */
  async idle(): Promise<void> {
    for (;;) {
      const busy = [
        ...this.#mutex.pending,
        ...this.#waker.pending,
        ...this.runs.all.map((live) => live.ended),
      ];
      if (busy.length === 0) return;
      await Promise.all(busy);
    }
  }

  /** Its waits are in real time, whatever the engine's clock, since a process manager kills in real time. */
  async close({ runsMs = 5000, effectsMs = 20_000 }: CloseOptions): Promise<void> {
    this.closed = true;
    this.replicas.retire();
    this.services.scheduler.close();
    for (const { run } of this.runs.all) run.hurry();
    if (runsMs > 0) await within(runsMs, this.idle());
    for (const { run } of this.runs.all) run.shutDown();
    if (effectsMs > 0) await within(effectsMs, this.idle());
    for (const { run } of this.runs.all)
      run.abandon(new WaystateError("ENGINE_CLOSED", "The server stopped while an effect was running."));
  }

  #permitted<T>({ identity, action }: Asking, decide: Decide<T, Permitted>): Decide<T> {
    return async ({ thread, live, open }) => {
      const { facts } = thread;
      if (live) facts.isCase = live.run.open.isCase;
      const isAtWork = live ? live.run.isAtWork : isUnderWay(thread.checkpoint);
      const permit = this.services.access.of(identity, { thread: facts, isAtWork });
      await permit.require(action);
      return decide({ thread, live, open, permit });
    };
  }

  async #locked<T>(lock: Lock, decide: Decide<T>): Promise<T> {
    for (;;) {
      const decision = await this.#mutex.run(threadName(lock.key), () => this.#decide(lock, decide));
      if (!(decision instanceof Wait)) return decision;
      await decision.until;
    }
  }

  async #decide<T>(
    { key, owner, bytes = 0, whileClosing, evenIfStalled }: Lock,
    decide: Decide<T>,
  ): Promise<T | Wait> {
    const live = this.runs.get(key);
    if (this.closed && !(whileClosing && live)) throw stopping();
    if (live) {
      const { thread } = live.run.open;
      if (thread.writer.stall && !evenIfStalled) throw thread.writer.stall;
      const decision = await decide({ thread, live, open: () => live.run.open });
      if (!(decision instanceof Wait) || evenIfStalled) return decision;
      return new Wait(Promise.race([decision.until, thread.writer.nextStall()]));
    }

    const footprint = this.services.scheduler.memory.footprint(owner);
    try {
      footprint.hold("request", bytes);
      // All of it may be new to the thread, and a refusal now is cheaper than one after the first commit.
      footprint.hold("written", bytes);
      const thread = await Thread.load({ ...this.services, footprint }, key);
      let opened: OpenThread | undefined;
      const open = (): OpenThread =>
        (opened ??= new OpenThread(this.services, this.#catalogue.find(key.workflow), thread));
      return await decide({ thread, live, open });
    } finally {
      // A run that has started goes on holding it.
      if (!this.runs.get(key)) footprint.end();
    }
  }

  async #submit(
    lock: Lock,
    decide: Decide<Decision | undefined>,
    admit: Admit,
  ): Promise<AnswerResult[] | undefined> {
    const delivered = await this.#locked<{ committed?: Promise<AnswerResult[]> }>(lock, async (current) => {
      const { thread, live } = current;
      if (!live && thread.runner) throw new Elsewhere(lock.key, thread.runner);
      const handingIn = !live && !lock.handsIn && this.#waker.handingIn(lock.key);
      if (handingIn) return handingIn;
      const decision = await decide(current);
      if (!decision || decision instanceof Wait) return decision ?? {};
      if (!live) return { committed: this.#start(decision.open ?? current.open(), decision, admit) };
      if (thread.writer.stall) throw thread.writer.stall;
      const { delivery } = decision;
      const moves = delivery.inputs.some(({ type }) => type !== "cancel" && type !== "claim");
      if (moves ? live.run.closedToInput : !live.run.accepting) return new Wait(live.ended);
      return { committed: live.run.deliver(delivery) };
    });
    return delivered.committed;
  }

  #start(open: OpenThread, { delivery, open: replaced }: Decision, admit: Admit): Promise<AnswerResult[]> {
    // The engine may have begun to close while this was being decided.
    if (this.closed) throw stopping();
    holdForRun(open);
    const release = admit();
    try {
      // A client that only looks follows the run, and does not lend it its id or its tools.
      const onlyLooks = delivery.client && delivery.inputs.length === 0 && !replaced;
      const run = new Run(this.services, open, onlyLooks ? { inputs: [] } : delivery, this.#observe);
      if (onlyLooks) void run.deliver(run.first);
      const committed = run.deliver(delivery);
      // A run outlives the request that starts it, fires timers, and takes in other people's answers.
      detached(() => this.runs.start(run, release));
      return committed;
    } catch (error) {
      release();
      throw error;
    }
  }
}
