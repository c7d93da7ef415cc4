import assert from "node:assert/strict";
import type { Commit, PageQuery, Store, ThreadKey } from "@waystate/core";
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
    log: `"log ${revision}"`,
    audit: [],
    notifications: [],
    messages: [],
    receipts: [],
    openInterrupts: [],
    closeInterrupts: [],
    flush: false,
    ...fields,
  };
}

export const LOST = { code: "THREAD_LOST" };

/** A page that holds all that a case writes. */
export const ALL = { limit: 1000 };

export function keyOf(threadId: string, fields: Partial<ThreadKey> = {}): ThreadKey {
  return { ...KEY, threadId, ...fields };
}

export function interruptOf(id: string, json = "1", audience = ["all"]): Commit["openInterrupts"][number] {
  return { id, json, audience };
}

/** Reads a listing to its end, `limit` rows at a time. */
export async function pagesOf<Row extends { cursor: number }>(
  limit: number,
  read: (page: PageQuery) => Promise<Row[]>,
): Promise<Row[][]> {
  const pages: Row[][] = [];
  for (
    let rows = await read({ limit });
    rows.length > 0;
    rows = await read({ limit, after: rows.at(-1)?.cursor })
  ) {
    assert.ok(
      rows.every(({ cursor }) => Number.isSafeInteger(cursor) && cursor > 0),
      "A cursor is a positive integer.",
    );
    assert.ok(pages.push(rows) < ALL.limit, "The listing never ends.");
  }
  return pages;
}

/** A store under test, with a host that records what it is asked to wake and to send. */
export class StoreRig {
  readonly store: Store;
  readonly clock: SimulatedClock = simulatedClock();
  /** The ids of the threads woken so far. */
  readonly woken: string[] = [];
  /** The notifications handed over so far. */
  readonly notified: string[] = [];
  /** The ids of the threads whose wake fails, and the notifications that do. */
  readonly failing = new Set<string>();

  constructor(store: Store) {
    this.store = store;
  }

  open(workflows = ["flow", "other"]): Promise<void> {
    return this.store.open({
      clock: this.clock,
      workflows,
      wake: (key) => this.#wake(key),
      notify: async (json) => {
        this.notified.push(json);
        if (this.failing.has(json)) throw new Error("This notification cannot be sent.");
      },
    });
  }

  async reopen(workflows?: string[]): Promise<void> {
    await this.store.close();
    await this.open(workflows);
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
