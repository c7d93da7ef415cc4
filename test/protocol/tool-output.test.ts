import { type Tool, tool, toolContent, toolResult } from "@waystate/core";
import { describe, expect, test } from "vitest";
import { only } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { outline, valuesOf } from "./front-end.js";
import { calling, placements, type Scene } from "./placements.js";

type Counter = { count: number };

const doing = (run: Tool["run"]): Scene => ({
  agent: { tools: { work: tool({ description: "Work", run }) } },
  workflow: { initialState: { count: 0 } },
});
const script = () => [calling("work"), "Done", "Again"];

describe.each(placements)("$where", ({ start }) => {
  test("an update reaches the client while the tool still runs, and is stored", async () => {
    const seen = gate();
    const { ui, open, server } = await start(
      script(),
      doing(async ({ update }) => {
        await update((state: Counter) => state.count++);
        await seen.pass();
      }),
    );
    ui.agent.subscribe({ onStateChanged: ({ state }) => (state.count === 1 ? seen.open() : undefined) });
    await ui.send("Go");
    await server.restart();
    expect((await open().run()).state.count).toBe(1);
  });

  test("updates that are not awaited, from parallel calls, all apply in order", async () => {
    const { ui } = await start(
      [{ toolCalls: [{ name: "work" }, { name: "work" }] }, "Done"],
      doing(({ update }) => {
        void update((state: Counter) => state.count++);
        void update((state: Counter) => state.count++);
      }),
    );
    expect(valuesOf(await ui.send("Go"), "count")).toEqual([0, 1, 2, 3, 4]);
  });

  test("a recipe that throws changes nothing, and the tool may catch it", async () => {
    const recipe = (state: Counter) => {
      state.count = 9;
      throw new Error("Halfway");
    };
    const { ui } = await start(
      script(),
      doing(({ update }) => update(recipe).catch(() => "Caught")),
    );
    const run = await ui.send("Go");
    expect([run.state.count, outline(run.messages)[2], run.text]).toEqual([0, "tool: Caught", "Done"]);
  });

  test("an update after the tool has returned is dropped", async () => {
    let late = async () => {};
    const { ui } = await start(
      script(),
      doing(({ update }) => void (late = () => update((state: Counter) => state.count++))),
    );
    await ui.send("Go");
    await late();
    expect((await ui.send("More")).state.count).toBe(0);
  });

  test("changing the state that a tool was given changes nothing", async () => {
    const { ui } = await start(
      script(),
      doing(({ state }) => (state.count = 5)),
    );
    expect((await ui.send("Go")).state.count).toBe(0);
  });

  test("progress is one activity, sent whole and then as patches, which a reload shows and no model reads", async () => {
    const { ui, open, model } = await start(
      script(),
      doing(({ progress }) => {
        for (const percent of [0, 50, 50, 100]) progress({ label: "Copying", percent });
        progress({ line: "Finished" }, "log");
        return "Copied";
      }),
    );
    const run = await ui.send("Go");
    expect(only(run, "ACTIVITY_SNAPSHOT").map(({ activityType }) => activityType)).toEqual(["work", "log"]);
    expect(only(run, "ACTIVITY_DELTA").map(({ patch }) => patch)).toEqual(
      [50, 100].map((value) => [{ op: "replace", path: "/percent", value }]),
    );
    expect(run.built).toEqual(run.messages);
    expect((await open().run()).messages.filter(({ role }) => role === "activity")).toMatchObject([
      { content: { label: "Copying", percent: 100 } },
      { content: { line: "Finished" } },
    ]);
    expect(outline(model.requests[1]!.messages)).toEqual(["user: Go", "assistant: work()", "tool: Copied"]);
  });

  test("toolResult gives the model one value and the client another, in later runs too", async () => {
    const { ui, open, model, server } = await start(
      script(),
      doing(() => toolResult({ model: "Two rows", ui: { rows: [1, 2] } })),
    );
    const run = await ui.send("Go");
    expect(only(run, "TOOL_CALL_RESULT")).toMatchObject([{ content: '{"rows":[1,2]}' }]);
    await server.restart();
    await ui.send("More");
    expect(model.requests.slice(1).map(({ messages }) => messages[2]!.content)).toEqual([
      "Two rows",
      "Two rows",
    ]);
    expect(JSON.stringify([run.events, (await open().run()).events])).not.toContain("Two rows");
  });

  test.each([false, true])("toolContent reaches both as parts (protobuf: %s)", async (protobuf) => {
    const parts: Parameters<typeof toolContent>[0] = [
      { type: "text", text: "A chart" },
      { type: "image", source: { type: "data", value: "AAAA", mimeType: "image/png" } },
    ];
    const { ui, model } = await start(script(), { ...doing(() => toolContent(parts)), protobuf });
    const run = await ui.send("Go");
    expect([run.messages[2]!.content, model.requests[1]!.messages[2]!.content]).toEqual([parts, parts]);
    expect(run.built).toEqual(run.messages);
  });
});
