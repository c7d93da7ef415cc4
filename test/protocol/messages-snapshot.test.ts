import type { ContentPart } from "@ag-ui/core";
import { agent, type ModelChunk, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { drive, types } from "../support/drive.js";
import { noticeCodes, outline } from "./front-end.js";
import { calling, placements, startLone } from "./placements.js";

const pay = tool({ description: "Pay", needsApproval: true, run: () => "Paid" });
const look = tool({ description: "Look", run: ({ progress }) => progress({ looking: true }) });

describe.each(placements)("$where", ({ start }) => {
  const text: ModelChunk = { type: "text", text: "Text. " };
  const thought: ModelChunk = { type: "reasoning", text: "Hm. " };
  const call = (index: number, name = "look"): ModelChunk => ({ type: "tool-call", call: index, name });

  test.each([
    ["text, then calls", [text, call(0), call(1)]],
    ["a call, then text", [call(0), text]],
    ["reasoning between text and a call", [thought, text, thought, call(0), text]],
    ["an unknown tool", [call(0, "missing"), call(1)]],
    ["only reasoning", [thought]],
    ["nothing", []],
  ])("the closing snapshot equals what the client built from a reply of %s", async (_, reply) => {
    const { ui, open } = await start([reply, "Done"], { agent: { tools: { look } } });
    const run = await ui.send("Go");
    expect(types(run).slice(-2)).toEqual(["MESSAGES_SNAPSHOT", "RUN_FINISHED"]);
    expect(run.built).toEqual(run.messages);
    const reloaded = open();
    await reloaded.run();
    expect(reloaded.agent.messages).toEqual(ui.agent.messages);
  });

  test("with emitMessagesSnapshot: false, the client and the model hold the same conversation", async () => {
    async function converse(emitMessagesSnapshot: boolean) {
      const { ui, open, model } = await start([calling("pay"), calling("draw"), "Done"], {
        tools: ["draw"],
        agent: { tools: { pay } },
        workflow: { emitMessagesSnapshot },
      });
      const { interrupts } = await ui.send("Pay");
      const resume = [
        { interruptId: interrupts[0]!.id, status: "resolved" as const, payload: { approved: true } },
      ];
      await ui.run({ resume, tools: [{ name: "draw", description: "Draw" }] });
      await ui.respond("draw", "Drawn");
      return [ui.agent.messages, model.requests[2]!.messages, (await open().run()).messages].map(outline);
    }
    const [without, usual] = [await converse(false), await converse(true)];
    expect(without).toEqual(usual);
    expect(usual[0]).toHaveLength(6);
  });
});

test("emitMessagesSnapshot: false removes that one event", async () => {
  async function events(emitMessagesSnapshot: boolean) {
    let ids = 0;
    const model = scriptedModel([calling("pay"), "Done", new Error("down")]);
    const flow = workflow(agent({ name: "chat", model, tools: { pay } }), { emitMessagesSnapshot });
    const thread = await drive(flow, { newId: () => `id${ids++}` });
    const say = (id: string) => thread.run({ runId: id, messages: [{ id, role: "user", content: "Go" }] });
    const paused = await say("first");
    const resume = [
      { interruptId: paused.interrupts[0]!.id, status: "resolved" as const, payload: { approved: true } },
    ];
    return [paused, await thread.run({ runId: "yes", resume }), await say("last")].flatMap(
      (run) => run.events,
    );
  }
  const usual = await events(true);
  const rest = usual.filter(({ type }) => `${type}` !== "MESSAGES_SNAPSHOT");
  expect(usual.length - rest.length).toBe(3);
  expect(await events(false)).toEqual(rest);
});

describe("a conversation that is too large for one frame", () => {
  const photo = (letter: string): ContentPart[] => [
    { type: "image", source: { type: "data", value: letter.repeat(5_500_000), mimeType: "image/png" } },
  ];
  const sizes = (messages: { content?: unknown }[]) =>
    messages.map(({ content }) => (JSON.stringify(content).length > 1000 ? "large" : "small"));

  test("has no closing snapshot, and a reload gets it without its oldest attachments", async () => {
    const { ui, open, model } = await startLone(["One", "Two"]);
    await ui.send(photo("A"));
    const run = await ui.send(photo("B"));
    expect([noticeCodes(run), types(run).includes("MESSAGES_SNAPSHOT")]).toEqual([
      ["SNAPSHOT_TOO_LARGE"],
      false,
    ]);
    expect(sizes(ui.agent.messages)).toEqual(["large", "small", "large", "small"]);
    expect(sizes(model.requests[1]!.messages)).toEqual(["large", "small", "large"]);

    const reloaded = await open().run();
    expect(noticeCodes(reloaded)).toEqual(["SNAPSHOT_TOO_LARGE"]);
    expect(sizes(reloaded.messages)).toEqual(["small", "small", "large", "small"]);
  });

  test("loses its oldest messages in a reload if it is all text", async () => {
    const { ui, open } = await startLone(["One", "Two"]);
    await ui.send("a".repeat(5_500_000));
    await ui.send("b".repeat(5_500_000));
    expect(sizes((await open().run()).messages)).toEqual(["small", "large", "small"]);
  });
});
