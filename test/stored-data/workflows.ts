// The workflows that the fixtures were written with. They stand for an application that upgrades Waystate
// and changes nothing else, so add to them, and never edit one.

import { remoteAgent } from "@waystate/client";
import {
  agent,
  agentTool,
  approval,
  type ApprovalOptions,
  ask,
  childThread,
  decide,
  type ModelRequest,
  say,
  task,
  type TaskOptions,
  tool,
  workflow,
  WaystateError,
} from "@waystate/core";
import { concurrent, groupChat, handoff, magentic, mapEach, sequential } from "@waystate/patterns";
import { scriptedModel, type ScriptedReply } from "@waystate/testing";
import { type AnyActorLogic, assign, setup } from "xstate";
import { z } from "zod";

export const CENTURY = 100 * 365 * 86_400_000;

/** Large enough to be stored apart from its message. */
export const PICTURE = "iVBORw0KGgoA".padEnd(40_000, "A");

/** What the workflows do to the outside. While `writing`, the steps that are to be caught midway never end. */
export interface World {
  writing: boolean;
  url: string;
  /** The amount of each payment. */
  paid: number[];
  /** The names of the agents whose model was called. */
  asked: string[];
  /** Called when a step has begun to hang. */
  onHang(): void;
}

const Payment = z.object({ amount: z.number() });
type Payment = z.infer<typeof Payment>;
const calling = (name: string, args = {}) => ({ toolCalls: [{ name, args }] });

export function workflowsOf(world: World) {
  const hang = () => new Promise<never>(() => world.onHang());
  const model = (name: string, reply: (request: ModelRequest) => ScriptedReply | Promise<ScriptedReply>) =>
    scriptedModel((request) => (world.asked.push(name), reply(request)));
  const speaker = (name: string) => agent({ name, model: model(name, () => `Said by ${name}`) });
  const caller = (name: string, call: ScriptedReply, tools = {}) =>
    agent({
      name,
      tools,
      model: model(name, ({ messages }) => (messages.at(-1)?.role === "tool" ? "Paid" : call)),
    });
  const payer = caller("payer", calling("pay", { amount: 50 }), {
    pay: tool({
      description: "Pay",
      input: Payment,
      needsApproval: true,
      run: ({ input }) => world.paid.push(input.amount),
    }),
  });

  function payment(
    id: string,
    review: ApprovalOptions<Payment, Payment> = {},
    pay: Partial<TaskOptions<Payment, Payment, unknown>> = {},
  ) {
    const run = ({ input }: { input: Payment }) => world.paid.push(input.amount);
    return workflow(
      setup({
        types: { context: {} as Payment },
        actors: {
          review: approval({ data: Payment, editable: true, ...review }),
          pay: task({ input: Payment, run, ...pay }),
        },
      }).createMachine({
        id,
        context: { amount: 50 },
        initial: "reviewing",
        states: {
          reviewing: {
            invoke: {
              src: "review",
              input: ({ context }) => context,
              onDone: { target: "paying", actions: assign(({ event }) => event.output.data) },
              onError: "declined",
            },
          },
          paying: {
            tags: "needs-approval",
            invoke: { src: "pay", input: ({ context }) => context, onDone: "paid" },
          },
          paid: { type: "final", entry: say("Paid") },
          declined: { type: "final" },
        },
      }),
      { state: (context) => context },
    );
  }

  /** Invokes `step`, and says what it gave. */
  const invoking = (id: string, step: AnyActorLogic) =>
    workflow(
      setup({ actors: { step } }).createMachine({
        id,
        initial: "working",
        states: {
          working: {
            invoke: {
              src: "step",
              onDone: { target: "done", actions: say(({ event }) => JSON.stringify(event.output)) },
            },
            on: { ship: { actions: say("Shipping") } },
          },
          done: { type: "final" },
        },
      }),
    );

  const sleeper = (id: string, delay: number) =>
    workflow(
      setup({}).createMachine({
        id,
        initial: "asleep",
        states: { asleep: { after: { [delay]: "awake" } }, awake: { type: "final", entry: say("Awake") } },
      }),
    );

  const manager = agent({
    name: "manager",
    model: model("manager", ({ output, messages }) => {
      if (!output) return "Paid, says the manager";
      if (JSON.stringify(output.schema).includes("facts")) return { output: { facts: [], steps: ["Pay"] } };
      const satisfied = /Paid|Said by/.test(JSON.stringify(messages));
      const next = satisfied ? null : "payer";
      return {
        output: { summary: "", satisfied, progressing: true, looping: false, next, instruction: "Pay" },
      };
    }),
  });
  const chooser = decide({
    model: model("chooser", () => (world.writing ? hang() : calling("ship"))),
    events: { ship: "Ship it" },
  });
  const unsteady = (name: string, trouble: () => ScriptedReply | Promise<never>) =>
    workflow(agent({ name, model: model(name, () => (world.writing ? trouble() : "Recovered")) }));
  const helper = agentTool(payer, { description: "Pays" });

  const review = approval({ data: Payment });
  /** Keeps its yes until an event, and is asked by each later one to pay the same invoice again. */
  const granted = (id: string) =>
    workflow(
      setup({
        actors: {
          review,
          pay: task({
            name: `pay-${id}`,
            input: Payment,
            approvedBy: review,
            key: () => "invoice-1",
            once: true,
            run: ({ input }) => world.paid.push(input.amount),
          }),
        },
      }).createMachine({
        id,
        initial: "reviewing",
        states: {
          reviewing: { invoke: { src: "review", input: { amount: 50 }, onDone: "due", onError: "declined" } },
          due: { on: { pay: "paying" } },
          paying: {
            tags: "needs-approval:review",
            invoke: {
              src: "pay",
              input: { amount: 50 },
              onDone: { target: "reviewing", actions: say("Paid") },
              onError: {
                guard: ({ event }) => WaystateError.is(event.error, "ALREADY_DONE"),
                target: "duplicate",
              },
            },
          },
          duplicate: { type: "final", entry: say("Paid before") },
          declined: { type: "final" },
        },
      }),
      { events: { pay: z.object({}) } },
    );
  const reconciled = task({
    run: () => (world.writing ? hang() : "Run again"),
    reconcile: () => ({ status: "done", output: "Found" }),
  });
  const parent = workflow(
    setup({ actors: { child: childThread(payment("child")) } }).createMachine({
      id: "parent",
      initial: "waiting",
      states: {
        waiting: { invoke: { src: "child", onDone: "done" } },
        done: { type: "final", entry: say("The child has paid") },
      },
    }),
  );
  const viewer = agent({
    name: "viewer",
    model: model("viewer", ({ messages }) => (JSON.stringify(messages).includes(PICTURE) ? "Seen" : "Blind")),
  });
  const summariser = agent({
    name: "summariser",
    history: { maxTokens: 1000, summarise: true },
    model: model("summariser", ({ messages }) =>
      JSON.stringify(messages).includes("In brief") ? "Remembered" : world.writing ? "In brief" : "Forgotten",
    ),
  });

  return [
    payment("finished"),
    payment("approval"),
    payment("expiring", { expiresInMs: CENTURY }),
    payment("votes", { approvers: { roles: ["finance"], count: 2 } }),
    payment("held", {}, { timeoutMs: 1, run: hang }),
    payment("forked"),
    sleeper("sleeping", CENTURY),
    sleeper("overdue", 20_000),
    unsteady("failed", () => new Error("The provider is down")),
    unsteady("running", hang),
    invoking("ask", ask({ schema: z.object({ seat: z.string() }), message: "Which seat?" })),
    invoking("decide", chooser),
    invoking("remote", remoteAgent({ url: `${world.url}/far` })),
    payment("far"),
    workflow(payer, { name: "tool", editable: { note: z.string().default("") } }),
    workflow(payer, { name: "tool-as-call", pauseWithTools: true }),
    workflow(caller("frontend-tool", calling("locate"))),
    workflow(caller("agent-tool", calling("helper", { request: "Pay" }), { helper })),
    workflow(sequential({ name: "sequential", agents: [speaker("first"), payer] })),
    workflow(sequential({ name: "review", agents: [speaker("first"), speaker("last")], review: ["first"] })),
    workflow(concurrent({ name: "concurrent", agents: [speaker("first"), payer] })),
    workflow(mapEach({ name: "map-each", agent: payer })),
    workflow(
      handoff({
        name: "handoff",
        agents: [caller("triage", calling("transfer_to_payer")), payer],
      }),
    ),
    workflow(groupChat({ name: "group-chat", agents: [speaker("first"), payer], maxRounds: 2 })),
    workflow(magentic({ name: "magentic", manager, agents: [payer] })),
    workflow(magentic({ name: "plan-review", manager, agents: [speaker("payer")], reviewPlan: true })),
    granted("granted"),
    granted("claimed"),
    invoking("reconciled", reconciled),
    parent,
    payment("delegated", {
      approvers: { roles: ["treasury"] },
      remindEveryMs: CENTURY,
      escalate: [{ afterMs: CENTURY, approvers: { roles: ["board"] } }],
    }),
    workflow(payment("listed").machine, {
      title: () => "Invoice from Müller",
      index: ({ amount }) => ({ amount }),
      readers: { roles: ["payables"] },
    }),
    workflow(viewer),
    workflow(summariser),
  ];
}
