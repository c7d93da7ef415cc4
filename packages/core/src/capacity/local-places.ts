import type { Clock } from "../base/index.js";
import type { QueueLimits, Replicas } from "../contracts/index.js";
import { Tally } from "./owner.js";

export type Place = NonNullable<Replicas["place"]>;

/** The places of an engine's queues, where no other engine shares them. */
export function localPlaces(clock: Clock): Place {
  const queues = new Map<string, LocalQueue>();
  return ({ queue: name, tenant, limits }, signal) => {
    const queue = queues.get(name) ?? new LocalQueue(limits, clock);
    queues.set(name, queue);
    return queue.enter(tenant, signal);
  };
}

class LocalQueue {
  readonly #limits: QueueLimits;
  readonly #clock: Clock;
  /** The oldest first. */
  readonly #requests = new Set<{ tenant: string; grant: () => void }>();
  readonly #tenants = new Tally();
  /** When each of the latest starts was, as a ring of as many as the rate allows. */
  readonly #starts: number[] = [];
  #oldest = 0;
  #running = 0;
  #cancelTimer: (() => void) | undefined;

  constructor(limits: QueueLimits, clock: Clock) {
    this.#limits = limits;
    this.#clock = clock;
  }

  enter(tenant: string, signal: AbortSignal): Promise<() => void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const leave = (): void => {
        this.#requests.delete(request);
        this.#serve();
        reject(signal.reason);
      };
      const giveBack = (): void => {
        this.#count(tenant, -1);
        this.#serve();
      };
      const request = {
        tenant,
        grant: () => (signal.removeEventListener("abort", leave), resolve(giveBack)),
      };
      signal.addEventListener("abort", leave);
      this.#requests.add(request);
      this.#serve();
    });
  }

  #serve(): void {
    const { concurrency = Infinity, perTenant = Infinity, rate } = this.#limits;
    this.#cancelTimer?.();
    for (const request of this.#requests) {
      if (this.#running >= concurrency) return;
      if (this.#tenants.of(request.tenant) >= perTenant) continue;
      if (rate) {
        const opensAt = (this.#starts[this.#oldest] ?? -Infinity) + rate.perMs;
        if (opensAt > this.#clock.now())
          return void (this.#cancelTimer = this.#clock.at(opensAt, () => this.#serve(), "turn"));
        this.#starts[this.#oldest] = this.#clock.now();
        this.#oldest = (this.#oldest + 1) % rate.limit;
      }
      this.#requests.delete(request);
      this.#count(request.tenant, 1);
      request.grant();
    }
  }

  #count(tenant: string, change: number): void {
    this.#running += change;
    this.#tenants.add(tenant, change);
  }
}
