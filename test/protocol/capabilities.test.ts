import { AgentCapabilitiesSchema } from "@ag-ui/core/schemas";
import { agent, capabilitiesOf, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { createMachine, setup } from "xstate";
import { z } from "zod";
import { published } from "../support/drive.js";
import { order } from "../support/order.js";
import { payment } from "../support/payment.js";
import { serve } from "../support/serve.js";
import { placements } from "./placements.js";

const model = scriptedModel([]);
const pay = tool({
  description: "Pay",
  input: z.object({ amount: z.number() }),
  needsApproval: true,
  editable: true,
  run() {},
});

describe.each(placements)("$where", ({ start }) => {
  test("has capabilities that fit the specification and follow its options", async () => {
    const { server } = await start([], {
      agent: { tools: { pay, hidden: tool({ description: "Hidden", private: true, run() {} }) } },
      workflow: { description: "Pays", editable: { note: z.string() } },
    });
    const capabilities = await (await fetch(`${server.url}/capabilities`)).json();
    expect(AgentCapabilitiesSchema.parse(capabilities)).toEqual(capabilities);
    expect(capabilities).toMatchObject({
      identity: { name: "flow", description: "Pays" },
      transport: { streaming: true, httpBinary: true },
      tools: { clientProvided: true, items: [{ name: "pay", parameters: { required: ["amount"] } }] },
      humanInTheLoop: { supported: true, interrupts: true, approvals: true, approveWithEdits: true },
      custom: { waystate: { editable: ["note"] } },
    });
  });
});

test("a machine with no agents or pauses claims none", () => {
  expect(capabilitiesOf(published(createMachine({})))).toMatchObject({
    tools: { supported: false, clientProvided: false },
    multiAgent: { supported: false },
    humanInTheLoop: { supported: false, approvals: false },
  });
});

test("approvals show whether they can be edited, and whether they are interrupts", () => {
  const flow = published(payment({ editable: false }).machine, { pauseWithTools: true });
  expect(capabilitiesOf(flow).humanInTheLoop).toEqual({
    supported: true,
    interrupts: false,
    approvals: true,
    approveWithEdits: false,
  });
});

test("subagents are listed at any depth, and private ones are not", () => {
  const actors = {
    open: agent({ name: "open", description: "Talks", model, frontendTools: false }),
    secret: agent({ name: "secret", model, private: true, tools: { pay } }),
  };
  const team = workflow(setup({ actors }).createMachine({ id: "team" }));
  const { multiAgent, tools } = capabilitiesOf(published(setup({ actors: { team } }).createMachine({})));
  expect(multiAgent?.subagents).toEqual([{ name: "team" }, { name: "open", description: "Talks" }]);
  expect(tools).toMatchObject({ items: [], clientProvided: false });
});

test("they hold the schemas of what a client may send, and say whether anything reads a message", () => {
  const own = (...given: Parameters<typeof published>) =>
    capabilitiesOf(published(...given)).custom?.waystate;
  expect(capabilitiesOf(order().flow).custom?.waystate).toMatchObject({
    schemas: {
      input: { required: ["vendor", "amount"] },
      events: { deliver: { required: ["boxes"] } },
      state: {},
    },
    conversation: false,
    transcript: "server",
  });
  const idle = createMachine({});
  expect(own(idle)).toMatchObject({ conversation: true });
  expect(own(idle).schemas).toEqual({ events: {}, state: {} });
  expect(own(idle, { input: () => ({}) }).schemas.input).toEqual({});
  expect(
    own(createMachine({ on: { "user.message": { actions() {} } } }), { input: z.object({}) }).conversation,
  ).toBe(true);
  expect(own(idle, { input: z.object({ at: z.date() }) }).schemas.input.properties).toEqual({ at: {} });

  const Tag = z.enum(["a", "b"]).meta({ id: "Tag" });
  expect(own(idle, { editable: z.object({ tags: z.array(Tag) }) }).schemas.state).toMatchObject({
    tags: { items: { $ref: "#/$defs/Tag" }, $defs: { Tag: { enum: ["a", "b"] } } },
  });
});

test("the route needs credentials, and a workflow that exists", async () => {
  const { url, base } = await serve(payment().flow, {
    router: { authenticate: (request) => (request.get("x-user") ? { user: "reader" } : undefined) },
  });
  expect((await fetch(`${url}/capabilities`)).status).toBe(401);
  expect((await fetch(`${base}/other/capabilities`, { headers: { "x-user": "reader" } })).status).toBe(404);
});
