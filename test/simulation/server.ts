import { createHash } from "node:crypto";
import { setImmediate as turn } from "node:timers/promises";
import type { Engine, Store, Workflow } from "@waystate/core";
import { Time } from "./clock.js";
import type { Journal } from "./journal.js";
import type { Core } from "./versions.js";

const WRITES = ["commit", "claim", "freeClaim", "delete"];
const MAX_STORE_CALLS = 50_000;
const logger = { debug() {}, info() {}, warn() {}, error() {} };

export const never = () => new Promise<never>(() => {});

/** One process after another on the same store. A dead one never hears from the store or the clock again. */
export class Server {
  readonly time = new Time();
  /** The threads that have been written since this was last emptied. */
  readonly written = new Set<string>();
  engine!: Engine;
  /** Kills the process at a write, once `skips` have gone through. */
  trap?: { when: "before" | "after"; skips: number; only?: string };
  #process = { alive: false };
  #calls = 0;
  #ids = 0;
  readonly #core: Core;
  readonly #seed: number;
  readonly #journal: Journal;
  readonly #store: Store;

  constructor(core: Core, seed: number, journal: Journal) {
    this.#core = core;
    this.#seed = seed;
    this.#journal = journal;
    this.#store = core.memoryStore();
  }

  /** Its `alive` stays false once another has taken its place. */
  get process(): { readonly alive: boolean } {
    return this.#process;
  }

  async start(workflow: Workflow): Promise<void> {
    const process = (this.#process = { alive: true });
    this.time.dropTimers();
    this.engine = await this.#core.createEngine({
      workflows: [workflow],
      store: this.#storeOf(process),
      clock: this.time,
      newId: () =>
        createHash("sha256")
          .update(`${this.#seed}#${this.#ids++}`)
          .digest("hex")
          .slice(0, 12),
      keepOpenMs: 0,
      logger,
    });
    await this.settle();
  }

  kill(why: string): void {
    this.#process.alive = false;
    this.#journal.write(`  the process ends: ${why}`);
    this.#journal.count(why);
  }

  /** Resolves when nothing more happens without time or an input. The store's alarm rests a turn between threads. */
  async settle(): Promise<void> {
    for (let quiet = 0; quiet < 2;) {
      const before = this.#calls;
      await turn();
      quiet = this.#calls === before ? quiet + 1 : 0;
    }
    if (this.#calls > MAX_STORE_CALLS) throw new Error("The engine does not come to rest.");
  }

  #storeOf(process: { alive: boolean }): Store {
    const guarded =
      (method: string, call: (...args: unknown[]) => unknown) =>
      async (...args: [{ key?: { threadId?: string } }]) => {
        if (!process.alive || ++this.#calls > MAX_STORE_CALLS) return never();
        if (!WRITES.includes(method)) return call(...args);
        const { trap } = this;
        const springs = trap && (trap.only ?? method) === method && trap.skips-- === 0;
        if (springs) {
          this.trap = undefined;
          this.kill(`crash ${trap.when} a ${method}`);
          if (trap.when === "before") return never();
        }
        const threadId = args[0].key?.threadId;
        if (threadId) this.written.add(threadId);
        const result = await call(...args);
        return process.alive ? result : never();
      };
    return Object.fromEntries(
      Object.entries(this.#store).map(([name, value]) => [
        name,
        typeof value === "function" ? guarded(name, value) : value,
      ]),
    ) as unknown as Store;
  }
}
