import { agent, decide, type ModelFailure, type ModelRequest } from "@waystate/core";
import { mapEach } from "@waystate/patterns";
import { scriptedModel, type ScriptedReply } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { createMachine } from "xstate";
import { drive, only, published } from "../support/drive.js";
import { adapters, strictProvider, textOf } from "../support/strict-provider/index.js";
import { attachment, calling, chat, codes, failing, finder, lines, sent } from "./chat.js";

const words = (count: number) => "word ".repeat(count);
const turn = (number: number) => `Turn ${number}. ${words(100)}`;
const isSummary = ({ instructions }: Pick<ModelRequest, "instructions">) =>
  instructions.startsWith("Summarise");

/** A model that refuses more than `characters`, and does not say how many it takes. */
function narrow(characters: number, reply: (request: ModelRequest) => ScriptedReply = () => "Fine.") {
  const refused: string[] = [];
  const model = scriptedModel((request) => {
    if (request.instructions.length + sent(request).length <= window.characters) return reply(request);
    refused.push(sent(request));
    return failing({ kind: "too-long" } satisfies ModelFailure);
  });
  const window = { characters };
  return { model, refused, window };
}

describe.each(adapters)("through $name", (adapter) => {
  test("a conversation that outgrows the window goes on, after one refusal, and is stored whole", async () => {
    const provider = await strictProvider(() => "Fine.", { window: 2000 });
    const thread = await chat(adapter.model(provider));
    const runs = [];
    for (let number = 0; number < 30; number++) {
      runs.push(await thread.send(turn(number)));
      if (number === 22) await thread.restart();
    }
    expect(runs.map((run) => run.text)).toEqual(runs.map(() => "Fine."));
    expect(provider.refusals).toHaveLength(1);
    expect(new Set(runs.flatMap(codes))).toEqual(new Set(["HISTORY_SHORTENED"]));
    expect(textOf(provider.requests.at(-1)!.view!.messages.at(-1))).toContain(turn(29).trim());
    expect(lines(runs.at(-1)!.messages.filter(({ role }) => role !== "reasoning"))).toEqual(
      runs.flatMap((_, at) => [`user: ${turn(at).trim()}`, "assistant: Fine."]),
    );
  });

  test("an oversized result is cut, and the conversation before it stays", async () => {
    const rows = `First ${"row ".repeat(50_000)}last`;
    const provider = await strictProvider(
      ({ messages }) => (textOf(messages.at(-1)) === "Look" ? { calls: [{ name: "find" }] } : "Fine."),
      { window: 2000 },
    );
    const thread = await chat(adapter.model(provider), { tools: finder(() => rows) });
    await thread.send("I am in Oslo");
    const [looked, next] = [await thread.send("Look"), await thread.send("Hello?")];
    expect([looked.text, codes(looked), next.text, codes(next)]).toEqual([
      "Fine.",
      ["MESSAGE_CUT"],
      "Fine.",
      [],
    ]);
    expect(provider.requests.at(-1)!.raw).toMatch(
      /I am in Oslo.*First row.*characters are left out.*row last/,
    );
    expect(next.messages.find(({ role }) => role === "tool")!.content).toBe(rows);
  });
});

test.each([
  ["Latin text", words(400_000)],
  ["text of many bytes to a character", "日本語🎉".repeat(100_000)],
  ["text that grows when it is escaped", '"\n'.repeat(100_000)],
])("one message of %s, far over a window that is not named, is cut and answered", async (_, text) => {
  const { model, refused } = narrow(8000);
  const thread = await chat(model);
  const [first, second] = [await thread.send(`Start ${text} end`), await thread.send("Hello?")];
  expect([first.text, codes(first), second.text, codes(second)]).toEqual([
    "Fine.",
    ["MESSAGE_CUT"],
    "Fine.",
    [],
  ]);
  expect(new Set(refused).size).toBe(refused.length);
  expect(refused.length).toBeLessThan(15);
});

test("an agent that fills the window with its own turns keeps its task", async () => {
  let calls = 0;
  const { model } = narrow(6000, () => (calls < 20 ? calling("find") : "Done."));
  const worker = agent({ name: "worker", model, tools: finder(() => `Result ${++calls}. ${words(150)}`) });
  const run = await (
    await drive(createMachine({ invoke: { src: worker, input: "Count the stock" } }))
  ).send("Go");
  expect([run.text, calls]).toEqual(["Done.", 20]);
  expect(sent(model.requests.at(-1))).toMatch(/Count the stock.*Result 20\./);
});

test("oversized arguments and reasoning give way too", async () => {
  const { model } = narrow(4000, ({ messages }) =>
    messages.length > 1
      ? "Done."
      : { reasoning: words(3000), toolCalls: [{ name: "find", args: { text: words(3000) } }] },
  );
  expect((await (await chat(model, { tools: finder(() => "Saved") })).send("Write")).text).toBe("Done.");
  expect(lines(model.requests.at(-1)!.messages)).toEqual(["user: Write", "assistant: find()", "tool: Saved"]);
});

test("decide() is shortened as an agent is", async () => {
  const { model } = narrow(4000, () => calling("go"));
  const machine = createMachine({
    initial: "choosing",
    states: {
      choosing: { invoke: { src: decide({ model, events: { go: "Go" } }) }, on: { go: "gone" } },
      gone: {},
    },
  });
  const run = await (await drive(machine)).send(words(5000));
  expect([run.value, codes(run)]).toEqual(["gone", ["MESSAGE_CUT"]]);
});

test("an oversized attachment is left out, and costs the conversation nothing", async () => {
  const { model } = narrow(40_000);
  const thread = await chat(model);
  for (let number = 0; number < 30; number++) await thread.send(turn(number));
  const files = [
    attachment("image/png", "small"),
    attachment("application/pdf", "A".repeat(100_000), "book.pdf"),
  ];
  const run = await thread.send([{ type: "text", text: "Read" }, ...files]);
  expect([run.text, run.notices]).toEqual([
    "Fine.",
    [{ code: "INPUT_REFUSED", message: expect.stringContaining("book.pdf") }],
  ]);
  expect(sent(model.requests.at(-1))).toMatch(/Turn 0\..*Turn 29\..*"small"/);
});

test("agents that are refused together learn the window once", async () => {
  const sizes = [];
  for (const concurrency of [1, 20]) {
    const { model } = narrow(8000);
    const each = mapEach({ name: "each", agent: agent({ name: "reader", model }), concurrency });
    await (await drive(each)).send(Array.from({ length: 20 }, () => words(3000)).join("\n"));
    sizes.push(sent(model.requests.at(-1)).length);
  }
  expect(sizes[1]).toBe(sizes[0]);
});

test("past a limit on attachments, the old ones go, and no window is learnt", async () => {
  const pictures = (request: ModelRequest | undefined) => sent(request).match(/picture\d/g) ?? [];
  const model = scriptedModel((request) =>
    pictures(request).length > 2 ? failing({ kind: "too-long", part: "attachment" }) : "Fine.",
  );
  const thread = await chat(model);
  for (const number of [1, 2, 3, 4])
    await thread.send([
      { type: "text", text: words(1000) },
      attachment("image/png", `picture${number}${"A".repeat(9000 + number)}`),
    ]);
  expect(pictures(model.requests.at(-1))).toEqual(["picture3", "picture4"]);
  expect((await thread.send(words(20_000))).notices).toEqual([]);
});

test("instructions that fit no request fail the call, and teach the thread nothing", async () => {
  const { model, window } = narrow(1000);
  const thread = await chat(model, { instructions: words(400) });
  const failed = await thread.send(words(1000));
  expect(failed.error).toEqual({ code: "MODEL_FAILED", message: expect.stringContaining("too long") });
  window.characters = 100_000;
  const run = await thread.send("Now?");
  expect([run.text, run.notices, sent(model.requests.at(-1))]).toEqual([
    "Fine.",
    [],
    expect.stringContaining(words(1000)),
  ]);
});

describe("history.maxTokens", () => {
  async function talk(history: object, summarise: (request: ModelRequest) => ScriptedReply, turns = 40) {
    const model = scriptedModel((request) => (isSummary(request) ? summarise(request) : "Fine."));
    const thread = await chat(model, { history });
    const runs = [];
    for (let number = 0; number < turns; number++) {
      runs.push(await thread.send(turn(number)));
      if (number % 7 === 0) await thread.restart();
    }
    const asked = model.requests.filter((request) => !isSummary(request));
    const moves = asked.filter(
      (request, at) => at > 0 && !sent(request).startsWith(sent(asked[at - 1]).slice(0, -1)),
    );
    return { thread, runs, asked, moves, summaries: model.requests.filter(isSummary) };
  }
  /** A summary that lists the turns which it covers. */
  const listing = (request: ModelRequest) =>
    `Covers ${sent(request)
      .match(/Turn \d+\./g)!
      .join(" ")}`;
  const turnsIn = (request: ModelRequest | undefined) =>
    [...sent(request).matchAll(/Turn (\d+)\./g)].map(([, n]) => Number(n));

  test("bounds each request, and moves its start seldom, with a notice each time", async () => {
    const { asked, moves, runs, summaries } = await talk({ maxTokens: 2000 }, listing);
    expect(Math.max(...asked.map(({ messages }) => lines(messages).join("").length))).toBeLessThan(8000);
    expect([moves.length, runs.flatMap(codes).length, summaries.length]).toEqual([4, 4, 0]);
  });

  test("with summarise, each turn is summarised once, and none is lost", async () => {
    const { asked, moves, runs, summaries } = await talk({ maxTokens: 2000, summarise: true }, listing);
    expect(turnsIn(asked.at(-1))).toEqual(runs.map((_, at) => at));
    expect([moves.length, runs.flatMap(codes).length]).toEqual([summaries.length, summaries.length]);
    const read = summaries.flatMap((request) =>
      turnsIn({ ...request, messages: request.messages.slice(-1) }),
    );
    expect(read).toEqual(read.map((_, at) => at));
    expect(JSON.stringify(runs.map((run) => run.events))).not.toContain("Covers");
  });

  test("a long history that a client brings is summarised in parts", async () => {
    const model = scriptedModel((request) => (isSummary(request) ? listing(request) : "Fine."));
    const thread = await chat(model, { history: { maxTokens: 2000, summarise: true } });
    const messages = Array.from({ length: 60 }, (_, at) => ({
      id: `m${at}`,
      role: "user" as const,
      content: turn(at),
    }));
    await thread.run({ messages });
    expect(turnsIn(model.requests.at(-1))).toEqual(messages.map((_, at) => at));
    expect(Math.max(...model.requests.map((request) => sent(request).length))).toBeLessThan(9000);
  });

  test("a summary that fails costs no reply, and is made at a later turn", async () => {
    let tries = 0;
    const { asked, runs } = await talk(
      { maxTokens: 2000, summarise: true },
      (request) => (tries++ < 2 ? new Error("Down") : listing(request)),
      20,
    );
    expect(runs.map((run) => run.text)).toEqual(runs.map(() => "Fine."));
    expect(turnsIn(asked.at(-1))).toEqual(runs.map((_, at) => at));
  });

  test("a part that is refused is passed over, and the summary keeps the rest", async () => {
    const { asked } = await talk({ maxTokens: 2000, summarise: true }, (request) =>
      sent(request).includes("Turn 12.")
        ? failing({ kind: "refused-input", part: "text" })
        : listing(request),
    );
    expect(turnsIn(asked.at(-1))).toEqual(expect.arrayContaining([0, 1, 20, 39]));
    expect(turnsIn(asked.at(-1))).not.toContain(12);
  });

  test("a message that the client has deleted is not kept in a summary", async () => {
    const model = scriptedModel((request) => (isSummary(request) ? listing(request) : "Fine."));
    const history = { maxTokens: 2000, summarise: true };
    const thread = await drive(published(agent({ name: "chat", model, history }), { transcript: "client" }));
    const messages = Array.from({ length: 22 }, (_, at) => ({
      id: `m${at}`,
      role: "user" as const,
      content: turn(at),
    }));
    await thread.run({ messages: messages.slice(0, -1) });
    await thread.run({ messages: messages.toSpliced(1, 1) });
    expect(turnsIn(model.requests.at(-1)).slice(0, 2)).toEqual([0, 2]);
  });

  test("a summary's tokens are counted, and a fork keeps it", async () => {
    const usage = { type: "usage" as const, usage: { totalTokens: 7 } };
    const model = scriptedModel((request) =>
      isSummary(request) ? [{ type: "text", text: "Gist" }, usage] : "Fine.",
    );
    const thread = await chat(model, { history: { maxTokens: 2000, summarise: true } });
    const runs = [];
    for (let number = 0; number < 16; number++) runs.push(await thread.send(turn(number)));
    expect(runs.flatMap((run) => only(run, "RUN_FINISHED")[0]!.usage ?? [])).toMatchObject([
      { totalTokens: 7 },
    ]);
    const { threadId } = await thread.engine.threads.fork({
      workflow: "flow",
      identity: { user: "tester" },
      threadId: "thread",
    });
    await thread.send("In the fork", { threadId });
    expect([model.requests.filter(isSummary).length, sent(model.requests.at(-1))]).toEqual([
      1,
      expect.stringContaining("Gist"),
    ]);
  });

  test("one agent's summary is not shown to another", async () => {
    const history = { maxTokens: 600, summarise: true };
    const [secret, open] = ["Secret", "Open"].map((word) =>
      scriptedModel((request) => (isSummary(request) ? `${word} gist` : word)),
    );
    const machine = createMachine({
      initial: "secret",
      states: {
        secret: {
          invoke: { src: agent({ name: "b", model: secret!, history, private: true }), onDone: "open" },
        },
        open: { invoke: { src: agent({ name: "a", model: open!, history }), onDone: "idle" } },
        idle: { on: { "user.message": "secret" } },
      },
    });
    const thread = await drive(machine);
    for (let number = 0; number < 8; number++) await thread.send(turn(number));
    expect(sent(open!.requests.at(-1))).toContain("Open gist");
    expect(open!.requests.map(sent).join()).not.toContain("Secret");
  });
});
