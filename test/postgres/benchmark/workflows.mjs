import { agent, approval, say, task, workflow } from "@waystate/core";
import { setup } from "xstate";
import { z } from "zod";

const REPLY = "A sentence of the kind that a model writes, with nothing much in it. ".repeat(7);

/** `tell` reports, with the time, what happens inside a replica. */
export function workflows(tell) {
  /** Answers at once. Told to hold, it never ends its reply. */
  const model = {
    provider: "bench",
    name: "bench",
    async *stream({ messages }) {
      const { content } = messages.at(-1);
      yield { type: "text", text: REPLY };
      if (!content.startsWith("hold")) return;
      tell({ type: "holding", id: content });
      await new Promise(() => {});
    },
  };
  const chat = agent({ name: "chat", model });
  const Refund = z.object({ amount: z.number() });

  const refund = setup({
    actors: { chat, review: approval({ data: Refund }), pay: task({ run: () => "paid" }) },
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
      paid: { type: "final", entry: say("Your refund is on its way.") },
      declined: { type: "final" },
    },
  });

  const timer = setup({ delays: { due: ({ context }) => context.dueAt - Date.now() } }).createMachine({
    id: "timer",
    context: ({ input }) => input,
    initial: "waiting",
    states: {
      waiting: { after: { due: "done" } },
      done: {
        type: "final",
        entry: ({ context }) => tell({ type: "fired", id: context.dueAt, name: context.name }),
      },
    },
  });

  return [
    workflow(chat),
    workflow(refund),
    workflow(timer, { input: z.object({ dueAt: z.number(), name: z.string().optional() }) }),
  ];
}
