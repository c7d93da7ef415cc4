// Plain JavaScript, so that a server process can load it without a build.
import { agent, approval, OutcomeUnknownError, say, task, tool, workflow } from "@waystate/core";
import { assign, raise, setup } from "xstate";
import { z } from "zod";

const Payment = z.object({ ref: z.string(), amount: z.number().positive() });

/**
 * Three workflows that move money. Every call of the outside world goes to `world.record`, and
 * `world.delay` is awaited wherever a real call would take time.
 */
export function moneyWorkflows(world) {
  const call =
    (type) =>
    async ({ input, threadId, idempotencyKey: key }) => {
      await world.delay();
      world.record({ type, threadId, key, ...input });
      await world.delay();
      return "ok";
    };

  /** Calls the tools, and then reports their results. It keeps no state, so any process can continue it. */
  const model = (...calls) => ({
    provider: "test",
    name: "test",
    async *stream({ messages }) {
      const results = messages.filter(({ role }) => role === "tool").map(({ content }) => content);
      yield { type: "text", text: results.length > 0 ? "Results: " : "One moment. " };
      await world.delay();
      if (results.length > 0) return yield { type: "text", text: results.join(", ") };
      for (const [index, [name, args]] of calls.entries()) {
        yield { type: "tool-call", call: index, name };
        yield { type: "tool-arguments", call: index, text: JSON.stringify(args) };
      }
    },
  });

  const checker = (name) =>
    agent({
      name,
      model: model(["look", { ref: name }]),
      tools: {
        look: tool({
          description: "Look it up",
          input: z.object({ ref: z.string() }),
          idempotent: true,
          run: call("idempotent"),
        }),
      },
    });

  const actors = {
    policy: checker("policy"),
    fraud: checker("fraud"),
    review: approval({ data: Payment, editable: ["amount"] }),
    board: approval({ data: Payment, approvers: { roles: ["board"], count: 2 } }),
    pay: task({ input: Payment, run: call("payment") }),
    receipt: task({ idempotent: true, run: call("idempotent") }),
  };
  const desk = agent({
    name: "desk",
    model: model(["pay", { ref: "goods", amount: 30 }], ["pay", { ref: "postage", amount: 5 }]),
    tools: {
      pay: tool({
        description: "Pay",
        input: Payment,
        needsApproval: true,
        editable: true,
        run: call("payment"),
      }),
    },
  });
  return [refund(actors), workflow(desk), instalments(actors)];
}

/** Two agents in parallel, an approval with a deadline, a wait, and a payment whose unknown outcome it routes. */
function refund(actors) {
  const check = (src) => ({
    initial: "working",
    states: { working: { invoke: { src, input: "Check it", onDone: "done" } }, done: { type: "final" } },
  });
  const machine = setup({ actors, delays: { deadline: ({ context }) => context.deadlineMs } }).createMachine({
    id: "refund",
    context: ({ input }) => ({ deadlineMs: input.deadlineMs, payment: { ref: "refund", amount: 50 } }),
    initial: "checking",
    states: {
      checking: {
        type: "parallel",
        states: { policy: check("policy"), fraud: check("fraud") },
        onDone: "reviewing",
      },
      reviewing: {
        invoke: {
          src: "review",
          input: ({ context }) => context.payment,
          onDone: { target: "cooling", actions: assign({ payment: ({ event }) => event.output.data }) },
          onError: "declined",
        },
        after: { deadline: "expired" },
      },
      cooling: { after: { 30: "paying" } },
      paying: {
        tags: "needs-approval",
        invoke: {
          src: "pay",
          input: ({ context }) => context.payment,
          onDone: "confirming",
          onError: { guard: ({ event }) => event.error instanceof OutcomeUnknownError, target: "unknown" },
        },
      },
      confirming: { invoke: { src: "receipt", input: { ref: "receipt" }, onDone: "paid" } },
      paid: { type: "final", entry: say("Paid.") },
      unknown: { type: "final" },
      declined: { type: "final" },
      expired: { type: "final" },
    },
  });
  return workflow(machine, { input: z.object({ deadlineMs: z.number() }) });
}

/** Two approvers, two deposits from outside, and then three payments on timers. An unknown outcome holds it. */
function instalments(actors) {
  const add = (field) => assign({ [field]: ({ context, event }) => [...context[field], event.id] });
  const machine = setup({ actors }).createMachine({
    id: "instalments",
    context: { deposits: [], reminders: [], paid: 0 },
    on: { deposit: { actions: add("deposits") }, remind: { actions: add("reminders") } },
    initial: "reviewing",
    states: {
      reviewing: { invoke: { src: "board", input: { ref: "plan", amount: 10 }, onDone: "funding" } },
      funding: {
        always: { guard: ({ context }) => context.deposits.length >= 2, target: "resting" },
        exit: [70, 10, 40].map((delay) => raise({ type: "remind", id: delay }, { delay })),
      },
      resting: {
        after: { 30: [{ guard: ({ context }) => context.paid < 3, target: "paying" }, { target: "paid" }] },
      },
      paying: {
        invoke: {
          src: "pay",
          input: ({ context }) => ({ ref: `plan/${context.paid + 1}`, amount: 10 }),
          onDone: { target: "resting", actions: assign({ paid: ({ context }) => context.paid + 1 }) },
        },
      },
      paid: { type: "final" },
    },
  });
  return workflow(machine, {
    state: ({ deposits, reminders }) => ({ deposits, reminders }),
    events: { deposit: z.object({ id: z.string() }) },
  });
}

/** A pause, an answer, an event and an effect, with a model call between each and the next. */
export function everyKindOfCommit(model, pay) {
  const machine = setup({
    actors: {
      clerk: agent({ name: "clerk", model }),
      review: approval({ data: z.object({}) }),
      pay: task({ run: pay }),
    },
  }).createMachine({
    id: "flow",
    initial: "reading",
    states: {
      reading: { invoke: { src: "clerk", onDone: "reviewing" } },
      reviewing: { invoke: { src: "review", input: {}, onDone: "answered" } },
      answered: { invoke: { src: "clerk", input: "Thank them" }, on: { funded: "funded" } },
      funded: { invoke: { src: "clerk", input: "Tell them", onDone: "paying" } },
      paying: { invoke: { src: "pay", onDone: "paid" } },
      paid: { type: "final" },
    },
  });
  return workflow(machine, { events: { funded: z.object({}) } });
}
