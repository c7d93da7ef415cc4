import { activity, custom, update, type WaystateEvent, workflow } from "@waystate/core";
import { describe, expect, test } from "vitest";
import { type AnyActorLogic, setup } from "xstate";
import { drive, only, published } from "../support/drive.js";
import { serve } from "../support/serve.js";
import { customValues, frontEnd, outline } from "./front-end.js";

const counter = setup({
  types: { context: {} as { count: number }, events: {} as WaystateEvent },
}).createMachine({
  id: "counter",
  context: { count: 0 },
  entry: [custom("started"), activity("tally", { count: 0 }, { id: "tally" })],
  on: {
    "user.message": {
      actions: [
        update((context) => context.count++),
        custom("counted", ({ context }) => context.count),
        activity("tally", ({ context }) => context, { id: "tally" }),
        activity("heard", ({ event }) => ({ text: event.text })),
      ],
    },
  },
});
const around = (child: AnyActorLogic) =>
  setup({ actors: { child } }).createMachine({ invoke: { src: "child" } });

describe.each([
  { where: "the root", flow: published(counter), inSubagent: false },
  { where: "a child workflow", flow: published(around(workflow(counter))), inSubagent: true },
])("in $where", ({ flow, inSubagent }) => {
  test("custom() is sent once, under its sender, and is not stored", async () => {
    const { url } = await serve(flow);
    const ui = frontEnd(url);
    const first = await ui.send("Start");
    expect(customValues(first, "started")).toEqual([{}]);
    expect("subagentRunId" in only(first, "CUSTOM")[0]!).toBe(inSubagent);
    expect(only(await ui.send("One"), "CUSTOM")).toMatchObject([{ name: "counted", value: 1 }]);
    expect(only(await frontEnd(url).run(), "CUSTOM")).toEqual([]);
  });

  test("an activity with an id is replaced in place, across restarts, and one without is added", async () => {
    const server = await serve(flow);
    const ui = frontEnd(server.url);
    await ui.send("Start");
    await ui.send("One");
    await server.restart();
    const run = await ui.send("Two");
    expect(outline(run.messages)).toEqual([
      "user: Start",
      'activity: {"count":2}',
      "user: One",
      'activity: {"text":"One"}',
      "user: Two",
      'activity: {"text":"Two"}',
    ]);
    expect(run.built).toEqual(run.messages);
    expect((await frontEnd(server.url).run()).messages).toEqual(run.messages);
  });

  test("the closing snapshot keeps an activity that another party has added", async () => {
    const ui = frontEnd((await serve(flow)).url);
    await ui.send("Start");
    ui.agent.addMessage({ id: "theirs", role: "activity", activityType: "mcp-apps", content: {} });
    await ui.send("One");
    expect(ui.agent.messages.map(({ id }) => id)).toContain("theirs");
  });
});

test("a transition that fails sends neither", async () => {
  const fail = () => {
    throw new Error("Broken");
  };
  const machine = setup({}).createMachine({
    on: { "user.message": { actions: [custom("early"), activity("early", {}), fail] } },
  });
  const thread = await drive(machine);
  await thread.send("Start");
  const run = await thread.send("Go");
  expect([run.error?.code, only(run, "CUSTOM"), only(run, "ACTIVITY_SNAPSHOT")]).toEqual([
    "WORKFLOW_FAILED",
    [],
    [],
  ]);
});
