import { EventEmitter, once } from "node:events";
import type { Connection } from "./connection.js";

export interface PoolLimits {
  maxConnections: number;
  /** Absent to keep connections until the pool closes. */
  idleTimeoutMs?: number;
}

/** Which connection a call may use, and how to open it. */
export interface Route {
  key: string;
  open(): Connection;
}

export interface Lease {
  connection: Connection;
  release(): void;
}

interface Slot {
  key: string;
  connection: Connection;
  leases: number;
  /** Takes no more calls, and closes after those that it has. */
  retired: boolean;
  idleTimer?: NodeJS.Timeout;
}

/** Holds a bounded number of connections. Only `close()` ends one that is in use. */
export class ConnectionPool {
  readonly #limits: PoolLimits;
  /** Least recently used first. A slot counts until its connection has closed. */
  readonly #slots = new Set<Slot>();
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #closed = false;

  constructor(limits: PoolLimits) {
    this.#limits = limits;
  }

  /**
   * A connection that has just answered. Finding a dead one before the call is sent is what makes it
   * safe to reconnect: afterwards, nobody could tell whether the call had run.
   */
  async lease(route: Route, signal?: AbortSignal): Promise<Lease> {
    for (let retried = false; ; retried = true) {
      const { slot, reused } = await this.#take(route, signal);
      const { connection } = slot;
      try {
        await connection.ready;
      } catch (error) {
        this.#release(slot, { retire: true });
        throw error;
      }
      if (!reused || (await connection.isAlive())) return { connection, release: () => this.#release(slot) };
      this.#release(slot, { retire: true });
      if (retried) throw new Error("The MCP server does not answer.");
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#slots].map((slot) => this.#discard(slot)));
  }

  async #take(route: Route, signal?: AbortSignal): Promise<{ slot: Slot; reused: boolean }> {
    for (;;) {
      if (this.#closed) throw new Error("These MCP tools were closed.");
      const slots = [...this.#slots];
      const held = slots.find(({ key, retired }) => key === route.key && !retired);
      if (held || slots.length < this.#limits.maxConnections) {
        const slot = held ?? { key: route.key, connection: route.open(), leases: 0, retired: false };
        clearTimeout(slot.idleTimer);
        slot.leases++;
        this.#slots.delete(slot);
        this.#slots.add(slot);
        return { slot, reused: slot === held };
      }
      const unused = slots.filter(({ leases }) => leases === 0);
      if (unused[0] && !unused.some(({ retired }) => retired)) void this.#discard(unused[0]);
      await once(this.#changes, "change", { signal });
    }
  }

  #release(slot: Slot, { retire = false } = {}): void {
    slot.retired ||= retire;
    if (--slot.leases > 0) return;
    if (slot.retired) return void this.#discard(slot);
    const { idleTimeoutMs } = this.#limits;
    if (idleTimeoutMs !== undefined)
      slot.idleTimer = setTimeout(() => void this.#discard(slot), idleTimeoutMs).unref();
    this.#changes.emit("change");
  }

  async #discard(slot: Slot): Promise<void> {
    slot.retired = true;
    clearTimeout(slot.idleTimer);
    await slot.connection.close();
    this.#slots.delete(slot);
    this.#changes.emit("change");
  }
}
