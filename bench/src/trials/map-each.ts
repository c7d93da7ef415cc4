import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { EventType } from "@ag-ui/core";
import { agent, createEngine, task, tool, workflow } from "@waystate/core";
import { mapEach } from "@waystate/patterns";
import { sqlite } from "@waystate/sqlite";
import Database from "better-sqlite3";
import { z } from "zod";
import { costOf } from "../measure.js";
import { echoModel } from "./echo-model.js";
import type { Place, Sample, Trial } from "./trial.js";

/** Each size works through this many items, so that both have the same share of collections and of noise. */
const ITEMS = 1000;

const echo = tool({
  description: "Echo",
  input: z.object({ text: z.string() }),
  run: ({ input }) => input.text,
});
const WORKERS = {
  task: task({ input: z.string(), run: ({ input }) => input }),
  agent: agent({ name: "worker", model: echoModel }),
  tool: agent({ name: "worker", model: echoModel, tools: { echo } }),
};

/** What one run over a list costs, in time and in the pages that it adds to the file. */
export async function open({ path, worker }: Place & { worker: keyof typeof WORKERS }): Promise<Trial> {
  const batch = workflow(mapEach({ name: "batch", agent: WORKERS[worker] }));
  const engine = await createEngine({ workflows: [batch], store: sqlite(path, { synchronous: "normal" }) });
  const db = new Database(path, { readonly: true });
  const read = (pragma: string): number => db.pragma(pragma, { simple: true }) as number;
  const used = (): number => (read("page_count") - read("freelist_count")) * read("page_size");

  async function run(items: string[]): Promise<void> {
    const ids = { threadId: randomUUID(), runId: randomUUID() };
    const input = { ...ids, protocolVersion: "1.0", messages: [], forwardedProps: { input: items } };
    let result: unknown;
    for await (const event of engine.run({ workflow: batch, identity: { user: "user-1" }, input }))
      if (event.type === EventType.RUN_FINISHED) result = event.result;
    assert.deepEqual(
      result,
      items.map((output) => ({ output })),
    );
  }

  async function over(count: number): Promise<Sample> {
    const items = Array.from({ length: count }, (_, index) => `Item ${index}`.padEnd(200, "."));
    const [runs, before] = [ITEMS / count, used()];
    const { time, cpu } = await costOf(runs, () => run(items));
    return { [`time ${count}`]: time, [`cpu ${count}`]: cpu, [`stored ${count}`]: (used() - before) / runs };
  }

  await over(100);
  return {
    sample: async () => ({ ...(await over(100)), ...(await over(1000)) }),
    async close() {
      db.close();
      await engine.close();
    },
  };
}
