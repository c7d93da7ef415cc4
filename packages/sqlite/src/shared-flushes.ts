import { setImmediate as nextRound } from "node:timers/promises";
import type { Commit } from "@waystate/core";
import { isTransient } from "./busy.js";

/** A group is written once it has this many commits, or has gathered for this long. */
const [MOST_COMMITS, GATHER_MS] = [64, 2];
/** The engine lets one step go in each round of the event loop, so two rounds with no commit show that none is on its way. */
const IDLE_ROUNDS = 2;
/** Beside the writing of a larger commit, a flush hardly counts. */
const MOST_BYTES = 65_536;

interface Waiting {
  commit: Commit;
  resolve: (written: Promise<void>) => void;
}

/** Writes the commits that wait for the disk at about the same time in one transaction, and so with one flush. */
export class SharedFlushes {
  readonly #write: (commits: Commit[]) => Promise<void>;
  readonly #unwritten = new Set<Promise<void>>();
  #gathering: Waiting[] | undefined;

  /** `write` takes all of its commits, or none. */
  constructor(write: (commits: Commit[]) => Promise<void>) {
    this.#write = write;
  }

  commit(commit: Commit): Promise<void> {
    if (sizeOf(commit) > MOST_BYTES) return this.#write([commit]);
    return new Promise((resolve) => {
      if (this.#gathering && this.#gathering.length < MOST_COMMITS)
        return void this.#gathering.push({ commit, resolve });
      const written = this.#gather((this.#gathering = [{ commit, resolve }])).then(
        () => void this.#unwritten.delete(written),
      );
      this.#unwritten.add(written);
    });
  }

  /** Resolves once no commit waits. */
  async settled(): Promise<void> {
    while (this.#unwritten.size > 0) await Promise.all(this.#unwritten);
  }

  async #gather(group: Waiting[]): Promise<void> {
    const until = performance.now() + GATHER_MS;
    for (let idle = 0; idle < IDLE_ROUNDS && group.length < MOST_COMMITS && performance.now() < until;) {
      const { length } = group;
      await nextRound();
      idle = group.length > length ? 0 : idle + 1;
    }
    if (this.#gathering === group) this.#gathering = undefined;
    await this.#settle(group);
  }

  async #settle(group: Waiting[]): Promise<void> {
    const written = this.#write(group.map(({ commit }) => commit));
    // After a passing failure the group may be stored all the same, and a second try would look like a lost thread.
    const isSomebodysFault = await written.then(
      () => false,
      (error: unknown) => group.length > 1 && !isTransient(error),
    );
    if (isSomebodysFault) await Promise.all(group.map((one) => this.#settle([one])));
    else for (const { resolve } of group) resolve(written);
  }
}

function sizeOf({ checkpoint, log, messages, attachments = [] }: Commit): number {
  let bytes = checkpoint.json.length + log.length;
  for (const { json } of messages) bytes += json.length;
  for (const { data = "" } of attachments) bytes += data.length;
  return bytes;
}
