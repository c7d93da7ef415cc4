import { agent, approval, EffectRefusedError, task, tool, WaystateError, workflow } from "@waystate/core";
import { assign, setup } from "xstate";
import { z } from "zod";

const Payment = z.object({ ref: z.string(), amount: z.number().positive() });
const BANK_LIMIT = 1000;

/**
 * A task and a tool that pay an invoice once, on a yes, and with no operator. The bank makes every payment that it is
 * sent, whatever its key, so only the engine stands between a crash or a rival and a second payment.
 */
export function invoiceWorkflows(world) {
  const payment = {
    input: Payment,
    key: ({ ref }) => ref,
    once: true,
    async run({ input, threadId, idempotencyKey: key }) {
      await world.delay();
      world.point("before an invoice is paid");
      if (input.amount > BANK_LIMIT) throw new EffectRefusedError("The bank has refused it.");
      world.record({ type: "payment", threadId, key, ...input });
      world.point("after an invoice is paid");
      await world.delay();
      return "paid";
    },
    async reconcile({ threadId, idempotencyKey: key }) {
      const status = world.hasPaid(key) ? "done" : "absent";
      world.record({ type: "reconciled", threadId, status });
      world.point("during a reconcile");
      await world.delay();
      return status === "done" ? { status, output: "paid" } : { status };
    },
  };
  return [invoice(payment), clerk(payment)];
}

/** It does not route an unknown outcome, so one would hold the thread. */
function invoice(payment) {
  const review = approval({ data: Payment, editable: ["amount"] });
  const on = (code, target) => ({ guard: ({ event }) => WaystateError.is(event.error, code), target });
  const machine = setup({
    actors: { review, payByTask: task({ ...payment, approvedBy: review }) },
  }).createMachine({
    id: "invoice",
    context: ({ input }) => input,
    initial: "reviewing",
    states: {
      reviewing: {
        invoke: {
          src: "review",
          input: ({ context }) => ({ ref: context.invoice, amount: 50 }),
          onDone: { target: "paying", actions: assign({ payment: ({ event }) => event.output.data }) },
          onError: "declined",
        },
      },
      paying: {
        invoke: {
          src: "payByTask",
          input: ({ context }) => context.payment,
          onDone: "paid",
          onError: [on("ALREADY_DONE", "duplicate"), on("EFFECT_REFUSED", "refused")],
        },
      },
      paid: { type: "final" },
      duplicate: { type: "final" },
      refused: { type: "final" },
      declined: { type: "final" },
    },
  });
  return workflow(machine, { input: z.object({ invoice: z.string() }) });
}

/** Its model pays the invoice that the user's message names, and then repeats the tool's result. */
function clerk(payment) {
  const model = {
    provider: "test",
    name: "test",
    async *stream({ messages }) {
      const said = (who) => messages.find(({ role }) => role === who)?.content;
      if (said("tool")) return yield { type: "text", text: said("tool") };
      yield { type: "tool-call", call: 0, name: "payByTool" };
      yield { type: "tool-arguments", call: 0, text: JSON.stringify({ ref: said("user"), amount: 50 }) };
    },
  };
  const payByTool = tool({ ...payment, description: "Pay", needsApproval: true, editable: ["amount"] });
  return workflow(agent({ name: "clerk", model, tools: { payByTool } }));
}
