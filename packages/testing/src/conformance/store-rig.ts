import type { Commit, Store, ThreadKey } from "@waystate/core";
import { type SimulatedClock, simulatedClock } from "../simulated-clock.js";

export const KEY: ThreadKey = { tenant: "acme", user: "u1", workflow: "flow", threadId: "t1" };

/** Text that stores tend to damage. As JSON, a NUL and a lone surrogate are escaped. */
export const AWKWARD = JSON.stringify("nul \0, half \ud800, quotes '\"`, slash \\, 😀, İ, \r\n, %_, $1; --");

export function commitOf(revision: number, fields: Partial<Commit> = {}): Commit {
  return {
    key: KEY,
    incarnation: "first",
    revision,
    at: revision,
    status: "waiting",
    checkpoint: { kind: revision === 1 ? "base" : "patch", json: `"${revision}"` },
    messages: [],
    receipts: [],
    openInterrupts: [],
    closeInterrupts: [],
    flush: false,
    ...fields,
  };
}

/** A store under test, with a host that records what it is asked to wake. */
export class StoreRig {
  readonly store: Store;
  readonly clock: SimulatedClock = simulatedClock();
  /** The ids of the threads woken so far. */
  readonly woken: string[] = [];
  /** The ids of the threads whose wake fails. */
  readonly failing = new Set<string>();

  constructor(store: Store) {
    this.store = store;
  }

  open(): Promise<void> {
    return this.store.open({
      clock: this.clock,
      workflows: ["flow", "other"],
      wake: (key) => this.#wake(key),
    });
  }

  async reopen(): Promise<void> {
    await this.store.close();
    await this.open();
  }

  /** Creates a thread that is to be woken in `ms`. */
  sleep(threadId: string, ms: number, workflow = KEY.workflow): Promise<void> {
    return this.store.commit(
      commitOf(1, { key: { ...KEY, workflow, threadId }, wakeAt: this.clock.now() + ms }),
    );
  }

  /** Like an engine, it commits when it is woken. */
  async #wake(key: ThreadKey): Promise<void> {
    this.woken.push(key.threadId);
    if (this.failing.has(key.threadId)) throw new Error("This thread cannot be woken.");
    const stored = await this.store.read(key);
    await this.store.commit(commitOf((stored?.revision ?? 0) + 1, { key }));
  }
}

export type Cases = Record<string, (rig: StoreRig) => Promise<void>>;
