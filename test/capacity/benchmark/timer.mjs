import { setTimeout as sleep } from "node:timers/promises";
import { task, workflow } from "@waystate/core";
import { setup } from "xstate";
import { z } from "zod";

/** Waits until its input's `dueAt`, and then runs a task of 200 ms. */
export function timer(onFired, clock = Date) {
  const machine = setup({
    actors: { work: task({ idempotent: true, run: () => sleep(200).then(onFired) }) },
    delays: { due: ({ context }) => context.dueAt - clock.now() },
  }).createMachine({
    id: "timer",
    context: ({ input }) => ({ dueAt: input.dueAt }),
    initial: "waiting",
    states: {
      waiting: { after: { due: "working" } },
      working: { invoke: { src: "work", onDone: "end" } },
      end: { type: "final" },
    },
  });
  return workflow(machine, { input: z.object({ dueAt: z.number() }) });
}
