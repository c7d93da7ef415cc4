import type { Message } from "@ag-ui/core";
import { agent, type AgentOptions, type Model, type ModelRequest, tool } from "@waystate/core";
import { type HarnessOptions, type RunResult, scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { drive } from "../support/drive.js";
import { meteredStore } from "../support/metered-store.js";

const THREAD = { workflow: "flow", threadId: "thread", identity: { user: "tester" } };
const MB = 1_000_000;
/** 16 MiB, and the message that reaches it. */
const ONE_READ = 18 * MB;

const codes = ({ notices }: RunResult) => notices.map(({ code }) => code);
const ids = (messages: readonly Message[]) => messages.map(({ id }) => id);

/** That many exchanges, whose questions have this size. */
function history(turns: number, size: number): Message[] {
  return Array.from({ length: turns }, (_, turn): Message[] => [
    { id: `u${turn}`, role: "user", content: `${turn} `.padEnd(size, "x") },
    { id: `a${turn}`, role: "assistant", content: "Yes" },
  ]).flat();
}

async function chat(options: Partial<AgentOptions<unknown>> = {}, engine: HarnessOptions = {}) {
  const meter = meteredStore();
  const model = scriptedModel(({ messages, tools }) =>
    tools.length > 0 && messages.at(-1)?.content === "Pay" ? { toolCalls: [{ name: "pay" }] } : "Fine",
  );
  const thread = await drive(agent({ name: "chat", model, ...options }), { store: meter.store, ...engine });
  return { ...meter, thread, model };
}

describe("a thread of 40 MB", () => {
  const messages = history(40, MB);
  async function large(options?: Partial<AgentOptions<unknown>>) {
    const rig = await chat(options);
    await rig.thread.send("Go", { messages });
    await rig.thread.restart();
    rig.take();
    return rig;
  }

  test("a turn and a reload read its end, and say that the start is left out", async () => {
    const { thread, take, model } = await large();
    const run = await thread.send("More");
    const [opening, ...rest] = model.requests.at(-1)!.messages;
    expect(take().messageBytes).toBeLessThan(ONE_READ);
    expect([codes(run), opening?.content, rest.at(-1)?.content]).toEqual([
      ["HISTORY_SHORTENED", "SNAPSHOT_TOO_LARGE"],
      expect.stringContaining("left out"),
      "More",
    ]);
    await thread.restart();
    const reload = await thread.run();
    expect([codes(reload), reload.messages.at(-2)?.content]).toEqual([["SNAPSHOT_TOO_LARGE"], "More"]);
    expect(take().messageBytes).toBeLessThan(ONE_READ);
  });

  test("threads.get gives all of it page by page, and so does a fork of it", async () => {
    const { thread, take } = await large();
    const fork = await thread.engine.threads.fork(THREAD);
    for (const threadId of ["thread", fork.threadId]) {
      const pages = [await thread.engine.threads.get({ ...THREAD, threadId })];
      while (pages[0]!.earlier !== undefined)
        pages.unshift(await thread.engine.threads.get({ ...THREAD, threadId, before: pages[0]!.earlier }));
      expect([pages.length, pages.flatMap((page) => ids(page.messages)).slice(0, -2)]).toEqual([
        3,
        ids(messages),
      ]);
    }
    expect(take().largestRead).toBeLessThan(ONE_READ);
    await expect(thread.engine.threads.get({ ...THREAD, before: -1 })).rejects.toThrow("before: expected");
  });

  test("history that is sent again is no edit, and a rewind goes only as far back as is read", async () => {
    const { thread, take } = await large();
    const resent = await thread.send("More", { messages });
    expect(codes(resent)).not.toContain("REWIND_REFUSED");
    const far = await thread.run({ forwardedProps: { rewindTo: "u1" } });
    expect(far.notices[0]?.message).toContain("in its last 16777216 bytes");
    const more = far.messages.at(-2)!;
    const near = await thread.run({ forwardedProps: { rewindTo: more.id } });
    expect([near.text, take().largestRead < ONE_READ]).toEqual(["Fine", true]);
  });

  test("the audit trail and a delete read one message each", async () => {
    const pay = tool({ description: "Pay", needsApproval: true, run: () => "Paid" });
    const { thread, take } = await large({ tools: { pay } });
    await thread.send("Pay");
    await thread.approve();
    const call = (await thread.run()).messages.at(-3);
    take();
    const { items } = await thread.engine.threads.audit(THREAD);
    expect([items[0]?.afterMessageId, take().messages]).toEqual([call?.id, 1]);
    await thread.engine.threads.delete(THREAD);
    expect(take().messages).toBe(1);
    const stale = await thread.send("Hello", { messages: messages.slice(0, 1) });
    expect(stale.error?.code).toBe("THREAD_DELETED");
  });

  test("its summary outlasts the turns in which its start moves on, and its own place going out of reach", async () => {
    const requests: ModelRequest[] = [];
    const model: Model = {
      provider: "test",
      name: "m",
      async *stream(request) {
        requests.push(request);
        yield { type: "text", text: request.instructions.startsWith("Summarise") ? "The gist" : "Fine" };
      },
    };
    const include = ({ content }: Pick<Message, "content">) =>
      typeof content === "string" && !content.startsWith("unseen");
    const { thread } = await large({ model, history: { maxTokens: 2_000_000, summarise: true, include } });
    await thread.send("Settle");
    const asked = requests.length;
    for (const text of ["One".padEnd(MB, "."), "unseen".padEnd(17 * MB, "."), "Two"]) await thread.send(text);
    expect(requests.slice(asked).map(({ messages: [first] }) => first?.content)).toEqual(
      Array(3).fill(expect.stringMatching(/summary of it.*\nThe gist$/)),
    );
  });
});

describe("the transcript of a long chat", () => {
  const messages = history(100, 400);

  test("is not read again for the next turn, and the model is sent all of it", async () => {
    const { thread, take, model } = await chat();
    await thread.send("Go", { messages });
    await thread.send("More");
    expect([take().messages, model.requests[1]?.messages.length]).toEqual([0, 203]);
  });

  test("is read anew once another engine has committed, or has made a new thread of that name", async () => {
    const { thread, store } = await chat();
    const other = await drive(agent({ name: "chat", model: scriptedModel(() => "Other") }), { store });
    await thread.send("Go", { messages });
    await other.engine.threads.delete(THREAD);
    await other.send("Anew");
    expect((await thread.run()).messages.map(({ content }) => content)).toEqual(["Anew", "Other"]);

    await thread.send("Go", { threadId: "second", messages });
    await other.send("Elsewhere", { threadId: "second" });
    expect((await thread.run({ threadId: "second" })).messages.at(-2)?.content).toBe("Elsewhere");
  });

  test("is kept within an eighth of maxMemoryBytes, and the oldest makes way", async () => {
    const { thread, take } = await chat({}, { maxMemoryBytes: 80 * MB });
    for (const threadId of ["a", "b", "c"])
      await thread.send("Go", { threadId, messages: history(20, 100_000) });
    const reads: number[] = [];
    for (const threadId of ["c", "b", "a"])
      reads.push(await thread.run({ threadId }).then(() => take().messages));
    expect(reads).toEqual([0, 0, 42]);
  });

  test("is as the store has it, after a rewind, and whatever a model, a hook or a reader does to its copy", async () => {
    const spoil = (message: object) => {
      const { content } = message as Message;
      if (Array.isArray(content)) Object.assign(content[0]!, { text: "spoilt" });
      else Object.assign(message, { content: "spoilt" });
      return true;
    };
    const model = scriptedModel((request) => (request.messages.forEach(spoil), "Fine"));
    const { thread } = await chat({ model, history: { include: spoil } });
    await thread.send([{ type: "text", text: "Go" }], { messages });
    const { messages: shown } = await thread.send("More");
    await thread.run({ forwardedProps: { rewindTo: shown.at(-2)?.id } });
    (await thread.run()).messages.forEach(spoil);
    (await thread.engine.threads.get(THREAD)).messages.forEach(spoil);
    const cached = (await thread.run()).messages;
    await thread.restart();
    expect(cached).toEqual((await thread.run()).messages);
    expect([cached.length, JSON.stringify(cached).includes("spoilt")]).toEqual([204, false]);
  });
});

test("a fork at the head reads none of the history, however long that is", async () => {
  const { thread, take, commits } = await chat();
  for (let turn = 0; turn < 50; turn++) await thread.send("More");
  take();
  await thread.engine.threads.fork(THREAD);
  expect([commits.length, take()]).toMatchObject([101, { historyRows: 0, messages: 100 }]);
});
