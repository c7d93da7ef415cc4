import { say, tool, type WaystateEvent, workflow } from "@waystate/core";
import { describe, expect, test } from "vitest";
import { assign, setup } from "xstate";
import { z } from "zod";
import { gate } from "../support/gate.js";
import { serve } from "../support/serve.js";
import { frontEnd, noticeCodes } from "./front-end.js";
import { calling, placements, type Scene } from "./placements.js";

const editable = { title: z.string().max(20).default("Untitled"), tags: z.array(z.string()).default([]) };
const scene: Scene = { workflow: { editable, initialState: { total: 1 } } };
const ok = () => "OK";
const retitle = tool({
  description: "Retitle",
  run: ({ update }) => update((state: { title: string }) => (state.title = "By the agent")),
});

describe.each(placements)("$where", ({ start }) => {
  test("fields start at their defaults, also before there is a thread", async () => {
    const { ui } = await start(ok, scene);
    expect((await ui.run()).state).toMatchObject({ title: "Untitled", tags: [] });
    expect(await ui.send("Hi")).toMatchObject({
      state: { title: "Untitled", tags: [], total: 1 },
      notices: [],
    });
  });

  test("the first request seeds them, and cannot set any other field", async () => {
    const { ui } = await start(ok, scene);
    ui.edit({ title: "Mine", total: 99, extra: true });
    const { $machine: _, ...state } = (await ui.send("Hi")).state;
    expect(state).toEqual({ title: "Mine", tags: [], total: 1 });
  });

  test("a seed survives a request that starts no thread", async () => {
    const { ui } = await start(ok, scene);
    ui.edit({ title: "Mine" });
    await ui.run();
    expect((await ui.send("Hi")).state.title).toBe("Mine");
  });

  test("before there is a thread, an invalid field is not echoed and does not cost the valid ones", async () => {
    const { ui } = await start(ok, scene);
    ui.edit({ title: "Far too long to be a title", tags: ["mine"] });
    const refused = await ui.run();
    expect(noticeCodes(refused)).toEqual(["INVALID_STATE"]);
    expect(refused.state).toEqual({ title: "Untitled", tags: ["mine"] });
    expect(await ui.send("Hi")).toMatchObject({ state: { tags: ["mine"] }, notices: [] });
  });

  test("an edit alone calls no model, is echoed, and survives a restart and a reload", async () => {
    const { ui, open, model, server } = await start(["OK"], scene);
    await ui.send("Hi");
    ui.edit({ tags: ["a"] });
    expect(await ui.run()).toMatchObject({ state: { tags: ["a"] }, text: "", notices: [] });
    await server.restart();
    expect((await open().run()).state.tags).toEqual(["a"]);
    model.assertDone();
  });

  test("an edit is not wiped by the agent's next step", async () => {
    const { ui } = await start(["OK", calling("retitle"), "OK"], { ...scene, agent: { tools: { retitle } } });
    await ui.send("Hi");
    ui.edit({ tags: ["mine"] });
    await ui.send("Retitle it");
    expect(ui.agent.state).toMatchObject({ title: "By the agent", tags: ["mine"] });
  });

  test("an edit goes with the result of a frontend call", async () => {
    const { ui } = await start([calling("pick"), "OK"], { ...scene, tools: ["pick"] });
    await ui.send("Hi");
    ui.edit({ tags: ["picked"] });
    expect(await ui.respond("pick", "done")).toMatchObject({ state: { tags: ["picked"] }, notices: [] });
  });

  test("an edit made while a reply streams is kept", async () => {
    const thinking = gate<string>();
    const { ui, open } = await start([thinking.pass], scene);
    const sent = ui.send("Hi");
    await thinking.reached;
    const other = open();
    other.edit({ title: "Meanwhile" });
    await other.run({}, ({ type }) => `${type}` === "STATE_SNAPSHOT" && thinking.open("OK"));
    expect((await sent).state.title).toBe("Meanwhile");
  });

  test.each(["first", "later"])(
    "an invalid edit in a %s request is refused whole, and its message is answered",
    async (when) => {
      const { ui } = await start(ok, scene);
      if (when === "later") await ui.send("Hi");
      ui.edit({ title: 7, tags: ["valid"] });
      const run = await ui.send("Go");
      expect(run.notices).toEqual([
        { code: "INVALID_STATE", message: expect.stringContaining("state.title") },
      ]);
      expect(run).toMatchObject({ text: "OK", state: { title: "Untitled", tags: [] } });
    },
  );

  test("a stale tab overwrites nothing, and can edit once it has caught up", async () => {
    const { ui, open } = await start(["OK", calling("retitle"), "OK", "OK"], {
      ...scene,
      agent: { tools: { retitle } },
    });
    await ui.send("Hi");
    const stale = open();
    await stale.run();
    await ui.send("Retitle it");

    stale.edit({ title: "From the old tab" });
    const run = await stale.send("Hello");
    expect([noticeCodes(run), run.state.title]).toEqual([["STALE_STATE"], "By the agent"]);
    stale.edit({ title: "Caught up" });
    expect(await stale.run()).toMatchObject({ state: { title: "Caught up" }, notices: [] });
  });

  test("a client that pressed Stop overwrites nothing that a tool wrote after it left", async () => {
    const [working, written] = [gate(), gate()];
    const slow = tool({
      description: "Slow",
      async run({ update, progress }) {
        progress({ started: true });
        await working.pass();
        await update((state: { title: string }) => (state.title = "By the agent"));
        await written.pass();
      },
    });
    const { ui, server } = await start([calling("slow"), "OK", "OK"], {
      ...scene,
      agent: { tools: { slow } },
    });
    await ui.send("Hi", {}, ({ type }) => `${type}` === "ACTIVITY_SNAPSHOT" && ui.agent.abortRun());
    working.open();
    await written.reached;

    const rejoined = ui.run({}, ({ type }) => `${type}` === "STATE_SNAPSHOT" && written.open());
    await server.engine.idle();
    expect((await rejoined).state.title).toBe("By the agent");
  });

  test("while an approval is open, an edit is refused and the answer is taken", async () => {
    const pay = tool({ description: "Pay", needsApproval: true, run: ({ state }) => state.title });
    const { ui, model } = await start([calling("pay"), "OK"], { ...scene, agent: { tools: { pay } } });
    await ui.send("Pay");
    ui.edit({ title: "Swapped" });
    const run = await ui.approve();
    expect([noticeCodes(run), run.state.title]).toEqual([["STATE_LOCKED"], "Untitled"]);
    expect(model.requests[1]!.messages.at(-1)!.content).toBe("Untitled");
  });

  test.each([[undefined], [null], [{}], [[]], ["text"]])("a state of %j resets nothing", async (state) => {
    const { ui } = await start(ok, scene);
    ui.edit({ title: "Mine" });
    await ui.send("Hi");
    ui.agent.state = state;
    expect(await ui.send("Again")).toMatchObject({ state: { title: "Mine" }, notices: [] });
  });

  test("an emptied field is an edit", async () => {
    const { ui } = await start(ok, scene);
    ui.edit({ tags: ["a"] });
    await ui.send("Hi");
    ui.edit({ title: "", tags: [] });
    expect((await ui.run()).state).toMatchObject({ title: "", tags: [] });
  });

  test("one object schema checks fields against each other", async () => {
    const Range = z
      .object({ from: z.number().default(1), to: z.number().default(5) })
      .refine(({ from, to }) => from <= to, "from is past to");
    const { ui } = await start(ok, { workflow: { editable: Range } });
    await ui.send("Hi");
    ui.agent.setState({ from: 9 });
    expect(noticeCodes(await ui.run())).toEqual(["INVALID_STATE"]);
    ui.agent.setState({ from: 3 });
    expect((await ui.run()).state).toMatchObject({ from: 3, to: 5 });
  });

  test.each([
    [false, undefined],
    [true, { title: "Mine", tags: [], total: 1 }],
    [["title"], { title: "Mine" }],
  ])("showState: %j", async (showState, shown) => {
    const { ui, model } = await start(ok, { ...scene, agent: { showState } });
    await ui.send("Hi");
    ui.edit({ title: "Mine" });
    await ui.send("Look");
    const json = /{.*}/.exec(model.requests[1]!.instructions)?.[0];
    expect(json && JSON.parse(json)).toEqual(shown);
  });

  test("showState shows nothing that is not published", async () => {
    const { ui, model } = await start(ok, {
      agent: { showState: true },
      workflow: { initialState: { open: 1, secret: 2 }, state: ({ open }) => ({ open }) },
    });
    await ui.send("Hi");
    expect(model.requests[0]!.instructions).toMatch(/\n{"open":1}$/);
  });
});

async function form() {
  const machine = setup({
    types: { context: {} as { title: string; heard: unknown[] }, events: {} as WaystateEvent },
  }).createMachine({
    id: "form",
    context: { title: "From the machine", heard: [] },
    on: {
      "user.state": {
        actions: assign({ heard: ({ context, event }) => [...context.heard, event.state, context.title] }),
      },
      "user.message": { actions: say(({ context }) => `The title is ${context.title}`) },
    },
  });
  return frontEnd((await serve(workflow(machine, { editable, state: ({ heard }) => ({ heard }) }))).url);
}

test("user.state carries the changed fields, after they are in context and before the message", async () => {
  const ui = await form();
  expect((await ui.send("Start")).state).toMatchObject({ title: "From the machine", tags: [], heard: [] });
  ui.edit({ title: "New" });
  expect(await ui.send("Go")).toMatchObject({
    text: "The title is New",
    state: { heard: [{ title: "New" }, "New"] },
  });
  expect((await ui.send("Unchanged")).state.heard).toHaveLength(2);
});

test("a seed is announced as user.state too", async () => {
  const ui = await form();
  ui.edit({ title: "Seeded" });
  expect((await ui.send("Start")).state.heard).toEqual([{ title: "Seeded" }, "Seeded"]);
});
