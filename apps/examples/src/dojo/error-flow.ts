import { agent, type Model, task, type WaystateEvent, type Workflow, workflow } from "@waystate/core";
import { setup } from "xstate";
import { z } from "zod";

const connect = task({
  input: z.object({ firstRun: z.string() }),
  readOnly: true,
  run({ input, runId }) {
    if (runId === input.firstRun) throw new Error("A simulated outage. Only the server's log shows this.");
  },
});

/** An unhandled error ends the run with a coded `RUN_ERROR`. A timer, or the next message, tries an idempotent step again. */
export function errorFlow(model: Model): Workflow {
  const machine = setup({
    types: { input: {} as string, context: {} as { firstRun: string }, events: {} as WaystateEvent },
    actors: {
      connect,
      assistant: agent({ name: "assistant", model, instructions: "Be helpful and brief." }),
    },
  }).createMachine({
    id: "error_flow",
    description:
      "Fails the first run of each thread, and recovers when the engine tries again a second later. Send any message.",
    context: ({ input }) => ({ firstRun: input }),
    initial: "connecting",
    states: {
      connecting: { invoke: { src: "connect", input: ({ context }) => context, onDone: "answering" } },
      answering: { invoke: { src: "assistant", onDone: "listening" } },
      listening: { on: { "user.message": "answering" } },
    },
  });
  return workflow(machine, { input: ({ runId }) => runId });
}
