// Threads that release 0.1.0 left around a yes. The same file writes them there, and opens them here.

import { agent, approval, task, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { assign, createMachine } from "xstate";
import { z } from "zod";

const Bill = z.object({ amount: z.number() });
const bill = ({ context }) => context.bill;
const keep = assign({ bill: ({ event }) => event.output.data });
const asking = (target, src = "review") => ({
  invoke: { src, input: bill, onDone: { target, reenter: true, actions: keep }, onError: "idle" },
});
const until = (target) => ({ on: { "user.message": target } });
const yes = (thread) => thread.approve();
const region = {
  initial: "asking",
  states: { asking: asking("yes"), yes: { type: "final" }, idle: {} },
};
async function declineFirst(thread) {
  const { interrupts } = await thread.run();
  await thread.decline({ interrupt: interrupts[0] });
}
const vote =
  (user, editedArgs) =>
  async ({ engine }) => {
    const identity = { user };
    const [{ id }] = (await engine.inbox.list({ identity })).items;
    await engine.inbox.answer({
      identity,
      interruptId: id,
      status: "resolved",
      payload: { approved: true, editedArgs },
    });
    await engine.idle();
  };

/** After its first message, each takes these `steps`. It is `owed` a payment of that amount, or none. */
export const THREADS = {
  cleared: { steps: [yes], owed: 50 },
  edited: { steps: [(thread) => thread.approve({ editedArgs: { amount: 20 } })], owed: 20 },
  mailed: { to: "mailing", steps: [yes], owed: 50 },
  inside: { to: "inside", steps: [yes], owed: 50 },
  child: { first: "delegating", steps: [yes], owed: 50 },
  "two votes": { src: "board", steps: [vote("first", { amount: 40 }), vote("second")], owed: 40 },
  undelivered: { first: "stumbling", steps: [yes], owed: 50 },
  failed: { to: "paying", idempotent: true, steps: [yes], owed: 50 },
  tool: { idempotent: true, steps: [yes], owed: 50 },
  open: { steps: [] },
  "one vote": { src: "board", steps: [vote("first")] },
  declined: { steps: [(thread) => thread.decline()] },
  paid: { to: "paying", steps: [yes] },
  overruled: { to: "asking", steps: [yes, (thread) => thread.decline()] },
  "two open": { first: "both", steps: [] },
  "a no beside an open one": { first: "both", steps: [declineFirst] },
};

/** `writing` makes the steps fail that are meant to. `strict` is the workflow as its author might tighten it on upgrading. */
export function workflowOf(
  name,
  { paid = [], writing = false, strict = false, migrate, reshaped, flagged } = {},
) {
  const { first = "asking", to = "cleared", src = "review", idempotent } = THREADS[name];
  const stumble = () => {
    if (writing) throw new Error("Down");
  };
  const run = ({ input }) => void (idempotent && stumble(), paid.push(input.amount));
  if (name === "tool") {
    const model = scriptedModel(
      writing ? [{ toolCalls: [{ name: "pay", args: { amount: 50 } }] }] : ["Paid.", "Paid."],
    );
    const pay = tool({ description: "Pays", input: Bill, needsApproval: true, idempotent, run });
    return workflow(agent({ name, model, tools: { pay } }));
  }

  const review = approval({ data: Bill, editable: true });
  const board = approval({ data: Bill, editable: true, approvers: { count: 2 } });
  const pay = task({
    input: Bill,
    idempotent,
    run,
    ...(strict && { approvedBy: { anyOf: [review, board] } }),
  });
  const context = { bill: { amount: 50 } };
  const desk = createMachine(
    {
      context,
      initial: "asking",
      states: { asking: asking("cleared"), idle: {}, cleared: until("end"), end: { type: "final" } },
    },
    { actors: { review } },
  );
  const tags = strict && first === "asking" ? `needs-approval:${src}` : "needs-approval";
  const paying = { invoke: { src: "pay", input: bill, onDone: "#idle" } };
  const both = { type: "parallel", states: { legal: region, money: region } };
  const unlessBlocked = { "user.message": { guard: ({ context }) => !context.isBlocked, target: "sending" } };
  const states = {
    asking: asking(to, src),
    ...(first === "delegating" && { delegating: { invoke: { src: "desk", onDone: "paying" } } }),
    ...(first === "stumbling" && { stumbling: { ...asking("paying"), exit: stumble } }),
    ...(first === "both" && { both: { ...both, onDone: "paying" } }),
    mailing: { invoke: { src: "mail", onDone: "cleared" } },
    cleared: until("paying"),
    paying: { tags, ...paying },
    inside: { tags, initial: "waiting", states: { waiting: until("paying"), paying } },
    idle: { id: "idle" },
    // A new chart, in which the state where a thread had come to rest lies behind the approval.
    ...(reshaped && {
      asking: { invoke: { ...asking("idle", src).invoke, onError: "end" } },
      idle: { id: "idle", ...until("paying") },
      paying: { tags, invoke: { ...paying.invoke, onDone: "end" } },
      end: {},
    }),
    // Another, which only a flag keeps from paying without a yes. A stored thread lacks that flag.
    ...(flagged && {
      asking: { entry: assign({ isBlocked: true }), ...asking("sending", src) },
      both: { ...both, entry: assign({ isBlocked: true }), on: unlessBlocked },
      idle: { id: "idle", on: unlessBlocked },
      paying: {},
      sending: { tags, ...paying },
    }),
  };
  const actors = { review, board, pay, desk, mail: task({ run() {} }) };
  return workflow(
    createMachine({ id: name, context, initial: first, states }, { actors }),
    migrate && { version: 2, migrate },
  );
}
