import { type ModelChunk, tool, ToolError } from "@waystate/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { only } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { callsIn, customValues, pendingCalls, valuesOf } from "./front-end.js";
import { calling, placements, type Scene } from "./placements.js";

const TEXT = 'One "two" three\nfour \\ five 🙂 six';
const Write = z.object({ text: z.string() });
const ok = () => Promise.resolve("Saved");
const writing = calling("write", { text: TEXT });
const frontend: Scene = {
  tools: ["write"],
  agent: { predict: { document: { tool: "write", argument: "text" } } },
  workflow: { editable: { document: z.string().default("Old") } },
};

function backend(options: { needsApproval?: boolean; private?: boolean; run?: () => unknown } = {}): Scene {
  const write = tool({ description: "Write", input: Write, editable: true, run: () => "Saved", ...options });
  return { ...frontend, tools: [], agent: { ...frontend.agent, tools: { write } } };
}

function* inPieces(json: string, size: number): Iterable<ModelChunk> {
  yield { type: "tool-call", call: 0, name: "write" };
  for (let at = 0; at < json.length; at += size) {
    yield { type: "tool-arguments", call: 0, text: json.slice(at, at + size) };
  }
}

describe.each(placements)("$where", ({ start }) => {
  test("arguments flow into state as they stream, never flicker, and are kept when the call succeeds", async () => {
    const { ui, open } = await start([inPieces(JSON.stringify({ text: TEXT }), 1), "Done"], backend());
    const run = await ui.send("Write");
    const [before, ...drafts] = valuesOf(run, "document") as string[];
    expect([before, drafts.at(-1)]).toEqual(["Old", TEXT]);
    expect(drafts.length).toBeGreaterThan(5);
    expect(drafts.filter((draft) => !TEXT.startsWith(draft))).toEqual([]);
    expect(customValues(run, "PredictState")[0]).toEqual([
      { state_key: "document", tool: "write", tool_argument: "text" },
    ]);
    expect((await open().run()).state.document).toBe(TEXT);
  });

  test.each([
    ["the tool reports a problem", [writing, "Sorry"], () => Promise.reject(new ToolError("Disk full"))],
    ["the tool throws", [writing], () => Promise.reject(new Error("Disk full"))],
    ["the arguments do not fit", [calling("write", { text: ["a b", "c"] }), "Sorry"], ok],
    ["the arguments are cut short", [calling("write", '{"text": "One two'), "Sorry"], ok],
  ])("a prediction is rolled back when %s", async (_, script, run) => {
    const { ui, open } = await start(script, backend({ run }));
    const values = valuesOf(await ui.send("Write"), "document");
    expect(values.length).toBeGreaterThan(2);
    expect([values.at(-1), (await open().run()).state.document]).toEqual(["Old", "Old"]);
  });

  test("a prediction is rolled back when the model fails part-way", async () => {
    function* failing(): Iterable<ModelChunk> {
      yield* inPieces('{"text": "One', 20);
      throw new Error("down");
    }
    const { ui } = await start([failing()], backend());
    const run = await ui.send("Write");
    expect([run.error?.code, valuesOf(run, "document")]).toEqual(["MODEL_FAILED", ["Old", "One", "Old"]]);
  });

  test("after Stop, the half-written prediction that the client sends back is not taken as an edit", async () => {
    const stalled = gate();
    async function* stalling(): AsyncIterable<ModelChunk> {
      yield* inPieces('{"text": "Half', 20);
      await stalled.pass();
    }
    const { ui } = await start([stalling(), "Fine"], backend());
    const stop = ui.agent.subscribe({
      onStateChanged: ({ state }) => (state.document === "Half" ? ui.agent.abortRun() : undefined),
    });
    await ui.send("Write");
    stop.unsubscribe();
    expect((await ui.send("Forget it")).state.document).toBe("Old");
    stalled.open();
  });

  test.each([
    ["a yes keeps it", { approved: true }, TEXT],
    ["a no rolls it back", { approved: false }, "Old"],
    ["an edit replaces it", { approved: true, editedArgs: { text: "Edited" } }, "Edited"],
  ])("it shows through an approval, a restart and a reload, and %s", async (_, answer, final) => {
    const { ui, open, server } = await start([writing, "Done"], backend({ needsApproval: true }));
    expect((await ui.send("Write")).state.document).toBe(TEXT);
    await server.restart();
    const reloaded = open();
    expect((await reloaded.run()).state.document).toBe(TEXT);
    expect(await reloaded.answer(answer)).toMatchObject({ state: { document: final }, notices: [] });
    expect((await open().run()).state.document).toBe(final);
  });

  test.each([
    [{ accepted: true }, TEXT],
    ["Shown", TEXT],
    [{ accepted: false }, "Old"],
    [{ approved: false }, "Old"],
  ])("a frontend tool's result of %j settles it", async (result, final) => {
    const { ui } = await start([writing, "Done"], frontend);
    await ui.send("Write");
    expect(await ui.respond("write", result)).toMatchObject({ state: { document: final }, notices: [] });
  });

  test("a frontend call's argument that the field's schema refuses is not kept", async () => {
    const { ui } = await start([calling("write", { text: { not: "text" } }), "Done"], frontend);
    await ui.send("Write");
    expect((await ui.respond("write", { accepted: true })).state.document).toBe("Old");
  });

  test("an abandoned frontend call rolls it back", async () => {
    const { ui } = await start([writing, "Fine"], frontend);
    await ui.send("Write");
    expect((await ui.send("Forget it")).state.document).toBe("Old");
  });

  test("an edit that comes with the accepting result is not wiped by the prediction", async () => {
    const { ui } = await start([writing, "Done"], frontend);
    await ui.send("Write");
    ui.edit({ document: "Touched up" });
    expect((await ui.respond("write", { accepted: true })).state.document).toBe("Touched up");
  });

  test("confirm_changes can stand for the approval of a backend tool", async () => {
    const scene = backend({ needsApproval: true });
    const pauseWithTools = { approval: "confirm_changes" };
    const { ui } = await start([writing, "Done"], {
      ...scene,
      workflow: { ...scene.workflow, pauseWithTools },
    });
    expect(pendingCalls(await ui.send("Write"))).toEqual(["confirm_changes"]);
    expect((await ui.respond("confirm_changes", { accepted: false })).state.document).toBe("Old");
  });

  test("without an argument, the field holds all of them", async () => {
    const { ui } = await start([writing, "Done"], {
      agent: { ...backend().agent, predict: { draft: { tool: "write" } } },
    });
    const run = await ui.send("Write");
    expect(run.state.draft).toEqual({ text: TEXT });
    expect(customValues(run, "PredictState")[0]).toMatchObject([{ tool_argument: "*" }]);
  });

  test("a private tool's call is neither announced nor predicted", async () => {
    const { ui } = await start(
      [writing],
      backend({ private: true, run: () => Promise.reject(new Error("no")) }),
    );
    const run = await ui.send("Write");
    expect([callsIn(run.messages), valuesOf(run, "document")]).toEqual([[], ["Old"]]);
    expect(customValues(run, "PredictState").flat()).toEqual([]);
  });

  test.each([5_000, 40_000])(
    "the state sent for a document of %i characters is linear in its length",
    async (length) => {
      const text = "word ".repeat(length / 5);
      const { ui } = await start([inPieces(JSON.stringify({ text }), 20), "Done"], backend());
      const run = await ui.send("Write");
      expect(run.state.document).toBe(text);
      expect(JSON.stringify(only(run, "STATE_DELTA")).length).toBeLessThan(12 * length);
    },
  );
});
