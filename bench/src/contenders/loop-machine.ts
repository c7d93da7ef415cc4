import { type AnyActorLogic, type AnyStateMachine, assign, setup } from "xstate";
import type { Item } from "./contender.js";

export interface LoopContext {
  count: number;
  items: Item[];
}

/** Invokes `step` with the counter, and takes its output for the new counter, until that is `steps`. */
export function loopMachine(step: AnyActorLogic, steps: number): AnyStateMachine {
  return setup({
    types: { context: {} as LoopContext, input: {} as { items: Item[] } },
    actors: { step },
  }).createMachine({
    id: "loop",
    context: ({ input }) => ({ count: 0, items: input.items }),
    initial: "working",
    states: {
      working: {
        invoke: {
          src: "step",
          input: ({ context }: { context: LoopContext }) => context.count,
          onDone: [
            {
              guard: ({ event }) => event.output < steps,
              target: "working",
              reenter: true,
              actions: assign({ count: ({ event }) => event.output }),
            },
            { target: "done", actions: assign({ count: ({ event }) => event.output }) },
          ],
        },
      },
      done: { type: "final" },
    },
    output: ({ context }) => context.items.length,
  });
}
