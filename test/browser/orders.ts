import { approval, task, workflow } from "@waystate/core";
import { setup } from "xstate";
import { z } from "zod";
import type { ServeOptions } from "../support/serve.js";
import { serveStudio } from "./studio-page.js";

const Order = z.object({ order: z.string(), amount: z.number(), reviewed: z.boolean().default(false) });
type Order = z.infer<typeof Order>;

/** A shop. `bank` and `stock` stand in its effects: the first holds a thread when it throws, and the second fails it. */
export async function serveOrders({
  bank = () => {},
  stock = () => {},
  ...options
}: ServeOptions & Partial<Record<"bank" | "stock", (order: string) => unknown>> = {}) {
  const machine = setup({
    types: { input: {} as Order, context: {} as Order },
    actors: {
      reserve: task({ input: Order, idempotent: true, run: ({ input }) => stock(input.order) }),
      review: approval({ approvers: { roles: ["finance"] } }),
      pay: task({ input: Order, queue: "bank", run: ({ input }) => bank(input.order) }),
    },
  }).createMachine({
    id: "order",
    context: ({ input }) => input,
    initial: "reserving",
    states: {
      reserving: {
        invoke: {
          src: "reserve",
          input: ({ context }) => context,
          onDone: [{ guard: ({ context }) => context.reviewed, target: "checks" }, { target: "paying" }],
        },
      },
      checks: {
        initial: "by.hand",
        states: { "by.hand": { invoke: { src: "review", onDone: "#paying", onError: "#paid" } } },
      },
      paying: { id: "paying", invoke: { src: "pay", input: ({ context }) => context, onDone: "paid" } },
      paid: { id: "paid", type: "final" },
    },
  });
  const flow = workflow(machine, {
    input: Order,
    title: ({ order }) => `Payment of order ${order}`,
    index: ({ order, amount }) => ({ order, amount }),
  });
  const served = await serveStudio([flow, ...(options.workflows ?? [])], {
    router: { operatorRole: "operator" },
    queues: { bank: {} },
    ...options,
  });
  const place = (order: number, { user = "customer", amount = 50, reviewed = false } = {}) =>
    served.engine.start({
      workflow: flow,
      identity: { user },
      threadId: `t${order}`,
      input: { order: String(order), amount, reviewed },
    });
  return Object.assign(served, { place });
}
