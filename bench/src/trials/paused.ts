import { createEngine } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { pause, review } from "../contenders/review.js";
import { openRemote } from "../remote.js";
import type { Paused } from "./paused-server.js";
import type { Place, Trial } from "./trial.js";

const RESUMED = 300;

/** Keeps that many threads paused in one file, and starts a new server on it for each sample. */
export async function open({ path, threads }: Place & { threads: number }): Promise<Trial> {
  let waiting: Paused[] = [];
  let created = 0;

  async function fill(): Promise<void> {
    const engine = await createEngine({
      workflows: [review],
      store: sqlite(path, { synchronous: "normal" }),
    });
    while (waiting.length < threads) {
      const [threadId, amount] = [crypto.randomUUID(), ++created];
      waiting.push({ threadId, amount, interruptId: await pause(engine, threadId, amount) });
    }
    await engine.close();
  }

  await fill();
  return {
    async sample() {
      // Old and new threads alike.
      const isChosen = (_: Paused, index: number): boolean => index % Math.floor(threads / RESUMED) === 0;
      const chosen = waiting.filter(isChosen).slice(0, RESUMED);
      const server = await openRemote<Trial>("trials/paused-server", { path, chosen }, ["sample"]);
      const sample = await server.sample();
      await server.close();
      const resumed = new Set(chosen);
      waiting = waiting.filter((thread) => !resumed.has(thread));
      await fill();
      return sample;
    },
    async close() {},
  };
}
