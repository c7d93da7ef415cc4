import { setImmediate } from "node:timers";
import type pg from "pg";
import type { Database } from "../database.js";
import { textArray } from "../text-array.js";

/** One attempt at a commit, as the statement takes it. */
export interface Write {
  /** The digest of its thread's key. */
  key: string;
  json: string;
  checkpoint: string;
}

type Waiting = Write & { resolve(isWritten: boolean): void; reject(error: unknown): void };

const MOST_COMMITS = 32;
/** A larger commit goes alone. In characters. */
const LARGEST_SHARED = 64 * 1024;
/** While one batch waits for the disk, the server can work on another, and this process on the next. */
const AT_ONCE = 3;
/** Fewer commits wait for the batch that is under way, since a statement costs both ends as much as several of them. */
const FEWEST_BESIDE = 16;
/** After this long, commits no longer wait for the batches that are under way. */
const PATIENCE_MS = 20;

/**
 * Has the commits of different threads share a statement, and so a round trip and a flush. Nothing waits for company:
 * a batch is what has gathered in one turn of the event loop, or while earlier batches were under way.
 */
export class Batches {
  readonly #db: Database;
  readonly #statement: string;
  readonly #waiting: Waiting[] = [];
  #underWay = 0;
  #isScheduled = false;
  #impatience: NodeJS.Timeout | undefined;

  constructor(db: Database, statement: string) {
    this.#db = db;
    this.#statement = statement;
  }

  /** Resolves, once the write is on the disk, with `true`, or with `false` if its fence has refused it. */
  write(write: Write, { alone }: { alone: boolean }): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const waiting = { ...write, resolve, reject };
      if (alone || write.json.length + write.checkpoint.length > LARGEST_SHARED)
        return void this.#send([waiting]);
      this.#waiting.push(waiting);
      this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#isScheduled || this.#waiting.length === 0) return;
    this.#isScheduled = true;
    const depart = (): void => {
      this.#isScheduled = false;
      this.#depart({ isLate: false });
    };
    if (this.#underWay === 0) process.nextTick(depart);
    else setImmediate(depart);
  }

  get #hasRoom(): boolean {
    return this.#underWay === 0 || (this.#underWay < AT_ONCE && this.#waiting.length >= FEWEST_BESIDE);
  }

  #depart({ isLate }: { isLate: boolean }): void {
    while (this.#waiting.length > 0 && (isLate || this.#hasRoom)) {
      this.#underWay++;
      void this.#send(this.#waiting.splice(0, MOST_COMMITS)).then(() => {
        this.#underWay--;
        this.#schedule();
      });
    }
    if (this.#waiting.length > 0) {
      this.#impatience ??= setTimeout(() => this.#depart({ isLate: true }), PATIENCE_MS);
    } else {
      clearTimeout(this.#impatience);
      this.#impatience = undefined;
    }
  }

  async #send(batch: Waiting[]): Promise<void> {
    // All replicas lock threads in one order.
    batch.sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0));
    try {
      const [row] = await this.#db.call<{ outcomes: string }>(this.#statement, [
        `[${batch.map(({ json }) => json).join()}]`,
        textArray(batch.map(({ checkpoint }) => checkpoint)),
      ]);
      const { outcomes } = row as { outcomes: string };
      for (const [index, each] of batch.entries()) each.resolve(outcomes[index] !== "l");
    } catch (error) {
      const mayBeOnesFault = batch.length > 1 && isRolledBack(error);
      for (const each of batch) {
        if (mayBeOnesFault) void this.#send([each]);
        else each.reject(error);
      }
    }
  }
}

/**
 * After a broken link, a shutdown, or a fault of the server or of a proxy, the batch may have been written. The engine
 * must be told that, for each commit.
 */
function isRolledBack(error: unknown): boolean {
  const { severity, code = "" } = error as Partial<pg.DatabaseError>;
  return severity !== undefined && !/^(08|57P|58|XX)/.test(code);
}
