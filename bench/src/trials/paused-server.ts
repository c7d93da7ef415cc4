import assert from "node:assert/strict";
import { createEngine } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { IDENTITY, resume, review } from "../contenders/review.js";
import { costOf, memoryInUse } from "../measure.js";
import type { Trial } from "./trial.js";

export interface Paused {
  threadId: string;
  interruptId: string;
  amount: number;
}

/** Starts an engine on a file of paused threads, reads the inbox, and resumes those that are `chosen`. */
export async function open({ path, chosen }: { path: string; chosen: Paused[] }): Promise<Trial> {
  const start = performance.now();
  const engine = await createEngine({ workflows: [review], store: sqlite(path, { synchronous: "normal" }) });
  const startUp = (performance.now() - start) * 1000;

  return {
    async sample() {
      let cursor: string | undefined;
      const inbox = await costOf(100, async () => {
        const page = await engine.inbox.list({ identity: IDENTITY, cursor });
        assert.equal(page.items.length, 50);
        cursor = page.next;
      });
      const resumed = await costOf(chosen.length, async () => {
        const { threadId, interruptId, amount } = chosen.pop() as Paused;
        assert.equal(await resume(engine, threadId, interruptId), amount);
      });
      const { resident } = await memoryInUse();
      return { resident, "start-up": startUp, resume: resumed.time, inbox: inbox.time };
    },
    close: () => engine.close(),
  };
}
