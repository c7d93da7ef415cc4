import {
  createEngine,
  type Engine,
  type EngineOptions,
  type Identity,
  memoryStore,
  type Store,
  type ThreadKey,
  type ThreadRef,
  WaystateError,
  type Workflow,
} from "@waystate/core";
import {
  type DirectedRun,
  DIRECTOR,
  type Director,
  queuesNamedBy,
  type Sight,
  withChildren,
} from "@waystate/core/extend";
import { injected } from "../failure.js";
import type { ReplayOptions } from "../options.js";
import { type Call, Calls } from "./calls.js";
import { CALLBACK, type Patience, Quiet } from "./quiet.js";
import { SteppedClock } from "./stepped-clock.js";

/** What the runs of one search share. */
export interface Venue {
  options: Omit<ReplayOptions, "steps">;
  patience: Patience;
  notes: Set<string>;
  /** The effects with no output schema whose stand-in's result the workflow reads. */
  read: Set<string>;
  /** Set by the first engine that has taken the workflow. */
  queues?: ReturnType<typeof queuesNamedBy>;
  onTransition?: Director["onTransition"];
}

/** A thread that has not been left behind. `path` leads from the root thread to it. */
export type Thread = Sight & { path: string; isLive: boolean };

/** Thrown into a machine that has taken this many transitions with no call, input or passing of time. */
export const MAX_TRANSITIONS = 5000;
export class Spinning extends Error {}

/** With any of these, an input is turned away and nothing has changed. */
const REFUSALS = [
  "INVALID_REQUEST",
  "NOT_FOUND",
  "FORBIDDEN",
  "CONFLICT",
  "THREAD_BUSY",
  "TOO_MANY_REQUESTS",
];

const silent = { debug() {}, info() {}, warn() {}, error() {} };

/** One thread on a real engine, which does nothing until it is let. */
export class Stage {
  readonly workflow: Workflow;
  readonly venue: Venue;
  readonly ref: ThreadRef;
  readonly quiet: Quiet;
  readonly clock: SteppedClock;
  engine!: Engine;
  /** The root thread, and then its children. */
  threads: Thread[] = [];
  /** What has gone wrong since the judge last looked: in a run of a thread, or with no run, in taking an input. */
  readonly troubles: (Sight | { refusal: unknown })[] = [];
  /** The invocations whose `reconcile` fails each time, until an operator has had a look. */
  readonly outOfReach: Set<string> = new Set();
  transitions = 0;
  crashes = 0;
  readonly #store: Store;
  readonly #calls: Calls;
  readonly #sights = new Map<string, Sight>();
  readonly #paths = new Map<string, string>();
  #runs: DirectedRun[] = [];
  #ids = 0;
  #limit = MAX_TRANSITIONS;

  constructor(workflow: Workflow, venue: Venue) {
    const { roles } = workflow.options.access ?? {};
    const { identity = { user: "owner", roles }, threadId = "explored", store } = venue.options;
    this.workflow = workflow;
    this.venue = venue;
    this.ref = { workflow: workflow.name, identity, threadId };
    this.quiet = new Quiet(venue.patience);
    this.clock = new SteppedClock(() => this.quiet.stir());
    this.#calls = new Calls(this.quiet);
    this.#store = store ?? memoryStore();
  }

  get owner(): Identity {
    return this.ref.identity;
  }

  /** In an order that does not depend on which thread was quicker. */
  get calls(): Call[] {
    const where = ({ thread, place }: Call): string => `${this.pathOf(thread)}/${place}`;
    return [...this.#calls.open].sort((a, b) => (where(a) < where(b) ? -1 : where(a) > where(b) ? 1 : 0));
  }

  pathOf(thread: ThreadKey | undefined): string {
    return this.#paths.get(thread?.threadId ?? "") ?? "";
  }

  /** How an operator names one of the threads. */
  forOperator({ workflow, threadId, user }: ThreadKey): ThreadRef {
    const identity: Identity = { user: "operator", tenant: this.owner.tenant, privilege: "operator" };
    return { workflow, threadId, user, identity };
  }

  newId = (): string => `${this.ref.threadId}-${++this.#ids}`;

  async open(): Promise<void> {
    const { venue, workflow } = this;
    const queues = venue.queues ?? queuesNamedBy(withChildren([workflow]));
    const director: Director = {
      isChecked: venue.queues !== undefined,
      onRun: (run) => void this.#runs.push(run),
      attempt: (attempt) =>
        attempt.step === "reconcile" && this.outOfReach.has(attempt.id)
          ? Promise.reject(injected())
          : this.#calls.attempt(attempt),
      onTransition: (machine, taken) => {
        if (++this.transitions > this.#limit) throw new Spinning();
        venue.onTransition?.(machine, taken);
      },
      plain: (actor) => {
        if (actor.kind === "promise") return this.#calls.promise(actor);
        if (venue.options.standIns)
          venue.notes.add(
            `"${actor.name}" is a callback or an observable. It was not started, so it sent nothing.`,
          );
        else actor.run();
        return undefined;
      },
    };
    const options: EngineOptions & { [DIRECTOR]: Director } = {
      workflows: [workflow],
      store: this.#store,
      clock: this.clock,
      newId: this.newId,
      logger: silent,
      keepOpenMs: 0,
      rateLimit: false,
      queues,
      [DIRECTOR]: director,
    };
    this.engine = await createEngine(options);
    venue.queues = queues;
  }

  /** Ends every run with no further commit, as the death of the process would. */
  close(): Promise<void> {
    return this.engine.close({ runsMs: 0, effectsMs: 0 });
  }

  async crash(): Promise<void> {
    this.crashes++;
    await this.close();
    this.#runs = [];
    this.#calls.open.clear();
    await this.open();
    await this.settle();
  }

  /** Gives the engine an input, and lets it settle. Resolves with its reason, if it has turned the input away. */
  async give(input: () => Promise<unknown>): Promise<string | undefined> {
    let refusal: string | undefined;
    const release = this.quiet.hold(CALLBACK);
    void input()
      .catch((error: unknown) => {
        if (WaystateError.is(error) && REFUSALS.includes(error.code)) refusal = error.message;
        else this.troubles.push({ refusal: error });
      })
      .finally(release);
    await this.settle();
    return refusal;
  }

  /** Moves the clock to `time` or its next timer, whichever is first. */
  async advance(time: number): Promise<void> {
    const { clock } = this;
    clock.time = Math.max(clock.time, Math.ceil(Math.min(time, clock.next?.time ?? time)));
    await this.settle();
  }

  /** Lets the engine do all that it can, and looks at the result. */
  async settle(): Promise<void> {
    this.#limit = this.transitions + MAX_TRANSITIONS;
    this.clock.fire();
    do await this.quiet.reached(() => this.#runs.some((run) => run.phase() === "moving"));
    while (this.clock.fire());

    for (const run of this.#runs) {
      const sight = run.sight();
      this.#sights.set(sight.key.threadId, sight);
      if (sight.fault) this.troubles.push(sight);
    }
    this.#runs = this.#runs.filter((run) => run.phase() !== "over");
    this.threads = this.#family(this.ref.threadId, "");
  }

  #family(threadId: string, path: string): Thread[] {
    const sight = this.#sights.get(threadId);
    if (!sight) return [];
    this.#paths.set(threadId, path);
    const isLive = this.#runs.some(({ key }) => key.threadId === threadId);
    const children = sight.children.flatMap((child) =>
      this.#family(child.threadId, `${path}/${child.place}`),
    );
    return [{ path, isLive, ...sight }, ...children];
  }
}
