import { agent, approval, ask, createEngine, memoryStore, task, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { createMachine } from "xstate";
import { z } from "zod";
import { drive } from "../support/drive.js";
import { payment } from "../support/payment.js";

const model = scriptedModel([]);
const run = () => {};
const shape = { id: z.string() } as never;
const serving = (config: object, options = {}) =>
  createEngine({
    workflows: [workflow(createMachine({ id: "flow", ...config }), options)],
    store: memoryStore(),
  });

test.each<[string, () => unknown]>([
  ["The schema of a task is missing", () => task({ input: shape, run })],
  ["The schema of an approval is missing", () => approval({ data: shape })],
  ["The schema of a question is missing", () => ask({ message: "Which?" } as never)],
  [
    'The schema of the tool "find" of "clerk" is missing',
    () => agent({ name: "clerk", model, tools: { find: tool({ description: "Find", input: shape, run }) } }),
  ],
  ['The schema of the input of "flow" is missing', () => serving({}, { input: shape })],
  ['The schema of the event "paid" is missing', () => serving({}, { events: { paid: shape } })],
  ['Give the task "pay" a run function', () => task({ name: "pay" } as never)],
  [
    'Give "clerk" its tools by name',
    () => agent({ name: "clerk", model, tools: [tool({ description: "Find", run })] as never }),
  ],
  [
    '"amout" cannot be editable: the fields of an approval are amount',
    () => approval({ data: z.object({ amount: z.number() }), editable: ["amout" as never] }),
  ],
  ['"flow" invokes "pay", and has no such actor', () => serving({ invoke: { src: "pay" } })],
  [
    '"flow" invokes "deep", and has no such actor',
    () =>
      serving({
        invoke: { src: createMachine({ initial: "a", states: { a: { invoke: { src: "deep" } } } }) },
      }),
  ],
])("a mistake is named before any request: %s", async (message, define) => {
  await expect(async () => define()).rejects.toMatchObject({
    code: "INVALID_WORKFLOW",
    message: expect.stringContaining(message),
  });
});

test("a question shows its data", async () => {
  const seat = ask({ schema: z.string(), message: "Which seat?", data: (free: string[]) => ({ free }) });
  const thread = await drive(createMachine({ invoke: { src: seat, input: ["1A"] } }));
  expect((await thread.send("Book")).interrupts).toMatchObject([{ metadata: { data: { free: ["1A"] } } }]);
});

test("the harness says why it has no interrupt to answer", async () => {
  const others = await drive(payment({ approvers: { roles: ["finance"] } }).flow);
  await expect(others.approve()).rejects.toThrow("No interrupt is open.");
  await others.send("Pay");
  await expect(others.approve()).rejects.toThrow("up to other people");
  const failed = await drive(agent({ name: "clerk", model: scriptedModel([new Error("Down")]) }));
  await failed.send("Pay");
  await expect(failed.approve()).rejects.toThrow("the run failed with MODEL_FAILED");
});
