import { agent, agentTool, checkWorkflow, createEngine, memoryStore, task, workflow } from "@waystate/core";
import { openRecords } from "@waystate/examples/dist/records.js";
import { openLedger } from "@waystate/examples/dist/refund-desk/ledger.js";
import { exampleWorkflows } from "@waystate/examples/dist/workflows.js";
import { concurrent, groupChat, handoff, magentic, mapEach, sequential } from "@waystate/patterns";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { asking, chart, paying, tags } from "./chart.js";

const model = scriptedModel([]);
const [a, b] = ["a", "b"].map((name) => agent({ name, model, description: name }));
const ends = { onDone: "paid", onError: "declined" };
const sound = chart({ reviewing: asking("paying"), paying });
const unsound = chart({ reviewing: { ...asking("paying"), after: { 10: "paying" } }, paying });

const serve = async (...workflows) => (await createEngine({ workflows, store: memoryStore() })).close();
const refusal = (machine) => serve(workflow(machine)).catch((error) => error);
const clerk = (machine) =>
  agent({ name: "clerk", model, tools: { payout: agentTool(workflow(machine), { description: "Pay" }) } });

test("createEngine refuses a bypass, and names the workflow, the way and the fix", async () => {
  const [{ message }] = checkWorkflow(unsound);
  expect(await refusal(unsound)).toMatchObject({
    code: "INVALID_WORKFLOW",
    message: `The workflow "desk" can act without approval.\napproval-bypass: ${message}`,
  });
});

test("a long list of bypasses is cut short", async () => {
  const states = Array.from({ length: 9 }, (_, n) => [`s${n}`, { tags }]);
  const idle = { on: Object.fromEntries(states.map(([name]) => [name, name])) };
  const lines = (await refusal(chart({ idle, ...Object.fromEntries(states) }))).message.split("\n");
  expect(lines.slice(6)).toEqual(["And 4 more, which checkWorkflow() lists."]);
});

test("warnings do not stop it", async () => {
  const machine = chart({ reviewing: { invoke: { src: "review", onDone: "paying" } }, paying, stuck: {} });
  expect(checkWorkflow(machine)).not.toEqual([]);
  expect(await refusal(machine)).toBeUndefined();
});

test.each(
  Object.entries({
    "a child machine": (child) => chart({ a: { invoke: { src: "child", ...ends } } }, {}, { child }),
    "a child workflow": (child) => chart({ a: { invoke: { src: workflow(child), ...ends } } }),
    "an agent's tool": clerk,
    sequential: (child) => sequential({ name: "team", agents: [a, child] }),
    "a reviewed participant": (child) =>
      sequential({ name: "team", agents: [a, child], review: ["a", "desk"] }),
    concurrent: (child) => concurrent({ name: "team", agents: [a, child] }),
    mapEach: (child) => mapEach({ name: "team", agent: child }),
    handoff: (child) => handoff({ name: "team", agents: [a, clerk(child)] }),
    groupChat: (child) => groupChat({ name: "team", agents: [a, child] }),
    magentic: (child) => magentic({ name: "team", manager: a, agents: [b, clerk(child)], reviewPlan: true }),
  }),
)("it looks into %s, and finds no fault in the wrapping", async (_, wrap) => {
  expect(checkWorkflow(workflow(wrap(sound)))).toEqual([]);
  expect(await refusal(wrap(sound))).toBeUndefined();
  expect((await refusal(wrap(unsound))).message).toMatch(/approval-bypass: "\S+\/paying"/);
});

test("the examples have no findings, and are served", async () => {
  const examples = exampleWorkflows(undefined, openLedger(":memory:"), openRecords(":memory:"));
  expect(examples.flatMap((each) => checkWorkflow(each))).toEqual([]);
  await serve(...examples);
});

test.each([undefined, null, "desk", {}, task({ run() {} })])(
  "what is not a workflow gets a clear error (%#)",
  async (given) => {
    expect(() => checkWorkflow(given)).toThrow("checkWorkflow() takes a workflow, a machine or an agent.");
    await expect(serve(given)).rejects.toThrow("Wrap each machine or agent in workflow().");
  },
);
