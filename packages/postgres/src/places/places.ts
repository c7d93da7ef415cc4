import type { Replicas } from "@waystate/core";
import type { Sql } from "../database.js";
import { digest } from "../digest.js";
import type { Replica } from "../replica.js";
import { Queue } from "./queue.js";

type Request = Parameters<Required<Replicas>["place"]>[0];

/**
 * The places of queues, for all replicas together. They are no jobs: pg-boss gives a job to any replica, while a call
 * must start where its run is. It also bounds only each group, not a whole queue, and its throttle drops what is too much.
 */
export class Places {
  readonly #replica: Replica;
  /** A report is also a heartbeat, so it does not wait for the pool. */
  readonly #sql: Sql;
  readonly #listens: boolean;
  readonly #queues = new Map<string, Queue>();

  constructor(replica: Replica, listens: boolean) {
    this.#replica = replica;
    this.#sql = replica.db.apart();
    this.#listens = listens;
  }

  place({ queue: name, tenant, limits }: Request, signal: AbortSignal): Promise<() => void> {
    const id = digest(name);
    const queue = this.#queues.get(id) ?? new Queue(this.#replica, this.#sql, id, this.#listens);
    this.#queues.set(id, queue);
    return queue.place(digest(tenant), limits, signal);
  }

  /** Another replica has granted a place here, in the queue with this digest. */
  hurry(id: string): void {
    this.#queues.get(id)?.hurry();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#queues.values()].map((queue) => queue.close()));
  }
}
