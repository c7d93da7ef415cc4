import { remoteAgent } from "@waystate/client";
import { agentTool, ask, type Start, workflow, type WorkflowOptions } from "@waystate/core";
import { traitsOf } from "@waystate/core/extend";
import { concurrent, groupChat, handoff, magentic, mapEach, sequential } from "@waystate/patterns";
import { describe, expect, test } from "vitest";
import { type AnyActorLogic, assign, createMachine } from "xstate";
import { z } from "zod";
import { frontEnd, pendingCalls } from "../protocol/front-end.js";
import { only } from "../support/drive.js";
import { serve } from "../support/serve.js";
import { bank, calling, deploy, invoking, ledger, plan, player } from "./rig.js";

// In each pattern `guest` works once, and then `host` reads what it has produced.
const patterns: Record<string, (guest: AnyActorLogic, host: AnyActorLogic) => AnyActorLogic> = {
  sequential: (guest, host) => sequential({ name: "flow", agents: [guest, host] }),
  concurrent: (guest, host) => concurrent({ name: "flow", agents: [guest], aggregate: host }),
  mapEach: (guest, host) => mapEach({ name: "flow", agent: guest, aggregate: host }),
  // An agent would have to choose the handoff, and a pattern around it need not.
  handoff: (guest, host) =>
    handoff({
      name: "flow",
      agents: [traitsOf(guest).agent ? sequential({ name: "guest", agents: [guest] }) : guest, host],
      handoffs: { guest: ["host"] },
      autonomous: true,
      maxTurns: 2,
      keepThread: false,
    }),
  groupChat: (guest, host) => groupChat({ name: "flow", agents: [guest, host], maxRounds: 2 }),
  magentic: (guest, host) =>
    magentic({
      name: "flow",
      agents: [guest, host],
      manager: player("boss", [plan("Ask"), ledger("guest"), ledger("host"), ledger(null), "Over"]),
    }),
};

/** An author's machine that asks a question, and outputs its input with the answer. */
function booking(options: WorkflowOptions<object> = {}) {
  const machine = createMachine({
    id: "guest",
    description: "Books a room",
    context: ({ input }) => ({ input }),
    output: ({ context }) => context,
    initial: "asking",
    states: {
      asking: {
        invoke: {
          src: ask({ schema: z.string(), message: "Where?" }),
          onDone: { target: "done", actions: assign({ city: ({ event }) => event.output }) },
        },
      },
      done: { type: "final" },
    },
  });
  return workflow(machine, options);
}

describe.each(Object.entries(patterns))("%s", (_, build) => {
  test("takes a workflow, whose question is answered after a restart", async () => {
    const host = player("host", ["Noted"]);
    const client = await deploy(build(booking({ input: ({ text }) => ({ wish: text }) }), host));
    expect((await client.send("go")).interrupts).toMatchObject([{ message: "Where?" }]);
    await client.restart();
    expect((await client.answer("Oslo")).value).toBe("done");
    expect(host.saw(0)).toMatch(/\{"input":\{"wish":"go.*"\},"city":"Oslo"\}/);
  });

  test("takes a remote agent, whose approval is answered after both servers restart", async () => {
    const { tools, ran } = bank();
    const far = await serve(workflow(player("payer", [calling("pay"), "Paid"], { tools })));
    const host = player("host", ["Noted"]);
    const client = await deploy(build(remoteAgent({ name: "guest", url: far.url }), host));
    await client.send("go");
    await Promise.all([client.restart(), far.restart()]);
    expect([(await client.approve()).value, ran, host.saw(0).match(/Paid/g)]).toEqual([
      "done",
      ["pay"],
      ["Paid"],
    ]);
  });

  test("takes an agent whose frontend tool is answered after a restart", async () => {
    const guest = player("guest", [calling("locate"), "In Oslo"]);
    const host = player("host", ["Noted"]);
    const server = await serve(workflow(build(guest, host)));
    const ui = frontEnd(server.url, { tools: ["locate"] });
    expect(pendingCalls(await ui.send("go"))).toEqual(["locate"]);
    await server.restart();
    const done = await ui.respond("locate", "59°N");
    expect([done.value, done.built, guest.contents(1).at(-1)]).toEqual(["done", done.messages, "59°N"]);
    expect(host.saw(0)).toContain("In Oslo");
  });
});

describe("a nested workflow's input option", () => {
  const Stay = z.object({ nights: z.number().default(1) });
  const given = ({ text, input, message, identity }: Start) => [
    text,
    input ?? null,
    message?.content ?? null,
    identity.user,
  ];

  test.each([
    [given, "Two nights", ["Two nights", null, "Two nights", "customer"]],
    [given, { text: "data" }, ["", { text: "data" }, null, "customer"]],
    [Stay, {}, { nights: 1 }],
  ])("reads what a pattern passes (%#)", async (input, item, read) => {
    const client = await deploy(invoking(mapEach({ name: "batch", agent: booking({ input }) }), [item]));
    await client.send("go");
    expect((await client.answer("Oslo")).state.output).toEqual([{ output: { input: read, city: "Oslo" } }]);
  });

  test("refuses data that does not fit its schema, by name", async () => {
    const client = await deploy(mapEach({ name: "batch", agent: booking({ input: Stay }) }));
    expect((await client.run({ forwardedProps: { input: [{ nights: "two" }] } })).error).toEqual({
      code: "INVALID_ACTOR_INPUT",
      message: expect.stringMatching(/^"guest" was given invalid input. input.nights: /),
    });
  });

  test.each([
    [given, { request: "Book" }, "request", ["Book", null, "Book", "customer"]],
    [Stay, {}, "nights", { nights: 1 }],
  ])("reads a tool call, and its schema is the tool's (%#)", async (input, args, parameter, read) => {
    const book = agentTool(booking({ input }), { needsApproval: true });
    const top = player("top", [calling("book", args), "Booked"], { tools: { book } });
    const client = await deploy(top);
    const [call] = only(await client.send("go"), "TOOL_CALL_START");
    expect(only(await client.approve(), "SUBAGENT_STARTED")).toMatchObject([
      { parentToolCallId: call?.toolCallId },
    ]);
    await client.restart();
    await client.answer("Oslo");
    expect(Object.keys(top.requests[0]!.tools[0]!.parameters.properties!)).toEqual([parameter]);
    expect(JSON.parse(top.contents(1).at(-1) as string)).toEqual({ input: read, city: "Oslo" });
  });
});

test("each item of a list is a subagent of its own, though they share a slot", async () => {
  const batch = mapEach({ name: "batch", agent: player("clerk", ["A", "B", "C"]), concurrency: 1 });
  const run = await (await deploy(batch)).send("a\nb\nc");
  const ids = only(run, "SUBAGENT_STARTED").map(({ subagentRunId }) => subagentRunId);
  expect([
    new Set(ids).size,
    only(run, "SUBAGENT_FINISHED").map(({ subagentRunId }) => subagentRunId),
  ]).toEqual([3, ids]);
});

test.each(["constructor", "toString", "7"])("a participant may be named %s", async (name) => {
  const guest = () => player(name, ["One"]);
  for (const kind of ["sequential", "concurrent", "mapEach", "groupChat"]) {
    const run = await (await deploy(patterns[kind]!(guest(), player("host", ["Two"])))).send("go");
    expect([kind, run.text]).toEqual([kind, "One\nTwo"]);
  }
});
