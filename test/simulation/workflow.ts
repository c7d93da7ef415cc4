import type { EffectArgs, Model, Workflow } from "@waystate/core";
import { type AnyActorLogic, type AnyEventObject, assign, raise, setup } from "xstate";
import { z } from "zod";
import type { Bank } from "./bank.js";
import type { Journal } from "./journal.js";
import { migrateOf } from "./migrate.js";
import { type Core, HOUR, isTagAlone, type Payment, type Version } from "./versions.js";

/** What a customer asks for, as an event or as the text of a message. */
export interface Order {
  lane: Lane;
  payment: Payment;
  /** Where the machine waits between the yes and the payment. */
  waits: "nowhere" | "ready" | "armed";
}

type Lane = "a" | "b";
type Args = { context: Record<Lane, Order>; event: AnyEventObject };

const PaymentSchema = z.object({ invoice: z.string(), amount: z.number() });
const Reference = z.object({ approved: z.boolean() });
const APPROVAL_OF = { a: "review", b: "audit" } as const;
const NO_ORDER: Order = { lane: "a", payment: { invoice: "none", amount: 1 }, waits: "ready" };

/** Calls the tool once, with the payment that its instructions hold. */
const model: Model = {
  provider: "simulation",
  name: "clerk",
  async *stream({ instructions, messages }) {
    if (messages.at(-1)?.role === "tool") return yield { type: "text", text: "Done." };
    yield { type: "tool-call", call: 0, name: "pay" };
    yield { type: "tool-arguments", call: 0, text: /\{.*?\}/.exec(instructions)![0] };
  },
};

export function workflowOf(core: Core, version: Version, bank: Bank, journal: Journal): Workflow {
  const { layout } = version;
  const region = (lane: Lane) => ({ initial: "idle", states: statesOf(core, version, lane, journal) });
  const machine = setup({ actors: actorsOf(core, version, bank) }).createMachine({
    id: "payments",
    context: { a: NO_ORDER, b: NO_ORDER },
    // The first message is the machine's input, and no event.
    entry: raise(({ event }) => ({ type: "user.message", text: event.input.text })),
    on: version.handlesErrors ? { "effect.orphaned": {} } : {},
    ...(layout === "parallel"
      ? { type: "parallel", states: { a: region("a"), b: region("b") } }
      : region("a")),
  } as never);
  return core.workflow(machine, { version: version.number, migrate: migrateOf(version) });
}

function actorsOf(core: Core, version: Version, bank: Bank): Record<string, AnyActorLogic> {
  const { layout, form, beside } = version;
  const approvers = version.quorum === 2 ? { roles: ["finance"], count: 2, allowRequester: true } : undefined;
  const effect = (approval: string) => ({
    input: PaymentSchema,
    timeoutMs: 60_000,
    once: version.once,
    key: version.keyed ? ({ invoice }: Payment) => invoice : undefined,
    run: (args: EffectArgs<Payment>) => bank.pay(args, { form, approval, once: version.once }),
    reconcile: version.reconciles ? (args: EffectArgs<Payment>) => bank.find(args) : undefined,
  });
  if (layout === "agent") {
    const pay = core.tool({
      ...effect("tool"),
      description: "Pays an invoice.",
      needsApproval: true,
      editable: true,
      approvers,
    });
    const instructions = ({ input }: { input: unknown }) => JSON.stringify(input);
    return { clerk: core.agent({ name: "clerk", model, instructions, tools: { pay } }) };
  }

  const actors: Record<string, AnyActorLogic> = {};
  const expiresInMs = version.deadlineBy === "expiresInMs" ? version.deadlineMs : undefined;
  const approvalOf = (message: string) =>
    core.approval({ data: PaymentSchema, editable: true, message, approvers, expiresInMs });
  const covers = (approved: Payment, input: Payment) =>
    input.invoice === approved.invoice && input.amount <= approved.amount;
  for (const lane of layout === "parallel" ? (["a", "b"] as const) : (["a"] as const)) {
    const name = APPROVAL_OF[lane];
    const approval = approvalOf(name);
    const approvedBy = form === "covers" ? { approval, covers } : isTagAlone(form) ? undefined : approval;
    actors[name] = layout === "child" ? childAround(approval) : approval;
    actors[`pay-${lane}`] = core.task({ ...effect(name), name: "pay", approvedBy });
  }
  if (beside === "approval") actors.beside = approvalOf("beside");
  // Its answer looks like a yes, in case it reaches the wrong invoke.
  if (beside === "question") actors.beside = core.ask({ schema: Reference, message: "question" });
  return actors;
}

function childAround(inner: AnyActorLogic): AnyActorLogic {
  return setup({ actors: { inner } }).createMachine({
    id: "desk",
    context: ({ input }: { input: Payment }) => ({ data: input }),
    initial: "asking",
    states: {
      asking: {
        invoke: {
          src: "inner",
          input: ({ context }: { context: { data: Payment } }) => context.data,
          onDone: { target: "approved", actions: assign(({ event }) => ({ data: event.output.data })) },
        },
      },
      approved: { type: "final" },
    },
    output: ({ context }: { context: object }) => context,
  } as never);
}

/** A loop of order, approval and payment. */
function statesOf(core: Core, version: Version, lane: Lane, journal: Journal): object {
  const { layout, form, skew, deadlineMs } = version;
  const orderIn = (event: AnyEventObject): Order | undefined =>
    event.type === "ORDER" ? event.order : event.text.startsWith("{") ? JSON.parse(event.text) : undefined;
  const takeOrder = {
    guard: ({ event }: Args) => orderIn(event)?.lane === lane,
    target: "reviewing",
    actions: assign(({ event }) => ({ [lane]: orderIn(event) })),
  };
  const idle = {
    id: `idle-${lane}`,
    on: {
      ORDER: takeOrder,
      "user.message": takeOrder,
      AGAIN: "reviewing",
      ...(layout !== "parallel" && { CLOSE: "closed" }),
    },
  };
  const ends = { idle, ...(layout !== "parallel" && { closed: { type: "final" } }) };
  const back = `#idle-${lane}`;
  const after = version.deadlineBy === "after" && deadlineMs ? { [deadlineMs]: back } : {};
  const input = ({ context }: Args) => context[lane].payment;
  const onError = {
    guard: ({ event }: Args) =>
      version.handlesErrors ||
      core.WaystateError.is(event.error, "ALREADY_DONE") ||
      core.WaystateError.is(event.error, "EFFECT_REFUSED"),
    target: back,
    actions: ({ event }: Args) => event.error.code === "ALREADY_DONE" && journal.count("ALREADY_DONE"),
  };
  if (layout === "agent") {
    const invoke = { src: "clerk", input, onDone: back, onError };
    return { ...ends, reviewing: { invoke, after, on: { ABORT: back } } };
  }

  const waits = (where: Order["waits"]) => (args: Args) => args.context[lane].waits === where;
  const actions = assign(({ context, event }) => ({
    [lane]: { ...context[lane], payment: event.output.data ?? context[lane].payment },
  }));
  const onDone = [
    { guard: waits("ready"), target: "ready", actions },
    { guard: waits("armed"), target: "paying.armed", actions },
    { target: "paying.sending", actions },
  ];
  const invokes = [
    { src: APPROVAL_OF[lane], input, onDone, onError: back },
    ...(version.beside === "nothing" ? [] : [{ src: "beside", input, onDone: {}, onError: {} }]),
  ];
  const goes = (target: string) => ({
    GO: target,
    "user.message": { guard: ({ event }: Args) => event.text === "go", target },
  });
  const named = `needs-approval:${APPROVAL_OF[lane]}`;
  const skewed = (args: Args) => ({ ...input(args), amount: input(args).amount + skew });
  return {
    ...ends,
    reviewing: { invoke: version.swapped ? invokes.toReversed() : invokes, after },
    ready: { on: { ...goes("paying.sending"), ABORT: back }, after: { [2 * HOUR]: "paying.sending" } },
    paying: {
      tags: form === "tag" ? ["needs-approval"] : form === "named tag" || form === "shared" ? [named] : [],
      initial: "armed",
      on: { ABORT: back },
      states: {
        armed: { on: goes("sending") },
        sending: { invoke: { src: `pay-${lane}`, input: skewed, onDone: back, onError } },
      },
    },
  };
}
