// Only compiled: what the type of a workflow says of it.

import {
  type ApprovalAnswer,
  type Asking,
  type AskingToolCall,
  type Block,
  type EventOf,
  type InputOf,
  type InterruptOf,
  type Json,
  type OutputOf,
  type StateOf,
  type Workflow,
  workflow,
} from "@waystate/core";
import { expectTypeOf } from "vitest";
import { type AnyActorLogic, type AnyEventObject, createMachine, setup } from "xstate";
import { address, clerk, machine, refund, talker, team } from "./refund.js";

type Fields<W extends Workflow> = Omit<StateOf<W>, "$machine">;
type Refund = typeof refund;
type Where = Asking<"input_required", { known: string[] }, { street: string; floor?: number | undefined }>;

expectTypeOf<Fields<Refund>>().toEqualTypeOf<{ amount: number; note: string }>();
expectTypeOf<StateOf<Refund>["$machine"]["tags"]>().toEqualTypeOf<"busy"[]>();
expectTypeOf<StateOf<Refund>["$machine"]["value"]>().toEqualTypeOf<
  "reviewing" | "done" | { paying: "sending" | "waiting" } | { closing: { mail: "due" | "sent"; books: {} } }
>();
expectTypeOf<InputOf<Refund>>().toEqualTypeOf<{ amount: string }>();
expectTypeOf<OutputOf<Refund>>().toEqualTypeOf<{ paid: boolean }>();
expectTypeOf<EventOf<Refund>>().toEqualTypeOf<
  { type: "scanned"; place: string; damaged?: boolean | undefined } | { type: "hurry" }
>();
expectTypeOf<InterruptOf<Refund>>().toEqualTypeOf<
  Asking<"confirmation", { amount: number }, ApprovalAnswer<{ amount: number }>> | Where
>();

// What is not declared is not published, taken or sent.
expectTypeOf<keyof StateOf<typeof address>>().toEqualTypeOf<"$machine">();
const bare = workflow(machine);
expectTypeOf<keyof StateOf<typeof bare>>().toEqualTypeOf<"$machine">();
expectTypeOf<InputOf<typeof bare>>().toEqualTypeOf<undefined>();
expectTypeOf<EventOf<typeof bare>>().toBeNever();
const computed = workflow(machine, { input: ({ text }) => ({ amount: text.length }) });
expectTypeOf<InputOf<typeof computed>>().toBeUnknown();
const quiet = workflow(setup({}).createMachine({ id: "quiet" }));
expectTypeOf<InterruptOf<typeof quiet>>().toBeNever();

// Agents and patterns
expectTypeOf<Fields<typeof clerk>>().toEqualTypeOf<{
  count: number;
  title: string;
  tone: string | undefined;
}>();
expectTypeOf<OutputOf<typeof clerk>>().toEqualTypeOf<string>();
expectTypeOf<InterruptOf<typeof clerk>>().toEqualTypeOf<AskingToolCall | Where>();
const alone = workflow(talker);
expectTypeOf<StateOf<typeof alone>["anything"]>().toEqualTypeOf<Json>();
expectTypeOf<InterruptOf<typeof alone>>().toEqualTypeOf<AskingToolCall<never>>();
const annotated = workflow(talker, { state: ({ count }: { count?: number }) => ({ count }) });
expectTypeOf<Fields<typeof annotated>>().toEqualTypeOf<{ count: number | undefined }>();
expectTypeOf<InterruptOf<typeof team>>().toEqualTypeOf<Asking>();

// Where a type says nothing of interrupts, any may come.
declare const block: Block<string, undefined>;
declare const logic: AnyActorLogic;
const [blocked, opaque, untyped] = [
  workflow(setup({ actors: { block } }).createMachine({})),
  workflow(setup({ actors: { logic } }).createMachine({})),
  workflow(createMachine({ id: "untyped" })),
];
expectTypeOf<InterruptOf<typeof blocked>>().toEqualTypeOf<Asking>();
expectTypeOf<InterruptOf<typeof opaque>>().toEqualTypeOf<Asking>();
expectTypeOf<InterruptOf<typeof untyped>>().toEqualTypeOf<Asking>();

// A plain Workflow takes any, and is loose.
export const all: Workflow[] = [refund, address, clerk, team, untyped];
expectTypeOf<StateOf<Workflow>["anything"]>().toEqualTypeOf<Json>();
expectTypeOf<StateOf<Workflow>["$machine"]["value"]>().toEqualTypeOf<Json>();
expectTypeOf<InputOf<Workflow>>().toBeUnknown();
expectTypeOf<OutputOf<Workflow>>().toBeUnknown();
expectTypeOf<EventOf<Workflow>>().toEqualTypeOf<AnyEventObject>();
expectTypeOf<InterruptOf<Workflow>>().toEqualTypeOf<Asking>();
