import type { ContentPart } from "@ag-ui/core";
import { agent, agentTool, type Annotation, type ModelChunk, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { drive, only, types } from "../support/drive.js";
import { customValues, outline } from "./front-end.js";
import { placements } from "./placements.js";

const text = (words: string): ModelChunk => ({ type: "text", text: words });
const call = (name: string, args = "{}"): ModelChunk[] => [
  { type: "tool-call", call: 0, name },
  { type: "tool-arguments", call: 0, text: args },
];
const used = (inputTokens: number, outputTokens: number): ModelChunk => ({
  type: "usage",
  usage: { inputTokens, outputTokens },
});
const thought: ModelChunk[] = [
  { type: "reasoning", text: "Let me look" },
  { type: "reasoning-end", encryptedValue: "sealed thought" },
];
const look = tool({ description: "Look", needsApproval: true, run: () => "Seen" });
const citation = (url: string): Annotation => ({
  type: "citation",
  url,
  annotated_regions: [{ type: "text_span", start_index: 0, end_index: 4 }],
  page: 3,
});

const overBoth = placements.flatMap((placement) =>
  [false, true].map((protobuf) => ({ ...placement, protobuf })),
);

describe.each(overBoth)("$where (protobuf: $protobuf)", ({ start, protobuf }) => {
  test("reasoning streams ahead of the reply, and its encrypted values return to the model after a restart", async () => {
    const signature: ModelChunk = { type: "tool-signature", call: 0, encryptedValue: "sealed call" };
    const { ui, model, server } = await start([[...thought, ...call("look"), signature], "Done"], {
      protobuf,
      agent: { tools: { look } },
    });
    const run = await ui.send("Go");
    expect(types(run).filter((type) => /^REASONING|TOOL_CALL_START/.test(type))).toEqual([
      "REASONING_START",
      "REASONING_MESSAGE_START",
      "REASONING_MESSAGE_CONTENT",
      "REASONING_MESSAGE_END",
      "REASONING_ENCRYPTED_VALUE",
      "REASONING_END",
      "TOOL_CALL_START",
      "REASONING_ENCRYPTED_VALUE",
    ]);
    expect(run.built).toEqual(run.messages);

    await server.restart();
    Object.assign(ui.agent.messages[1]!, { encryptedValue: "changed by the client" });
    await ui.approve();
    expect(model.requests[1]!.messages).toMatchObject([
      { role: "user" },
      { role: "reasoning", content: "Let me look", encryptedValue: "sealed thought" },
      { role: "assistant", toolCalls: [{ encryptedValue: "sealed call" }] },
      { role: "tool" },
    ]);
  });

  test("reasoning that has only an encrypted value returns too", async () => {
    const { ui, model } = await start([[thought[1]!, text("One")], "Two"], { protobuf });
    const run = await ui.send("Go");
    expect(run.built).toEqual(run.messages);
    await ui.send("More");
    expect(model.requests[1]!.messages[1]).toMatchObject({ content: "", encryptedValue: "sealed thought" });
  });

  test("content parts reach the model unchanged, in later runs too, and show after a reload", async () => {
    const content: ContentPart[] = [
      { type: "text", text: "Compare" },
      { type: "image", source: { type: "data", value: "AAAA", mimeType: "image/png" } },
      {
        type: "audio",
        source: { type: "url", value: "https://media.example/a.mp3", mimeType: "audio/mpeg" },
      },
      { type: "document", source: { type: "file", value: "file-1" }, metadata: { filename: "a.pdf" } },
    ];
    const { ui, open, model } = await start(["One", "Two"], { protobuf });
    await ui.send(content);
    await ui.send("More");
    expect(model.requests.map(({ messages }) => messages[0]!.content)).toEqual([content, content]);
    expect((await open().run()).messages[0]!.content).toEqual(content);
  });

  test("a model's remark about an attachment is a notice", async () => {
    const notice = { code: "ATTACHMENT_SKIPPED", message: "No video." };
    const { ui } = await start([[{ type: "notice", ...notice }, text("Hm")]], { protobuf });
    expect(await ui.send("Watch")).toMatchObject({ notices: [notice], text: "Hm" });
  });

  test("usage is summed by model, for this run only, subagents included", async () => {
    const small = { ...scriptedModel([[text("Found"), used(1, 2)]]), name: "small" };
    const scout = agentTool(agent({ name: "scout", description: "Finds", model: small }));
    const { ui } = await start(
      [
        [...call("scout", '{"request":"Find"}'), used(10, 20)],
        [text("Done"), used(100, 200)],
        [text("More"), used(7, 8)],
      ],
      { protobuf, agent: { tools: { scout } } },
    );
    expect(only(await ui.send("Go"), "RUN_FINISHED")[0]!.usage).toEqual([
      { provider: "scripted", model: "scripted", inputTokens: 110, outputTokens: 220 },
      { provider: "scripted", model: "small", inputTokens: 1, outputTokens: 2 },
    ]);
    expect(only(await ui.send("More"), "RUN_FINISHED")[0]!.usage).toMatchObject([{ inputTokens: 7 }]);
    expect(only(await ui.run(), "RUN_FINISHED")[0]!.usage ?? []).toEqual([]);
  });

  test("a failed run reports what it used", async () => {
    const { ui } = await start([[...call("missing"), used(3, 4)], new Error("down")], { protobuf });
    expect(only(await ui.send("Go"), "RUN_ERROR")[0]!.usage).toMatchObject([
      { inputTokens: 3, outputTokens: 4 },
    ]);
  });

  test("citations come once each, for their message, and survive a reload", async () => {
    const annotations = [citation("https://one.example"), citation("https://two.example")];
    const [early, late] = annotations.map((annotation): ModelChunk => ({ type: "annotation", annotation }));
    const { ui, open, server } = await start([[early!, text("Owls hunt."), late!], "Plain"], { protobuf });
    const run = await ui.send("Go");
    expect(customValues(run, "annotations")).toEqual([{ messageId: run.messages[1]!.id, annotations }]);
    expect(run.built).toEqual(run.messages);
    expect(customValues(await ui.send("More"), "annotations")).toEqual([]);

    await server.restart();
    expect((await open().run()).messages[1]!.metadata).toEqual({ annotations });
  });
});

test("encrypted values go to no other model", async () => {
  const other = { ...scriptedModel(["Two"]), name: "other" };
  const thread = await drive(
    workflow(agent({ name: "chat", model: scriptedModel([[...thought, text("One")]]) })),
  );
  await thread.send("Go");
  await thread.restart(workflow(agent({ name: "chat", model: other })));
  await thread.send("More");
  expect(outline(other.requests[0]!.messages)).toEqual(["user: Go", "assistant: One", "user: More"]);
});
