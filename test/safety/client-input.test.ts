import { agent, agentTool, task, workflow, type WorkflowOptions } from "@waystate/core";
import { concurrent, mapEach, sequential } from "@waystate/patterns";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { type AnyActorLogic, createMachine, fromPromise } from "xstate";
import { z } from "zod";
import { drive, published } from "../support/drive.js";

const Order = z.object({ amount: z.number() });
const order = { amount: 9000 };
const sending = (input: unknown) => ({ forwardedProps: { input } });
const refusal = { code: "INVALID_REQUEST", message: expect.stringContaining('an "input" schema') };

const machine = createMachine({
  id: "till",
  context: ({ input }: { input: object }) => ({ amount: 5, ...input }),
  initial: "open",
  states: { open: { on: { "user.message": "shut" } }, shut: { type: "final" } },
});
const till = (options?: WorkflowOptions<Record<string, unknown>>) => drive(published(machine, options));
const speaker = (name: string, tools = {}) => agent({ name, model: scriptedModel(() => "Fine"), tools });
const each = (worker: AnyActorLogic) => mapEach({ name: "each", agent: worker });
const run = () => "done";

test.each([order, [], "", 0, false].map((input) => [input]))(
  "the input %j is refused with no input option, and starts nothing",
  async (input) => {
    const thread = await till();
    await expect(thread.run(sending(input))).rejects.toMatchObject(refusal);
    await expect(thread.send("Pay", sending(input))).rejects.toMatchObject(refusal);
    expect((await thread.send("Pay")).state.amount).toBe(5);
  },
);

test("a workflow that is served again under other options does not pass for checked", async () => {
  const thread = await drive(workflow(workflow(machine, { input: Order }), { name: "again" }));
  await expect(thread.run(sending(order))).rejects.toMatchObject(refusal);
});

test("null is no input: it starts nothing, and is not refused", async () => {
  const thread = await till();
  expect((await thread.run(sending(null))).value).toBeUndefined();
  expect((await thread.send("Pay", sending(null))).state).toMatchObject({ amount: 5, text: "Pay" });
  const defaulted = await till({ input: Order.default({ amount: 1 }) });
  expect((await defaulted.send("Pay", sending(null))).state.amount).toBe(1);
});

test("a thread under way does not read it, and neither a restart nor a rewind takes it", async () => {
  const thread = await till({ onFinished: "restart" });
  await thread.run({ messages: [{ id: "first", role: "user", content: "Pay" }] });
  const rewinding = thread.run({ forwardedProps: { input: order, rewindTo: "first" } });
  await expect(rewinding).rejects.toMatchObject(refusal);
  expect(await thread.send("Go on", sending(order))).toMatchObject({ value: "shut", notices: [] });
  const again = await thread.send("Again", sending(order));
  expect(again).toMatchObject({ value: "shut", state: { amount: 5 } });
  expect(again.notices[0]).toMatchObject(refusal);
});

test.each<[string, AnyActorLogic]>([
  ["a lone agent", speaker("a", { till: agentTool(machine, { description: "Pays" }) })],
  ["a pattern of agents", sequential({ name: "line", agents: [speaker("a"), speaker("b")], review: ["b"] })],
  ["a task with a schema", each(task({ input: Order, run }))],
  ["a workflow with a schema", each(workflow(machine, { input: Order }))],
  ["nested patterns", each(concurrent({ name: "all", agents: [speaker("a"), speaker("b")] }))],
])("%s takes it, since it is checked or only read by a model", async (_, logic) => {
  const { error, state } = await (await drive(logic)).run(sending([order]));
  expect([error, state.$machine]).toEqual([undefined, expect.anything()]);
});

test.each<[string, AnyActorLogic]>([
  ["a task with no schema", each(task({ run }))],
  ["a promise", each(fromPromise(async () => "done"))],
  ["a machine", sequential({ name: "line", agents: [machine] })],
  [
    "a workflow with no schema, deep down",
    each(concurrent({ name: "all", agents: [speaker("a"), workflow(machine)] })),
  ],
])("a pattern does not hand it to %s, until it has a schema of its own", async (_, logic) => {
  await expect((await drive(logic)).run(sending([order]))).rejects.toMatchObject(refusal);
  const checked = await drive(published(logic, { input: z.array(Order) }));
  expect((await checked.run(sending([order]))).error).toBeUndefined();
});
