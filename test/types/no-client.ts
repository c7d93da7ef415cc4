// Only compiled: threads with no client. Each marked line is a mistake that the types must catch.

import {
  childThread,
  createEngine,
  type Engine,
  type InterruptOf,
  type Json,
  memoryStore,
  type StartOptions,
  type ThreadSearch,
  type Workflow,
  workflow,
} from "@waystate/core";
import { harness } from "@waystate/testing";
import { expectTypeOf } from "vitest";
import { setup } from "xstate";
import { address, clerk, machine, refund } from "./refund.js";

const bare = workflow(machine, { name: "bare" });
const engine = await createEngine({ workflows: [refund, bare, address, clerk], store: memoryStore() });
const plain: Engine = engine;
const identity = { user: "user" };
declare const [text, body, options, search]: [string, unknown, StartOptions, ThreadSearch];

await engine.start({ workflow: "refund", identity, input: { amount: "1" } });
await engine.start({ workflow: "refund", identity, input: body });
await engine.start({ workflow: "bare", identity, input: { amount: 1 } });
await engine.start({ workflow: "address", identity });
await engine.start({ workflow: clerk, identity, message: "Hello" });
await engine.start({ workflow: text, identity, input: 1 });
await engine.start(options);
// @ts-expect-error: the schema takes a string
await engine.start({ workflow: "refund", identity, input: { amount: 1 } });
// @ts-expect-error: no such field
await plain.start({ workflow: refund, identity, input: { amount: "1", curency: "EUR" } });
// @ts-expect-error: it needs an input
await engine.start({ workflow: "refund", identity, message: "Hello" });
// @ts-expect-error: with no schema, it is the machine's own
await engine.start({ workflow: "bare", identity, input: { amount: "1" } });
// @ts-expect-error: nothing would check it
await engine.start({ workflow: "bare", identity, input: body });

const ref = { identity, threadId: "thread" };
expectTypeOf(await engine.threads.result({ ...ref, workflow: "refund" })).toEqualTypeOf<{ paid: boolean }>();
expectTypeOf(await plain.threads.result({ ...ref, workflow: clerk })).toBeString();
expectTypeOf(await plain.threads.result({ ...ref, workflow: "refund" })).toEqualTypeOf<Json | undefined>();

// @ts-expect-error: context has no such field
workflow(machine, { title: ({ vendor }) => vendor });
// @ts-expect-error: an object cannot be indexed
workflow(machine, { index: (context) => ({ context }) });
const scope = { workflow: "refund", identity } as const;
export const { items } = await engine.threads.list({
  ...scope,
  state: "closing.mail.due",
  where: { amount: { gte: 1 }, note: "", large: true },
});
expectTypeOf(items[0].fields?.note).toEqualTypeOf<string | undefined>();
expectTypeOf(items[0].fields?.amount).toEqualTypeOf<number | undefined>();
await engine.threads.list({ ...scope, ...search });
await engine.threads.list({ workflow: text, identity, state: "any", where: { any: { gt: 1 } } });
// @ts-expect-error: no such field
await engine.threads.list({ ...scope, where: { amout: 1 } });
// @ts-expect-error: an amount is a number
await engine.threads.list({ ...scope, where: { amount: { gte: "1" } } });
// @ts-expect-error: it has no index
await engine.threads.list({ workflow: "bare", identity, where: { amount: 1 } });
// @ts-expect-error: no such state
await engine.threads.list({ ...scope, state: "paying.sent" });

declare const loose: Workflow;
childThread(loose);
const parents = setup({ actors: { refund: childThread(refund) } });
export const parent = workflow(
  parents.createMachine({
    id: "parent",
    invoke: {
      src: "refund",
      input: { amount: "1" },
      onDone: { actions: ({ event }) => void expectTypeOf(event.output).toEqualTypeOf<{ paid: boolean }>() },
    },
  }),
);
// @ts-expect-error: it goes through the child's schema, which takes a string
parents.createMachine({ invoke: { src: "refund", input: { amount: 1 } } });
expectTypeOf<InterruptOf<typeof parent>>().toBeNever();

const [thread, above] = [await harness(refund), await harness(parent)];
await thread.start({ input: { amount: "1" } });
await above.start();
await above.approve({ editedArgs: { amount: 1 } });
expectTypeOf(await thread.result()).toEqualTypeOf<{ paid: boolean }>();
// @ts-expect-error: it needs an input
await thread.start();
// @ts-expect-error: the schema takes a string
await thread.start({ input: { amount: 1 } });
// @ts-expect-error: a child's answer is checked too
await above.answer({ aproved: true });
