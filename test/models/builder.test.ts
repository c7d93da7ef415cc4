import { agent, decide, say, tool, workflow } from "@waystate/core";
import { openai } from "@waystate/openai";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { createMachine } from "xstate";
import { z } from "zod";
import { drive, only } from "../support/drive.js";
import { adapters, API_KEY, PNG, strictProvider } from "../support/strict-provider/index.js";
import { attachment, calling, chat, codes, finder, lines, named } from "./chat.js";

const Verdict = z.object({ verdict: z.enum(["refund", "refuse"]) });
const call = (id: string, name: string, args: string) => ({
  id,
  type: "function" as const,
  function: { name, arguments: args },
});

describe.each(adapters)("a strict provider takes, through $name", (adapter) => {
  test("any history that a client brings", async () => {
    const provider = await strictProvider(() => "Fine.");
    const thread = await chat(
      adapter.model(provider, adapter.wire === "gemini" ? "gemini-2.5-flash" : undefined),
      {
        instructions: "Half \ud83c",
        tools: finder(() => ""),
      },
    );
    const long = "x.".repeat(60);
    const run = await thread.send([{ type: "text", text: " " }], {
      messages: [
        { id: "1", role: "assistant", content: "Welcome" },
        {
          id: "2",
          role: "assistant",
          toolCalls: [call(long, "multi.tool use", "[1"), call("lost", "find", "{}")],
        },
        { id: "3", role: "tool", toolCallId: long, content: "" },
        { id: "4", role: "user", content: "Half \udf89" },
        { id: "5", role: "assistant", content: " \n" },
        { id: "6", role: "assistant", toolCalls: [call("c:1", "find", '{"a":"\\ud83c"}')] },
        { id: "7", role: "tool", toolCallId: "c:1", content: "\ud83c" },
        { id: "8", role: "tool", toolCallId: "stray", content: "Nobody asked" },
        { id: "9", role: "user", content: "" },
      ],
    });
    expect([provider.refusals, run.text]).toEqual([[], "Fine."]);
  });

  test("an agent that nobody has spoken to, and one that follows the machine's own words", async () => {
    const provider = await strictProvider(() => "Fine.");
    const speaker = agent({ name: "speaker", model: adapter.model(provider) });
    const machine = createMachine({
      initial: "first",
      states: {
        first: { invoke: { src: speaker, onDone: "second" } },
        second: { entry: [say("One."), say("Two.")], invoke: { src: speaker } },
      },
    });
    const thread = await drive(workflow(machine, { name: "flow", input: z.object({}) }));
    const run = await thread.run({ forwardedProps: { input: {} } });
    expect([provider.refusals, run.text]).toEqual([[], "Fine.\nOne.\nTwo.\nFine."]);
  });

  test("blank instructions, and tools whose names start with a digit", async () => {
    const provider = await strictProvider(({ messages, tools }) =>
      messages.length === 1 ? { calls: tools.map(({ name }) => ({ name })) } : "Fine.",
    );
    const tools = Object.fromEntries(
      ["2fa", "_2fa"].map((name) => [name, tool({ description: name, run: () => name })]),
    );
    const run = await (await chat(adapter.model(provider), { instructions: " ", tools })).send("Go");
    expect([provider.refusals, run.text]).toEqual([[], "Fine."]);
    expect(only(run, "TOOL_CALL_START").map(({ toolCallName }) => toolCallName)).toEqual(["2fa", "_2fa"]);
    expect(only(run, "TOOL_CALL_RESULT").map(({ content }) => content)).toEqual(["2fa", "_2fa"]);
  });

  test("named schemas, unions, and arrays of anything as the input of tools", async () => {
    const provider = await strictProvider(() => "Fine.");
    const inputs = {
      named: z.object({ id: z.string() }).meta({ id: "Query" }),
      union: z.discriminatedUnion("by", [
        z.object({ by: z.literal("id"), id: z.string() }),
        z.object({ by: z.literal("mail"), mail: z.string() }),
      ]),
    };
    const tools = Object.entries(inputs).map(([name, input]) => [
      name,
      tool<unknown>({ description: name, input, run: () => 1 }),
    ]);
    const thread = await chat(adapter.model(provider), { tools: Object.fromEntries(tools) });
    const parameters = {
      type: "object",
      properties: { rows: { type: "array" } },
      anyOf: [{ required: ["rows"] }],
    };
    const run = await thread.send("Go", { tools: [{ name: "show", description: "Show", parameters }] });
    expect([provider.refusals, run.text, run.notices]).toEqual([[], "Fine.", []]);
    expect(provider.requests[0]!.view!.tools.map((offer) => offer.parameters)).toMatchObject([
      { properties: { id: {} }, required: ["id"] },
      { properties: { by: {}, id: {}, mail: {} }, required: ["by"] },
      { properties: { rows: {} } },
    ]);
  });
});

test("an agent's input stays parts if it is parts, and is JSON if it only looks like them", async () => {
  const parts = [{ type: "text", text: "Read this" }, attachment("image/png", PNG)];
  const rows = [{ type: "text", text: "A column", width: 4 }];
  const model = scriptedModel(() => "Fine.");
  for (const input of [parts, rows])
    await (await drive(createMachine({ invoke: { src: agent({ name: "a", model }), input } }))).send("Go");
  expect(model.requests.map(({ messages }) => messages[0]!.content)).toEqual([parts, JSON.stringify(rows)]);
});

describe("a text attachment", () => {
  const table = "Größe;Preis\nMüsli;3";
  async function read(mimeType: string, bytes: Buffer, asUrl = false) {
    const model = scriptedModel(() => "Fine.");
    const thread = await chat(model);
    const data = bytes.toString("base64");
    const url = { type: "url" as const, value: `data:${mimeType};base64,${data}` };
    const run = await thread.send([asUrl ? { type: "document", source: url } : attachment(mimeType, data)]);
    const later = await thread.send("And now?");
    return { seen: lines(model.requests[1]!.messages)[0], notices: [codes(run), codes(later)] };
  }

  test.each([
    ["text/csv", Buffer.from(table), table],
    ["text/csv", Buffer.from(`\ufeff${table}`), table],
    ['TEXT/CSV; Charset="ISO-8859-1"', Buffer.from(table, "latin1"), table],
    ["text/plain; charset=utf-16", Buffer.from(`\ufeff${table}`, "utf16le"), table],
    ["text/plain; charset=windows-1252", Buffer.from([0x80, 0x93]), "€“"],
    ["application/ld+json; charset=shift_jis", Buffer.from([0x93, 0xfa]), "日"],
  ])("is read as %s", async (mimeType, bytes, text) => {
    const expected = { seen: `user: ${text}`, notices: [[], []] };
    expect([await read(mimeType, bytes), await read(mimeType, bytes, true)]).toEqual([expected, expected]);
  });

  test.each([
    ["text/csv", Buffer.from(table, "latin1")],
    ["text/csv", Buffer.from(`\ufeff${table}`, "utf16le")],
    ["text/csv", Buffer.from("ü").subarray(0, 1)],
    ["text/csv; charset=none", Buffer.from(table)],
  ])("that is not %s is left out, with one notice", async (mimeType, bytes) => {
    expect(await read(mimeType, bytes)).toEqual({
      seen: expect.stringContaining("An attachment was left out"),
      notices: [["ATTACHMENT_SKIPPED"], []],
    });
  });
});

test.each(["chat", "responses"] as const)("a forced tool choice holds for one turn on %s", async (api) => {
  const provider = await strictProvider(({ toolChoice }) =>
    toolChoice === "required" ? { calls: [{ name: "find" }] } : "Sent.",
  );
  const params = { tool_choice: "required" as const };
  let runs = 0;
  const model = openai("m", { api, params, baseURL: `${provider.url}/v1`, apiKey: API_KEY });
  const thread = await chat(model, { tools: finder(() => ++runs) });
  expect([(await thread.send("Once")).text, runs]).toEqual(["Sent.", 1]);
  expect([(await thread.send("Again")).text, runs]).toEqual(["Sent.", 2]);
});

describe("where a response format switches tools off", () => {
  const shapes = (model: ReturnType<typeof named>) =>
    model.requests.map(({ tools, output, instructions }) => [
      tools.length,
      !!output,
      instructions.includes("verdict"),
    ]);
  const start = (model: ReturnType<typeof named>) =>
    chat(model, { output: Verdict, outputRepairs: 0, tools: finder(() => "Found") });

  test("the schema is asked for in words", async () => {
    const model = named("m", [calling("find"), { output: { verdict: "refund" } }], {
      outputExcludesTools: true,
    });
    const run = await (await start(model)).send("Go");
    expect(only(run, "RUN_FINISHED")[0]!.result).toEqual({ verdict: "refund" });
    expect(shapes(model)).toEqual([
      [1, false, true],
      [1, false, true],
    ]);
  });

  test("prose is asked for again with the format alone, which spends no repair", async () => {
    const script = [calling("find"), "I would refund it.", { output: { verdict: "refund" } }];
    const model = named("m", script, { outputExcludesTools: true });
    const run = await (await start(model)).send("Go");
    expect(only(run, "RUN_FINISHED")[0]!.result).toEqual({ verdict: "refund" });
    expect(shapes(model).at(-1)).toEqual([0, true, false]);
  });

  test("a model that never gives JSON still ends", async () => {
    const model = named("m", () => "No.", { outputExcludesTools: true });
    expect([(await (await start(model)).send("Go")).error?.code, model.requests.length]).toEqual([
      "OUTPUT_INVALID",
      2,
    ]);
  });
});

test("a block with no model, or a limit that is no size, is refused where it is defined", () => {
  const model = scriptedModel([]);
  expect(() => decide({ model: undefined as never, events: { go: "Go" } })).toThrow("decide() needs a model");
  for (const maxTokens of [0, Number.NaN, "100" as never])
    expect(() => agent({ name: "a", model, history: { maxTokens } })).toThrow("history.maxTokens");
});
