import {
  agent,
  approval,
  childThread,
  fallback,
  type Identity,
  type ModelChunk,
  task,
  workflow,
} from "@waystate/core";
import { setup } from "xstate";
import { z } from "zod";
import { failing, named } from "../models/chat.js";
import { DAY } from "../support/payment.js";
import type { ServeOptions } from "../support/serve.js";
import { serveStudio } from "./studio-page.js";

const Order = z.object({ vendor: z.string(), amount: z.number() });
const ORDER = { vendor: "Acme", amount: 900 };

const reply = (): ModelChunk[] => [
  { type: "text", text: "It is within budget." },
  { type: "usage", usage: { inputTokens: 1200, outputTokens: 34 } },
];

/** An agent looks at an order, two of finance approve it, the bank fails to pay it, and a child thread books it. */
export async function purchase(options: ServeOptions = {}) {
  const review = approval({
    data: Order,
    editable: true,
    message: ({ vendor, amount }) => `Pay ${amount} to ${vendor}?`,
    approvers: { roles: ["finance"], count: 2 },
    expiresInMs: 5 * DAY,
    remindEveryMs: DAY,
    escalate: [{ afterMs: 2 * DAY, approvers: { roles: ["controller"] } }],
  });
  const booking = workflow(
    setup({ actors: { book: task({ run: () => "booked" }) } }).createMachine({
      id: "booking",
      initial: "booking",
      states: { booking: { invoke: { src: "book", onDone: "booked" } }, booked: { type: "final" } },
    }),
  );
  const model = fallback([named("large", () => failing({ kind: "passing" })), named("small", reply)]);
  const machine = setup({
    actors: {
      triage: agent({ name: "triage", model }),
      review,
      pay: task({ approvedBy: review, key: () => "order-7", run: () => Promise.reject(new Error("down")) }),
      book: childThread(booking),
    },
  }).createMachine({
    id: "purchase",
    initial: "checking",
    states: {
      checking: { invoke: { src: "triage", onDone: "reviewing" } },
      reviewing: { invoke: { src: "review", input: ORDER, onDone: "paying", onError: "refused" } },
      paying: { invoke: { src: "pay", input: ({ event }) => event.output.data, onDone: "booking" } },
      booking: { invoke: { src: "book", onDone: "closed" } },
      closed: { type: "final" },
      refused: { type: "final" },
    },
  });
  const flow = workflow(machine, { title: () => "Desks for the second floor" });
  const served = await serveStudio(flow, { router: { operatorRole: "operator" }, ...options });
  const finance = (user: string): Identity => ({ user, roles: user === "deputy" ? [] : ["finance"] });
  const openId = async () => (await served.engine.threads.get(asOperator)).interrupts[0]!.id;
  async function settled(done: Promise<unknown>) {
    await done;
    await served.engine.idle();
  }
  const asOperator = {
    workflow: "purchase",
    threadId: "order",
    user: "owner",
    identity: { user: "operator", privilege: "operator" as const },
  };
  await settled(
    served.engine.start({
      workflow: "purchase",
      threadId: "order",
      identity: { user: "owner" },
      message: "Buy desks",
    }),
  );

  return Object.assign(served, {
    asOperator,
    answer: async (user: string, payload: object) =>
      settled(
        served.engine.inbox.answer({
          identity: finance(user),
          interruptId: await openId(),
          status: "resolved",
          payload,
        }),
      ),
    delegate: async (user: string, to: string) =>
      settled(served.engine.inbox.delegate({ identity: finance(user), interruptId: await openId(), to })),
    release: () =>
      settled(
        served.engine.threads.retry({
          ...asOperator,
          output: { receipt: "R-1" },
          comment: "The bank confirmed it.",
        }),
      ),
  });
}

/** Takes the order through all that it can go through. */
export async function runThrough(order: Awaited<ReturnType<typeof purchase>>) {
  await order.answer("approver-1", {
    approved: true,
    editedArgs: { ...ORDER, amount: 800 },
    comment: "We have a <b>discount</b>.",
  });
  await order.delegate("approver-2", "deputy");
  await order.answer("deputy", { approved: true });
  await order.release();
}
