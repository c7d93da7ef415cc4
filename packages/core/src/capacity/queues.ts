import { agentOf } from "../actors/index.js";
import { checkOptions, invalidOption, is, RATE, type Rules, WaystateError } from "../base/index.js";
import type { QueueLimits, ThreadKey } from "../contracts/index.js";
import { members } from "../statechart/index.js";
import type { Workflow } from "../workflow/index.js";
import type { Place } from "./local-places.js";
import { Tally } from "./owner.js";
import type { Release } from "./slots.js";

const LIMITS: Rules<QueueLimits> = { concurrency: is.count(1), perTenant: is.count(1), rate: RATE };

/** Every queue that these workflows name, with no bounds. */
export function queuesNamedBy(workflows: readonly Workflow[]): Record<string, QueueLimits> {
  const names = workflows
    .flatMap(({ machine }) => members(machine))
    .flatMap(({ traits }) => [traits.leaf, ...Object.values(agentOf(traits)?.tools ?? {})])
    .flatMap((user) => (user && "queue" in user ? (user.queue ?? []) : []));
  return Object.fromEntries(names.map((name) => [name, {}]));
}

/** An effect or a model call that waits for a place, since a time. */
export interface QueuedCall {
  key: ThreadKey;
  effect: string;
  since: number;
}

/** What one tenant has in one queue of one engine. `first` are those that have waited longest. */
export interface QueueLoad {
  name: string;
  running: number;
  waiting: number;
  first: QueuedCall[];
}

/** The calls of one tenant that wait for one queue, the oldest first. */
interface Line {
  waiters: Set<{ call: QueuedCall; grant: (release: Release) => void }>;
  emptied: AbortController;
}

/** An engine's named queues. Only the head of each tenant's line asks for a place, so tenants take turns. */
export class Queues {
  readonly limits: ReadonlyMap<string, QueueLimits>;
  readonly #place: Place;
  readonly #lines = new Map<string, Line>();
  /** By the names of the lines. */
  readonly #running = new Tally();

  constructor(limits: Record<string, QueueLimits>, workflows: readonly Workflow[], place: Place) {
    this.limits = new Map(Object.entries(limits));
    this.#place = place;
    for (const [name, given] of this.limits)
      checkOptions(`the queue "${name}"`, given, LIMITS, invalidOption);
    for (const name of Object.keys(queuesNamedBy(workflows))) this.#limitsOf(name);
  }

  /** Resolves once a call may start. It rejects when `signal` aborts, and for a queue that the engine lacks. */
  enter(queue: string, call: QueuedCall, signal: AbortSignal): Promise<Release> {
    const { tenant } = call.key;
    return new Promise((resolve, reject) => {
      const limits = this.#limitsOf(queue);
      const name = lineName(queue, tenant);
      const known = this.#lines.get(name);
      const line = known ?? { waiters: new Set(), emptied: new AbortController() };
      const quit = (): void => {
        signal.removeEventListener("abort", leave);
        line.waiters.delete(waiter);
        if (line.waiters.size > 0) return;
        this.#lines.delete(name);
        line.emptied.abort();
      };
      const leave = (): void => (quit(), reject(signal.reason));
      const grant = (release: Release): void => {
        quit();
        this.#running.add(name, 1);
        resolve(() => (this.#running.add(name, -1), release()));
      };
      const waiter = { call, grant };
      signal.addEventListener("abort", leave);
      line.waiters.add(waiter);
      this.#lines.set(name, line);
      if (!known) this.#serve(line, { queue, tenant, limits }).catch(() => {});
    });
  }

  loadOf(tenant: string, count: number): QueueLoad[] {
    return [...this.limits.keys()].map((name) => {
      const waiters = [...(this.#lines.get(lineName(name, tenant))?.waiters ?? [])];
      const first = waiters.slice(0, count).map(({ call }) => call);
      return { name, running: this.#running.of(lineName(name, tenant)), waiting: waiters.length, first };
    });
  }

  async #serve({ waiters, emptied }: Line, request: Parameters<Place>[0]): Promise<void> {
    while (waiters.size > 0) {
      const release = await this.#place(request, emptied.signal);
      const [head] = waiters;
      if (head) head.grant(release);
      else release();
    }
  }

  #limitsOf(queue: string): QueueLimits {
    const limits = this.limits.get(queue);
    if (limits) return limits;
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `There is no queue ${JSON.stringify(queue)}. Give createEngine its bounds, as in queues: { ${JSON.stringify(queue)}: { concurrency: 4 } }.`,
    );
  }
}

function lineName(queue: string, tenant: string): string {
  return `${queue}\0${tenant}`;
}
