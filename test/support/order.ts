import { workflow } from "@waystate/core";
import { createMachine } from "xstate";
import { z } from "zod";

const Order = z.object({ vendor: z.string().min(1), amount: z.number().positive() });
type Order = z.infer<typeof Order>;

/** A workflow with no conversation: it starts from its input, and moves by events. `heard` lists those. */
export function order() {
  const heard: unknown[] = [];
  const actions = ({ event }: { event: unknown }) => void heard.push(event);
  const machine = createMachine({
    types: {} as { input: Order; context: Order },
    id: "order",
    description: "Follows an order until it is delivered.",
    context: ({ input }) => input,
    initial: "open",
    states: {
      open: { on: { note: { actions }, deliver: { target: "delivered", actions } } },
      delivered: { type: "final" },
    },
  });
  const flow = workflow(machine, {
    input: Order,
    events: {
      deliver: z.strictObject({ boxes: z.number().min(1, "Deliver at least one box") }),
      note: z.object({ text: z.string() }),
    },
    title: ({ vendor, amount }) => `${vendor}, ${amount}`,
    index: ({ vendor, amount }) => ({ vendor, amount }),
    readers: { roles: ["auditor"] },
  });
  return { flow, heard };
}
