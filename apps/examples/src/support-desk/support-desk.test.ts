import { agent, ask, type Model, ToolError, workflow } from "@waystate/core";
import { handoff } from "@waystate/patterns";
import { harness, scriptedModel } from "@waystate/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { setup } from "xstate";
import { z } from "zod";
import { openRecords } from "../records.js";
import { sampleHelpdesk } from "./helpdesk.js";
import { offlineSupportModel } from "./offline.js";
import { supportDesk } from "./support-desk.js";

async function desk(clerk: Model = offlineSupportModel("clerk")) {
  const records = openRecords(":memory:");
  const flow = supportDesk({
    helpdesk: sampleHelpdesk(records),
    modelFor: (role) => (role === "clerk" ? clerk : offlineSupportModel(role)),
  });
  const thread = await harness(flow, { threadId: "t1" });
  onTestFinished(() => thread.close());
  return { thread, records };
}

test("a plan that is changed in the card is the one that the customer is told of", async () => {
  const { thread, records } = await desk();
  await thread.send("Move me to the team plan");
  await thread.send("Hello?");
  const run = await thread.approve({ editedArgs: { plan: "business" } });
  expect(run.text).toContain("You are on the business plan now, at $149 a month.");
  expect(records.list("plan")).toMatchObject([{ plan: "business" }]);
});

test("a change that broke off is not reported as no change", async () => {
  const { thread, records } = await desk();
  const add = records.add.bind(records);
  vi.spyOn(records, "add").mockImplementationOnce((kind, data) => {
    throw new ToolError(`Billing did not confirm change ${add(kind, data)}.`);
  });
  await thread.send("Move me to the team plan");
  expect((await thread.approve()).text).toMatch(/^The change ran into a fault/);
  expect((await thread.send("Which plan am I on?")).text).toMatch(/^You are on the team plan/);
});

test.each([
  ["Move me to the starter plan", "You are already on the starter plan."],
  ["What does the team plan cost?", "team $49"],
  ["Thanks, and how do I export?", "Choose Settings, Data, Export."],
  ["Who won the match?", 'Try "Move me to the team plan"'],
])("billing answers %j and asks for no approval", async (text, answer) => {
  const { thread } = await desk();
  await thread.send("Which plan am I on?");
  expect(await thread.send(text)).toMatchObject({ text: expect.stringContaining(answer), interrupts: [] });
});

test("a ticket holds the problem from earlier messages, and what the customer adds", async () => {
  const { thread, records } = await desk();
  await thread.send("My files do not sync");
  const problem = "My files do not sync";
  expect((await thread.send("I want a person")).interrupts).toMatchObject([
    { metadata: { data: { problem } } },
  ]);
  await thread.answer({ email: " büro@example.com ", more: "Since Monday" });
  expect(records.list("ticket")).toMatchObject([
    { problem: `${problem}\n\nSince Monday`, email: "büro@example.com", threadId: "t1" },
  ]);
});

test("a real clerk is given the whole conversation, and none of the handoff's cues", async () => {
  const clerk = scriptedModel([{ output: { problem: "Sync is stuck." } }]);
  const { thread } = await desk(clerk);
  await thread.send("My files do not sync");
  await thread.send("I want a person");
  expect(clerk.requests[0]?.messages.map(({ content }) => content)).toEqual([
    "My files do not sync",
    expect.stringContaining("Sync stops when storage is full"),
    "I want a person",
  ]);
});

test.each([
  ["has named no problem", offlineSupportModel("clerk")],
  ["meets a clerk that fails", scriptedModel(() => "No JSON")],
])("a customer who %s is asked for it", async (_, clerk) => {
  const { thread, records } = await desk(clerk);
  await thread.send("Can I talk to a person, please?");
  const refusal = async (payload: object) => (await thread.answer(payload)).interrupts[0]?.metadata?.error;
  expect(await refusal({ problem: " " })).toBe("problem: Say what you need help with");
  await thread.answer({ problem: "The logo is upside down" });
  expect(await refusal({ email: "" })).toBe("email: Enter your email address");
  expect(await refusal({ email: "me@example" })).toBe("email: Enter an address such as name@example.com");
  await thread.answer({ email: "me@example.com" });
  expect(records.list("ticket")).toMatchObject([{ problem: "The logo is upside down" }]);
});

test("a thread of version 1 that waits for an email gets its ticket, without the handoff's cue", async () => {
  const escalation = setup({
    types: { input: {} as { text: string } },
    actors: { contact: ask({ schema: z.object({ email: z.email() }), message: "Which address?" }) },
  }).createMachine({
    id: "escalation",
    context: ({ input }) => ({ conversation: input.text, email: "" }),
    initial: "asking",
    states: { asking: { invoke: { src: "contact" } } },
  });
  const triage = agent({ name: "triage", model: offlineSupportModel("triage") });
  const thread = await harness(workflow(handoff({ name: "support", agents: [triage, escalation] })));
  onTestFinished(() => thread.close());
  await thread.send("My invoice is wrong");

  const records = openRecords(":memory:");
  await thread.restart(supportDesk({ helpdesk: sampleHelpdesk(records), modelFor: offlineSupportModel }));
  await thread.answer({ email: "me@example.com" });
  expect(records.list("ticket")).toMatchObject([{ problem: "My invoice is wrong" }]);
});
