import { type Json, tool } from "@waystate/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { only, types } from "../support/drive.js";
import { calling, placements } from "./placements.js";

describe.each(placements)("$where", ({ start }) => {
  test("the first delta of a run assumes nothing about what the client holds", async () => {
    const { ui } = await start(() => "OK", { workflow: { initialState: { items: [1] } } });
    await ui.send("Hi");
    ui.agent.setState({ items: "mangled", stray: true });
    const run = await ui.send("Again");
    expect(types(run).slice(0, 2)).toEqual(["RUN_STARTED", "STATE_SNAPSHOT"]);
    expect(ui.agent.state).toEqual({ items: [1], $machine: run.state.$machine });
  });

  test.each([false, true])(
    "applying every delta gives the server's state, for any JSON (protobuf: %s)",
    async (protobuf) => {
      const awkward = [
        null,
        { "a/b": 1, "~0": [], "": {} },
        { "a/b": null },
        [[], {}],
        { 0: 1 },
        [1],
        "",
        { "-": 0 },
      ];
      let values: unknown[] = [];
      const set = tool({
        description: "Set",
        async run({ update }) {
          for (const value of values) await update((state: { value: unknown }) => (state.value = value));
        },
      });
      const { ui, open } = await start(
        ({ messages }) => (messages.at(-1)!.role === "tool" ? "OK" : calling("set")),
        {
          protobuf,
          agent: { tools: { set } },
          workflow: { initialState: { value: 0 } },
        },
      );
      const converges = fc.asyncProperty(fc.array(fc.jsonValue(), { minLength: 1 }), async (generated) => {
        values = JSON.parse(JSON.stringify(generated)) as Json[];
        await ui.send("Set");
        expect(ui.agent.state.value).toEqual(values.at(-1));
        expect((await open().run()).state).toEqual(ui.agent.state);
      });
      await fc.assert(converges, { numRuns: 15, examples: [[awkward], [[1, null]]] });
    },
  );

  test("a long reply beside a large state sends none of that state again", async () => {
    const rows = Array.from({ length: 2000 }, (_, index) => `row ${index}`);
    const { ui } = await start(() => "word ".repeat(500), {
      workflow: { editable: { rows: z.array(z.string()) } },
    });
    ui.edit({ rows });
    await ui.send("Hi");
    const run = await ui.send("Again");
    const all = types(run);
    const reply = all.slice(all.indexOf("TEXT_MESSAGE_START"), all.indexOf("TEXT_MESSAGE_END"));
    expect(reply.filter((type) => type.startsWith("STATE"))).toEqual([]);
    expect(only(run, "STATE_SNAPSHOT")).toHaveLength(1);
    const paths = only(run, "STATE_DELTA").flatMap(({ delta }) => delta.map(({ path }) => path));
    expect(paths.filter((path) => !path.startsWith("/$machine"))).toEqual([]);
  });
});
