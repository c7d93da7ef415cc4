import type { ContentPart, Message } from "@ag-ui/core";
import {
  agent,
  type AgentOptions,
  type ModelRequest,
  tool,
  toolContent,
  type WaystateEvent,
} from "@waystate/core";
import { type RunResult, scriptedModel, type ScriptStep } from "@waystate/testing";
import { expect, test } from "vitest";
import { fromPromise, setup } from "xstate";
import { drive } from "../support/drive.js";
import { meteredStore } from "../support/metered-store.js";

const THREAD = { workflow: "flow", threadId: "thread", identity: { user: "tester" } };
const KEY = { tenant: "", user: "tester", workflow: "flow", threadId: "thread" };

function picture(letter: string, size = 100_000): ContentPart {
  return { type: "image", source: { type: "data", mimeType: "image/png", value: letter.repeat(size) } };
}

/** Each attachment as its last letter and its length, so that a failure prints little. */
function files(messages: readonly Pick<Message, "content">[]) {
  return messages
    .flatMap(({ content }) => (Array.isArray(content) ? content : []))
    .map((part) =>
      part.type === "text" ? part.text : `${part.source.value.at(-1)}${part.source.value.length}`,
    );
}

const codes = ({ notices }: RunResult) => notices.map(({ code }) => code);

async function chat(options: Partial<AgentOptions<unknown>> = {}, script?: ScriptStep[]) {
  const meter = meteredStore();
  const model = scriptedModel(script ?? (() => "Seen"));
  const thread = await drive(agent({ name: "chat", model, ...options }), { store: meter.store });
  return { ...meter, thread, model, sent: () => files(model.requests.at(-1)!.messages) };
}

test("a user's picture, a tool's and a model's file are stored apart, and come back whole", async () => {
  const look = tool({ description: "Look", run: () => toolContent([picture("B")]) });
  const file = { mimeType: "image/png", data: "C".repeat(100_000) };
  const link: ContentPart = {
    type: "image",
    source: { type: "url", value: `data:image/png;base64,${"D".repeat(50_000)}` },
  };
  const { thread, commits, sent } = await chat({ tools: { look } }, [
    { toolCalls: [{ name: "look" }] },
    [
      { type: "file", ...file },
      { type: "text", text: "Drawn" },
    ],
    "Again",
  ]);
  await thread.send([picture("A"), picture("A"), link]);
  await thread.restart();
  const { messages } = await thread.send("More");

  const stored = commits.flatMap(({ attachments = [] }) => attachments.map(({ data }) => data?.[0]));
  expect(stored).toEqual(["A", "D", "B", "C"]);
  expect(JSON.stringify(commits.map((commit) => ({ ...commit, attachments: [] }))).length).toBeLessThan(
    20_000,
  );
  expect([sent(), files(messages)]).toEqual(Array(2).fill(["A100000", "A100000", "D50022", "B100000"]));
  expect(messages[0]?.content).toEqual([picture("A"), picture("A"), link]);
  expect(messages.find(({ role }) => role === "activity")?.content).toEqual(file);
  expect((await thread.engine.threads.get(THREAD)).messages).toEqual(messages);
});

test("a request holds the newest attachments that fit, and the others are not read", async () => {
  const { thread, take, sent } = await chat();
  const runs: RunResult[] = [];
  for (const letter of "ABCD") runs.push(await thread.send([picture(letter, 12_000_000)]));
  take();
  runs.push(await thread.send("Which?"));
  const remark = expect.stringContaining("left out here");
  expect([sent(), take().attachments]).toEqual([[remark, remark, "C12000000", "D12000000"], 2]);
  expect(runs.map((run) => codes(run).includes("ATTACHMENT_SKIPPED"))).toEqual([
    false,
    false,
    true,
    true,
    false,
  ]);

  const latest = await thread.engine.threads.get(THREAD);
  const earlier = await thread.engine.threads.get({ ...THREAD, before: latest.earlier });
  expect([files(earlier.messages), files(latest.messages), earlier.earlier]).toEqual([
    ["A12000000", "B12000000"],
    ["C12000000", "D12000000"],
    undefined,
  ]);
});

test("an attachment before the model's cut, or too large for a snapshot, is not read", async () => {
  const { thread, take, sent } = await chat({ history: { maxTokens: 1500 } });
  await thread.send([picture("A", 10_000_000)]);
  await thread.send([picture("B")]);
  take();
  await thread.send("Which?");
  expect([sent(), take().attachments]).toEqual([["B100000"], 1]);
  const { messages } = await thread.run();
  expect([files(messages), take().attachments]).toEqual([["[image too large to show]", "B100000"], 1]);
});

test("the model calls of one run read an attachment once", async () => {
  const call = { toolCalls: [{ name: "look" }] };
  const look = tool({ description: "Look", run: () => "Nothing" });
  const { thread, take } = await chat({ tools: { look } }, ["Seen", call, call, "Done"]);
  await thread.send([picture("A")]);
  await thread.send("Look");
  expect(take().attachments).toBe(1);
});

test("a large text attachment reaches the model as text in later turns too", async () => {
  const { thread, sent } = await chat();
  const text = "a,b\n".repeat(20_000);
  await thread.send([
    { type: "document", source: { type: "data", mimeType: "text/csv", value: btoa(text) } },
  ]);
  await thread.send("Sum it");
  expect(sent()).toEqual([text]);
});

test("history that is sent again is no edit, and another picture under the same id is one", async () => {
  const { thread, model, sent } = await chat();
  const { messages } = await thread.send([picture("A")]);
  const again = await thread.send("More", { messages });
  expect([codes(again), again.messages.length]).toEqual([[], 4]);
  await thread.run({ messages: [{ id: messages[0]!.id, role: "user", content: [picture("B")] }] });
  expect([sent(), model.requests.at(-1)?.messages.length]).toEqual([["B100000"], 1]);
});

test("a machine is given the data of a message that has had to wait, or is answered again", async () => {
  const heard: string[] = [];
  const machine = setup({
    types: { events: {} as WaystateEvent },
    actors: { pause: fromPromise(async () => {}) },
  }).createMachine({
    initial: "closed",
    states: {
      closed: { on: { "user.message": "opening" } },
      opening: { invoke: { src: "pause", onDone: "open" } },
      open: { on: { "user.message": { actions: ({ event }) => heard.push(...files([event.message])) } } },
    },
  });
  const thread = await drive(machine);
  await thread.send("Start");
  await thread.send([picture("A")], { messages: [{ id: "open", role: "user", content: "Open" }] });
  const { messages } = await thread.send([picture("B")]);
  await thread.run({ forwardedProps: { rewindTo: messages.at(-1)?.id } });
  expect(heard).toEqual(["A100000", "B100000", "B100000"]);
});

test("a fork shares the attachments without reading them, and keeps them when its source goes", async () => {
  const { thread, take, commits, sent } = await chat();
  await thread.send([picture("A")]);
  take();
  const { threadId } = await thread.engine.threads.fork(THREAD);
  expect([take().attachments, commits.at(-1)?.attachments]).toEqual([0, [{ hash: expect.any(String) }]]);
  await thread.engine.threads.delete(THREAD);
  await thread.send("Which?", { threadId });
  expect(sent()).toEqual(["A100000"]);
});

test("a picture that is stored inside its message still reads, and is no edit when it is sent again", async () => {
  const { store } = meteredStore();
  const inline = (json: string): string => {
    const entry = JSON.parse(json);
    if (Array.isArray(entry.message.content)) entry.message.content = [picture("A")];
    return JSON.stringify(entry);
  };
  const model = scriptedModel(() => "Seen");
  const thread = await drive(agent({ name: "chat", model }), {
    store: {
      ...store,
      commit: (commit) =>
        store.commit({
          ...commit,
          attachments: undefined,
          messages: commit.messages.map(({ position, json }) => ({ position, json: inline(json) })),
        }),
    },
  });
  const { messages } = await thread.send([picture("A")]);
  await thread.restart();
  const run = await thread.send("More", { messages });
  expect((await store.messages(KEY))[0]?.json.length).toBeGreaterThan(100_000);
  expect([codes(run), files(run.messages), files(model.requests[1]!.messages)]).toEqual([
    [],
    ["A100000"],
    ["A100000"],
  ]);
});

test("a summary is not written anew when an attachment that it covers loses its room", async () => {
  const isSummary = ({ instructions }: ModelRequest) => instructions.startsWith("Summarise");
  const { thread, model } = await chat({ history: { maxTokens: 8000, summarise: true } });
  await thread.send([picture("A", 17_000_000)]);
  for (let turn = 0; turn < 6; turn++) await thread.send("word ".repeat(1200));
  const summaries = model.requests.filter(isSummary).length;
  await thread.send([picture("B", 17_000_000)]);
  expect([summaries, model.requests.filter(isSummary).length]).toEqual([1, 1]);
});
