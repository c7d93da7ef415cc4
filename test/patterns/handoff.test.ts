import { remoteAgent } from "@waystate/client";
import { workflow } from "@waystate/core";
import { handoff } from "@waystate/patterns";
import { describe, expect, test } from "vitest";
import { createMachine } from "xstate";
import { serve } from "../support/serve.js";
import { bank, calling, deploy, invoking, player } from "./rig.js";

const toolsOf = ({ requests }: ReturnType<typeof player>) => requests[0]?.tools.map(({ name }) => name);

test("an agent is offered only its own handoffs, and keeps the thread over user turns and a restart", async () => {
  const triage = player("triage", [calling("transfer_to_billing", { reason: "A double charge" })]);
  const billing = player(
    "billing",
    [calling("transfer_to_triage"), "Which card?", calling("transfer_to_cards")],
    { description: "Money" },
  );
  const cards = player("cards", ["Blocked"]);
  const client = await deploy(
    handoff({
      name: "desk",
      agents: [cards, billing, triage],
      start: "triage",
      handoffs: { triage: ["billing"], billing: ["cards"] },
    }),
  );

  const first = await client.send("help");
  expect([first.text, first.value, first.state.activeAgent]).toEqual([
    "Which card?",
    { billing: "waiting" },
    "billing",
  ]);
  expect(triage.requests[0]?.tools).toMatchObject([
    { description: "Hand the conversation to billing: Money" },
  ]);
  expect(billing.saw(0)).toContain("A double charge");
  expect(billing.contents(1).at(-1)).toContain("There is no tool");

  await client.restart();
  expect((await client.send("Visa")).state.activeAgent).toBe("cards");
  expect([billing.contents(2).at(-1), toolsOf(billing), toolsOf(cards)]).toEqual([
    "Visa",
    ["transfer_to_cards"],
    [],
  ]);
});

test("without a graph everyone reaches everyone, and of two handoffs in one reply the first counts", async () => {
  const a = player("a", [{ toolCalls: [{ name: "transfer_to_c" }, { name: "transfer_to_b" }] }]);
  const c = player("c", ["Here"]);
  expect(
    (await (await deploy(handoff({ name: "desk", agents: [a, player("b", []), c] }))).send("go")).text,
  ).toBe("Here");
  expect(toolsOf(c)).toEqual(["transfer_to_a", "transfer_to_b"]);
});

test("a handoff waits for a gated call in the same reply", async () => {
  const { tools, ran } = bank();
  const a = player("a", [{ toolCalls: [{ name: "transfer_to_b" }, { name: "pay" }] }], { tools });
  const client = await deploy(handoff({ name: "desk", agents: [a, player("b", ["Here"])] }));
  expect((await client.send("go")).state.activeAgent).toBe("a");
  await client.restart();
  expect([(await client.approve()).text, ran]).toEqual(["Here", ["pay"]]);
});

test('a handoff to "done" ends it, and the next message starts over', async () => {
  const a = player("a", [calling("transfer_to_b"), "Hello again"]);
  const b = player("b", [{ text: "Bye", ...calling("end_conversation") }]);
  const client = await deploy(handoff({ name: "desk", agents: [a, b], handoffs: { a: ["b"], b: ["done"] } }));
  expect(await client.send("go")).toMatchObject({ text: "Bye", value: "done" });
  expect((await client.send("hi")).value).toEqual({ a: "waiting" });
});

test("agents that hand back and forth stop at maxTurns, and the next message grants as many again", async () => {
  const [a, b] = [player("a", () => calling("transfer_to_b")), player("b", () => calling("transfer_to_a"))];
  const client = await deploy(handoff({ name: "desk", agents: [a, b], maxTurns: 3, limitReply: "Stuck." }));
  expect([(await client.send("go")).text, a.requests.length, b.requests.length]).toEqual(["Stuck.", 2, 1]);
  expect([(await client.send("go on")).text, a.requests.length, b.requests.length]).toEqual(["Stuck.", 3, 3]);
});

describe("in autonomous mode", () => {
  test("an agent goes on without the user until it returns", async () => {
    const a = player("a", ["Step one", calling("transfer_to_b")]);
    const b = player("b", ["Step two", { text: "Finished", ...calling("return_to_user") }]);
    const run = await (await deploy(handoff({ name: "desk", agents: [a, b], autonomous: true }))).send("go");
    expect([run.text, run.value]).toEqual(["Step one\nStep two\nFinished", { b: "waiting" }]);
  });

  test("the turn limit ends one that never returns", async () => {
    const desk = handoff({
      name: "desk",
      agents: [player("a", ["One", "Two"])],
      autonomous: true,
      maxTurns: 2,
    });
    expect((await (await deploy(invoking(desk))).send("go")).state.output).toEqual({
      text: "Two",
      author: "a",
      ended: "limit",
    });
  });
});

test("with keepThread, an invoked handoff takes the user's messages until it is closed", async () => {
  const a = player("a", ["Which one?", { text: "Bye", ...calling("end_conversation") }]);
  const client = await deploy(
    invoking(handoff({ name: "desk", agents: [a], handoffs: { a: ["done"] }, keepThread: true }), "Case 7"),
  );
  expect((await client.send("go")).value).toBe("running");
  expect((await client.send("That one")).state.output).toEqual({ text: "Bye", author: "a", ended: "closed" });
  expect(a.saw(1)).toMatch(/Which one\?\nThat one\n.*background.*\nCase 7$/);
});

test("without keepThread, a served handoff starts at the front for each message", async () => {
  const agents = [player("a", [calling("transfer_to_b"), "From a"]), player("b", ["From b"])];
  const client = await deploy(handoff({ name: "desk", agents, keepThread: false }));
  expect([(await client.send("one")).text, (await client.send("two")).text]).toEqual(["From b", "From a"]);
});

test.each([
  [undefined, "a"],
  [[], "far"],
  [["b"], "b"],
])("after a remote participant whose handoffs are %j, %s has the thread", async (far, active) => {
  const { url } = await serve(workflow(player("far", ["From afar"])));
  const agents = [
    player("a", [calling("transfer_to_far")]),
    player("b", []),
    remoteAgent({ name: "far", url }),
  ];
  const run = await (
    await deploy(handoff({ name: "desk", agents, handoffs: { a: ["far", "b"], far } }))
  ).send("go");
  expect([run.text, run.value]).toEqual(["From afar", { [active]: "waiting" }]);
});

test("names that clean up to the same tool name stay apart", async () => {
  const a = player("a", [(request) => calling(request.tools[1]!.name)]);
  const client = await deploy(
    handoff({ name: "desk", agents: [a, player("财务", []), player("技术", ["Here"])] }),
  );
  expect((await client.send("go")).state.activeAgent).toBe("技术");
});

test.each([
  [{}, "help"],
  [{ reason: "Wants a person" }, "help\n\n[a] Wants a person"],
])("a machine that is handed the thread with %j gets no cue in its text", async (args, text) => {
  const inputs: unknown[] = [];
  const clerk = createMachine({
    id: "clerk",
    context: ({ input }) => (inputs.push(input), {}),
    initial: "done",
    states: { done: { type: "final" } },
  });
  const agents = [player("a", [calling("transfer_to_clerk", args)]), clerk];
  await (await deploy(handoff({ name: "desk", agents }))).send("help");
  expect(inputs.at(-1)).toEqual({ text });
});
