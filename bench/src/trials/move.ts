import assert from "node:assert/strict";
import { type Event, EventType } from "@ag-ui/core";
import { agent, approval, createEngine, type Engine, type RunOptions, task, workflow } from "@waystate/core";
import { importDump, postgres } from "@waystate/postgres";
import { dumpSqlite, sqlite } from "@waystate/sqlite";
import { setup } from "xstate";
import { z } from "zod";
import { IDENTITY } from "../contenders/review.js";
import { costOf } from "../measure.js";
import { echoModel } from "./echo-model.js";
import type { Place, Trial } from "./trial.js";

const THREADS = 3000;
/** One in so many of the moved threads is resumed, to show that they arrived whole. */
const CHECKED_EVERY = 100;

const refund = workflow(
  setup({
    actors: {
      chat: agent({ name: "chat", model: echoModel }),
      review: approval({ data: z.object({ amount: z.number() }) }),
      pay: task({ run: () => "paid" }),
    },
  }).createMachine({
    id: "refund",
    initial: "triaging",
    states: {
      triaging: { invoke: { src: "chat", onDone: "reviewing" } },
      reviewing: {
        invoke: { src: "review", input: { amount: 50 }, onDone: "paying", onError: "declined" },
        after: { 86_400_000: "declined" },
      },
      paying: { tags: "needs-approval", invoke: { src: "pay", onDone: "paid" } },
      paid: { type: "final", output: "paid" },
      declined: { type: "final", output: "declined" },
    },
    output: ({ event }) => event.output,
  }),
);

async function lastOf(engine: Engine, input: RunOptions["input"]): Promise<Event | undefined> {
  let last;
  const run = { workflow: refund, identity: IDENTITY, input: { ...input, protocolVersion: "1.0" } };
  for await (const event of engine.run(run)) last = event;
  return last;
}

/** Returns the id of each thread's interrupt. Each has a message and a reply of 500 bytes, and a deadline. */
async function pauseRefunds(path: string): Promise<string[]> {
  const engine = await createEngine({ workflows: [refund], store: sqlite(path, { synchronous: "normal" }) });
  const messages = [{ id: "1", role: "user" as const, content: "Refund me".padEnd(500, ".") }];
  const interrupts = [];
  for (let thread = 0; thread < THREADS; thread++) {
    const last = await lastOf(engine, { threadId: `${thread}`, runId: "1", messages });
    assert(last?.type === EventType.RUN_FINISHED && last.outcome?.type === "interrupt");
    interrupts.push(last.outcome.interrupts[0]?.id ?? "");
  }
  await engine.close();
  return interrupts;
}

/** How many paused refunds a second go from SQLite into a new schema, whose creation is part of the time. */
export async function open({ path, url }: Required<Place>): Promise<Trial> {
  const interrupts = await pauseRefunds(path);
  let moves = 0;
  return {
    async sample() {
      const schema = `move_${++moves}`;
      const { time } = await costOf(1, async () =>
        assert.equal((await importDump(dumpSqlite(path), url, { schema })).imported, THREADS),
      );
      const engine = await createEngine({ workflows: [refund], store: postgres(url, { schema }) });
      for (let thread = 0; thread < THREADS; thread += CHECKED_EVERY) {
        const interruptId = interrupts[thread] ?? "";
        const resume = [{ interruptId, status: "resolved" as const, payload: { approved: true } }];
        const last = await lastOf(engine, { threadId: `${thread}`, runId: "2", messages: [], resume });
        assert.equal(last?.type === EventType.RUN_FINISHED && last.result, "paid");
      }
      await engine.close();
      return { threads: (THREADS * 1e6) / time };
    },
    async close() {},
  };
}
