// Only compiled: the options of workflow() against the machine. Each marked line is a mistake that the types must catch.

import {
  type Migrate,
  type Schema,
  type StoredMachine,
  type Workflow,
  workflow,
  type WorkflowOptions,
} from "@waystate/core";
import { type AnyStateMachine, createMachine } from "xstate";
import { z } from "zod";
import { machine, Scanned, talker } from "./refund.js";

workflow(machine, {
  events: { scanned: Scanned.extend({ type: z.literal("scanned") }), recount: z.unknown() },
});
// @ts-expect-error: the machine has no such event
workflow(machine, { events: { scaned: Scanned } });
// @ts-expect-error: the same, beside one that it has
workflow(machine, { events: { scanned: Scanned, hury: z.object({}) } });
// @ts-expect-error: only Waystate sends it
workflow(machine, { events: { "user.message": z.object({ text: z.string() }) } });
// @ts-expect-error: the machine reads a string
workflow(machine, { events: { settled: z.object({ reference: z.number() }) } });
// @ts-expect-error: the machine needs a reference
workflow(machine, { events: { settled: z.object({ reference: z.string().optional() }) } });
// @ts-expect-error: it is no schema
workflow(machine, { events: { settled: { reference: z.string() } } });

workflow(machine, { migrate: ({ value }) => ({ value: value === "checking" ? "reviewing" : value }) });
workflow(machine, { migrate: () => ({ value: "paying" }) });
workflow(machine, { migrate: () => ({ value: { closing: { mail: "sent", books: {} } } }) });
workflow(machine, { migrate: ({ context }) => ({ context: { ...context, note: "" } }) });
workflow(machine, { migrate: (stored) => ({ ...stored, stopped: [] }) });
workflow(machine, {
  migrate({ value }, from) {
    if (from === 1) return { value: { paying: "waiting" } };
    if (typeof value === "object" && value.paying === "queued") return { value: "done" };
  },
});
workflow(machine, { migrate: (stored) => void (stored.value = "done") });
// @ts-expect-error: no such state
workflow(machine, { migrate: () => ({ value: "reviewin" }) });
// @ts-expect-error: the same, beside the stored one
workflow(machine, { migrate: ({ value }) => ({ value: value === "checking" ? "reviewin" : value }) });
// @ts-expect-error: no such child
workflow(machine, { migrate: () => ({ value: { paying: "sent" } }) });
// @ts-expect-error: no such region
workflow(machine, { migrate: () => ({ value: { closing: { mail: "sent", book: {} } } }) });
// @ts-expect-error: it has no children
workflow(machine, { migrate: () => ({ value: { done: "sent" } }) });
// @ts-expect-error: the same, in place
workflow(machine, { migrate: (stored) => void (stored.value = "don") });

// @ts-expect-error: context is not that
workflow(machine, { state: ({ count }: { count: number }) => ({ count }) });
// @ts-expect-error: no such option
workflow(machine, { nmae: "refund" });

// What the types cannot see is left to the checks at run time.
declare const renamed: Record<string, string>;
declare const migrate: Migrate;
declare const events: Record<string, Schema>;
declare const options: WorkflowOptions<Record<string, unknown>, undefined>;
workflow(machine, { migrate: ({ value }) => ({ value: renamed[value as string] ?? value }) });
workflow(machine, { migrate, events });
workflow(machine, { migrate: (stored: StoredMachine) => stored });
workflow(talker, options);
workflow(createMachine({}), { name: "any", events: { any: Scanned }, migrate: () => ({ value: "any" }) });
export const serve = <Machine extends AnyStateMachine>(given: Machine): Workflow =>
  workflow(given, { name: "served", version: 2, state: () => ({}) });
