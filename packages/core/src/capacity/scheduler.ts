import { setMaxListeners } from "node:events";
import type { Meter } from "@opentelemetry/api";
import { type Clock, type Identity, type Limits, ownerOf, WaystateError } from "../base/index.js";
import type { QueueLimits, Replicas } from "../contracts/index.js";
import type { Workflow } from "../workflow/index.js";
import { localPlaces } from "./local-places.js";
import { Memory } from "./memory.js";
import { Metrics } from "./metrics.js";
import { type Owner, Tally, userName } from "./owner.js";
import { Pacer } from "./pacer.js";
import { type QueuedCall, Queues } from "./queues.js";
import { rateLimiter } from "./rate-limit.js";
import { type Release, Slots } from "./slots.js";

const MAX_HOOKS = 100;
const MAX_WAITING_REQUESTS = 10_000;

/** A server's leave to handle one request. */
export interface Ticket {
  /** How many JSON values the body may have. */
  readonly maxValues: number;
  /** Counts the bytes of the body or the response against `maxMemoryBytes`. Throws if there is no room for them. */
  hold(part: "body" | "response", bytes: number): void;
  /** Gives the size of the body as it is parsed, in place of the room that was set aside. It throws as `hold` does. */
  parsed(bytes: number): void;
  /** Wait for this before and after parsing the body. It is late if the tenant has been holding the event loop. */
  turn(): Promise<void> | undefined;
  /** Counts a refusal of the server's own in the engine's metrics. */
  refused(error: unknown): void;
  /** Call it once the response has been sent, or given up. */
  end(): void;
}

interface Setting {
  clock: Clock;
  workflows: readonly Workflow[];
  queues: Record<string, QueueLimits>;
  replicas: Replicas | undefined;
  meter: Meter | undefined;
}

/**
 * Admits all of an engine's work. Whoever has asked for something is refused at once if there is no room, since they
 * can ask again. Work that nobody waits for waits its tenant's turn.
 */
export class Scheduler {
  readonly memory: Memory;
  readonly metrics: Metrics;
  readonly queues: Queues;
  readonly #limits: Required<Limits>;
  readonly #pacer = new Pacer();
  readonly #count: ((owner: Owner) => Promise<void>) | undefined;
  readonly #runs: Slots;
  readonly #background: Slots;
  readonly #hooks = new Slots(MAX_HOOKS);
  readonly #runsOfUsers = new Tally();
  /** Made once something has to wait. */
  #closing: AbortController | undefined;
  #isClosed = false;

  constructor(limits: Required<Limits>, { clock, workflows, queues, replicas, meter }: Setting) {
    this.queues = new Queues(queues, workflows, replicas?.place?.bind(replicas) ?? localPlaces(clock));
    this.#limits = limits;
    this.memory = new Memory(limits.maxMemoryBytes, this.#pacer);
    this.metrics = new Metrics(() => this.memory.held, meter);
    this.#count = limits.rateLimit ? rateLimiter(limits.rateLimit) : undefined;
    this.#runs = new Slots(limits.maxRuns);
    this.#background = new Slots(limits.maxBackgroundRuns);
  }

  /** For a request that a server has authenticated, before its body is read. */
  async request(identity: Identity): Promise<Ticket> {
    const owner = ownerOf(identity);
    if (identity.privilege !== "all") await this.#count?.(owner);
    if (this.#pacer.waitingRequests(owner) >= MAX_WAITING_REQUESTS)
      throw new WaystateError(
        "OVERLOADED",
        `${MAX_WAITING_REQUESTS} requests of your tenant are waiting their turn. Try again shortly.`,
      );
    const turn = this.#pacer.request(owner);
    if (turn) await this.metrics.waitsIn("(requests)", turn);
    const footprint = this.memory.footprint(owner);
    return {
      maxValues: this.#limits.maxValues,
      hold: (part, bytes) => footprint.hold(part, bytes),
      parsed: (bytes) => (footprint.hold("body", bytes), this.#pacer.grew(owner, bytes)),
      turn: () => this.turn(owner)?.then(() => footprint.turn()) ?? footprint.turn(),
      refused: (error) => this.metrics.refused(error),
      end: () => footprint.end(),
    };
  }

  /** For work that can pause with no harm. Returns nothing if it may go on at once. */
  turn(owner: Owner): Promise<void> | undefined {
    return this.#pacer.step(owner);
  }

  /** Lets the event loop go round before a run's next step. */
  move(owner: Owner): Promise<void> {
    return this.#pacer.move(owner);
  }

  /** For a run that `caller` has asked for. The application's own calls are `trusted`, and have no share to exceed. */
  run(caller: Owner, { trusted = false } = {}): Release {
    const { maxRuns, maxRunsPerUser } = this.#limits;
    const user = userName(caller);
    if (!trusted && !this.#runs.isFull && this.#runsOfUsers.of(user) >= maxRunsPerUser)
      throw new WaystateError(
        "TOO_MANY_REQUESTS",
        `You are at the limit of ${maxRunsPerUser} runs at once (maxRunsPerUser).`,
      );
    const release = this.#runs.tryTake(caller.tenant);
    if (!release) {
      const whose = this.#runs.isFull
        ? "The server is at its limit"
        : "Your tenant is at its share of the limit";
      throw new WaystateError("OVERLOADED", `${whose} of ${maxRuns} runs (maxRuns). Try again shortly.`);
    }
    if (trusted) return release;
    this.#runsOfUsers.add(user, 1);
    return () => (this.#runsOfUsers.add(user, -1), release());
  }

  /** For a run that a timer, a recovery or a deploy starts. `onWait` is called if others must end first. */
  async backgroundRun(owner: Owner, onWait: () => void): Promise<Release> {
    const { tenant } = owner;
    await this.turn(owner);
    const take = (slots: Slots): Release | Promise<Release> =>
      slots.tryTake(tenant) ?? (onWait(), this.#wait("(background)", slots, tenant));
    const first = await take(this.#background);
    const second = await take(this.#runs);
    return () => (second(), first());
  }

  async hook(tenant: string, call: () => Promise<void>): Promise<void> {
    const release = this.#hooks.tryTake(tenant) ?? (await this.#wait("(hooks)", this.#hooks, tenant));
    await call().finally(release);
  }

  /** For an effect or a model call that names a queue. */
  place(queue: string, call: QueuedCall, signal: AbortSignal): Promise<Release> {
    return this.metrics.waitsIn(queue, this.queues.enter(queue, call, signal));
  }

  /** Turns away the background work that still waits. The store keeps it for the next start. */
  close(): void {
    this.#isClosed = true;
    this.#closing?.abort(stopping());
    this.#pacer.close();
    this.metrics.close();
  }

  #wait(name: string, slots: Slots, tenant: string): Promise<Release> {
    if (this.#isClosed) return Promise.reject(stopping());
    const { signal } = (this.#closing ??= new AbortController());
    setMaxListeners(0, signal);
    return this.metrics.waitsIn(name, slots.take(tenant, signal));
  }
}

function stopping(): WaystateError {
  return new WaystateError("ENGINE_CLOSED", "The server is stopping.");
}
