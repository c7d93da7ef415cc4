import assert from "node:assert/strict";
import { Mastra } from "@mastra/core";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { LibSQLStore } from "@mastra/libsql";
import { z } from "zod";
import type { Contender, Item, Settings } from "./contender.js";

const Counter = z.object({ count: z.number(), seen: z.number().optional() });
const State = z.object({ items: z.custom<Item[]>() });
const Amount = z.object({ amount: z.number() });

/** `"v2"` is Mastra's experimental storage, which writes only what changed. Its store sets WAL and NORMAL itself. */
export async function open({ path, variant, steps }: Settings): Promise<Contender> {
  const options = { validateInputs: false, storageVersion: variant === "v2" ? 2 : 1 } as const;

  // The items are workflow state, so that only the counter is passed on, stored and streamed as a step's result.
  const raise = createStep({
    id: "step",
    inputSchema: Counter,
    outputSchema: Counter,
    stateSchema: State,
    execute: async (step) => ({
      count: step.inputData.count + 1,
      ...(step.inputData.count + 1 === steps && { seen: (await step.getState()).items.length }),
    }),
  });
  const loop = createWorkflow({
    id: "loop",
    inputSchema: Counter,
    outputSchema: Counter,
    stateSchema: State,
    options,
  })
    .dountil(raise, async ({ inputData }) => inputData.count === steps)
    .commit();

  const ask = createStep({
    id: "ask",
    inputSchema: Amount,
    outputSchema: Amount,
    suspendSchema: Amount,
    resumeSchema: z.object({ approved: z.boolean() }),
    execute: async ({ inputData, resumeData, suspend }) =>
      resumeData ? { amount: resumeData.approved ? inputData.amount : 0 } : suspend(inputData),
  });
  const review = createWorkflow({ id: "review", inputSchema: Amount, outputSchema: Amount, options })
    .then(ask)
    .commit();

  const storage = new LibSQLStore({ id: "bench", url: `file:${path}` });
  const mastra = new Mastra({ workflows: { loop, review }, storage, logger: false });
  await storage.init();

  return {
    async loop(items) {
      const run = await mastra.getWorkflow("loop").createRun();
      const stream = run.stream({ inputData: { count: 0 }, initialState: { items } });
      const counts: number[] = [];
      for await (const event of stream.fullStream)
        if (event.type === "workflow-step-result") counts.push(event.payload.output?.count as number);
      const ending = await stream.result;
      assert(ending.status === "success");
      return { counts, items: ending.result.seen ?? -1 };
    },
    async pauseAndResume(amount) {
      const run = await mastra.getWorkflow("review").createRun();
      const first = run.stream({ inputData: { amount } });
      for await (const _ of first.fullStream);
      assert.equal((await first.result).status, "suspended");
      const second = run.resumeStream({ step: "ask", resumeData: { approved: true } });
      for await (const _ of second.fullStream);
      const ending = await second.result;
      return ending.status === "success" && ending.result.amount;
    },
    close: () => storage.close(),
  };
}
