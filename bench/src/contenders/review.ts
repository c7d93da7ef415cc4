import assert from "node:assert/strict";
import { EventType, type RunFinishedEvent } from "@ag-ui/core";
import { approval, type Engine, type RunOptions, workflow, type Workflow } from "@waystate/core";
import { assign, setup } from "xstate";
import { z } from "zod";

export const IDENTITY = { user: "user-1" };

const DAY_MS = 86_400_000;

/** Asks for a yes to an amount, with a deadline, and ends with the amount that was approved. */
export const review: Workflow = workflow(
  setup({
    types: { context: {} as { amount: number; approved: number }, input: {} as { amount: number } },
    actors: { ask: approval<number>() },
  }).createMachine({
    id: "review",
    context: ({ input }) => ({ amount: input.amount, approved: 0 }),
    initial: "asking",
    states: {
      asking: {
        invoke: {
          src: "ask",
          input: ({ context }) => context.amount,
          onDone: { target: "done", actions: assign({ approved: ({ event }) => event.output.data }) },
          onError: "done",
        },
        after: { [DAY_MS]: "done" },
      },
      done: { type: "final" },
    },
    output: ({ context }) => context.approved,
  }),
  { input: z.object({ amount: z.number() }) },
);

/** Starts a thread of {@link review}, and returns the id of its interrupt. */
export async function pause(engine: Engine, threadId: string, amount: number): Promise<string> {
  const { outcome } = await finish(engine, {
    threadId,
    runId: "1",
    messages: [],
    forwardedProps: { input: { amount } },
  });
  assert(outcome?.type === "interrupt" && outcome.interrupts[0]);
  return outcome.interrupts[0].id;
}

/** Says yes, and returns the thread's result. */
export async function resume(engine: Engine, threadId: string, interruptId: string): Promise<unknown> {
  const yes = { interruptId, status: "resolved" as const, payload: { approved: true } };
  return (await finish(engine, { threadId, runId: "2", messages: [], resume: [yes] })).result;
}

async function finish(engine: Engine, input: RunOptions["input"]): Promise<RunFinishedEvent> {
  let last;
  for await (const event of engine.run({
    workflow: review,
    identity: IDENTITY,
    input: { ...input, protocolVersion: "1.0" },
  }))
    last = event;
  assert(last?.type === EventType.RUN_FINISHED);
  return last;
}
