import { agent, type ModelFailure, type ModelRequest } from "@waystate/core";
import { mapEach } from "@waystate/patterns";
import { scriptedModel, type ScriptedReply } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { createMachine } from "xstate";
import { drive } from "../support/drive.js";
import { adapters, PNG, strictProvider } from "../support/strict-provider/index.js";
import { attachment, calling, chat, codes, failing, finder, lines, named, sent } from "./chat.js";

type Part = Extract<ModelFailure, { kind: "refused-input" }>["part"];

/** A model that refuses any request whose messages match `poison`. */
function picky(poison: RegExp, part: Part, reply: (request: ModelRequest) => ScriptedReply = () => "Fine.") {
  return scriptedModel((request) =>
    poison.test(sent(request)) ? failing({ kind: "refused-input", part }) : reply(request),
  );
}
const picture = (value: string) => attachment("image/png", value, `${value}.png`);

describe.each(adapters)("through $name", (adapter) => {
  test("a bad picture is left out, for good, and a good one beside it stays", async () => {
    const provider = await strictProvider(() => "Fine.");
    const thread = await chat(adapter.model(provider));
    const parts = [attachment("image/png", PNG), attachment("image/png", "aGVsbG8=", "bad.png")];
    const run = await thread.send(parts);
    expect([run.text, run.notices]).toEqual([
      "Fine.",
      [{ code: "INPUT_REFUSED", message: expect.stringContaining("bad.png") }],
    ]);
    const refusals = provider.refusals.length;
    await thread.restart();
    const next = await thread.send("And now?");
    expect([next.text, next.notices, provider.refusals.length]).toEqual(["Fine.", [], refusals]);
    expect(provider.requests.at(-1)!.raw).toContain(PNG);
    expect(next.messages[0]!.content).toEqual(parts);
  });

  test("a message that a filter refuses fails its own run, and no later one", async () => {
    const provider = await strictProvider((view) =>
      sent(view).includes("Forbidden") ? { failure: "content-filter" } : "Fine.",
    );
    const thread = await chat(adapter.model(provider));
    await thread.send("I am in Oslo");
    expect((await thread.send("Forbidden words")).error).toEqual({
      code: "MODEL_FAILED",
      message: expect.stringContaining("refused"),
    });
    const run = await thread.send("Sorry");
    expect([run.text, codes(run)]).toEqual(["Fine.", ["INPUT_REFUSED"]]);
    expect(provider.requests.at(-1)!.raw).toMatch(/I am in Oslo.*left out.*Sorry/);
  });

  test("a passing failure is tried again, a day's wait is not, and a wrong key is sent once", async () => {
    const limit = (retryAfterSeconds: number) => ({ failure: "rate-limit" as const, retryAfterSeconds });
    const answers = [limit(0), limit(0), "Fine.", limit(86_400), { failure: "wrong-key" as const }];
    const provider = await strictProvider(() => answers.shift()!);
    const thread = await chat(adapter.model(provider));
    const seen = [];
    for (const text of ["One", "Two", "Three"]) {
      const run = await thread.send(text);
      seen.push([run.error?.code ?? run.text, provider.requests.length]);
    }
    expect(seen).toEqual([
      ["Fine.", 3],
      ["MODEL_FAILED", 4],
      ["MODEL_FAILED", 5],
    ]);
  });
});

describe("a passing failure", () => {
  const busy = (retryAfterMs = 0) => failing({ kind: "passing", retryAfterMs });

  test.each([
    [undefined, 3],
    [0, 1],
    [4, 5],
  ])("with retries: %s is met with %i requests, and counts once", async (retries, requests) => {
    const model = named("m", () => busy(), { retries });
    const thread = await chat(model, {}, { budget: { modelCalls: 1 } });
    expect([(await thread.send("Go")).error?.code, model.requests.length]).toEqual([
      "MODEL_FAILED",
      requests,
    ]);
    expect(thread.errors).toMatchObject([{ cause: { message: "passing" } }]);
  });

  test("is not waited for past the run's budget of time", async () => {
    const model = scriptedModel([busy(50_000)]);
    const run = await (await chat(model, {}, { budget: { timeMs: 10_000 } })).send("Go");
    expect([run.error?.code, model.requests.length]).toEqual(["MODEL_FAILED", 1]);
  });

  test("is not tried again once part of the reply has been shown", async () => {
    const model = scriptedModel([
      (function* () {
        yield { type: "text" as const, text: "Half" };
        throw busy();
      })(),
    ]);
    const run = await (await chat(model)).send("Go");
    expect([run.error?.code, model.requests.length]).toEqual(["MODEL_FAILED", 1]);
  });
});

describe.each<Part>(["attachment", undefined])("when the provider points to %s", (part) => {
  test.each([[["bad"]], [["a", "bad", "b"]], [["bad", "a", "bad2"]]])(
    "of the new pictures %j, no bad one stays",
    async (values) => {
      const model = picky(/"bad/, part);
      const thread = await chat(model);
      await thread.send([picture("old")]);
      expect((await thread.send(values.map(picture))).text).toBe("Fine.");
      const kept = values.includes("bad2") ? [] : values.filter((value) => value !== "bad");
      expect(lines(model.requests.at(-1)!.messages).join().match(/<\w+>/g)).toEqual(
        ["old", ...kept].map((value) => `<${value}>`),
      );
    },
  );
});

test("an old picture that the provider stops taking is found", async () => {
  let expired = false;
  const model = scriptedModel((request) =>
    expired && sent(request).includes('"old"')
      ? failing({ kind: "refused-input", part: "attachment" })
      : "Fine.",
  );
  const thread = await chat(model);
  await thread.send([picture("old")]);
  expired = true;
  const run = await thread.send([picture("new")]);
  expect([run.text, lines(model.requests.at(-1)!.messages).join().match(/<\w+>/g)]).toEqual([
    "Fine.",
    ["<new>"],
  ]);
});

test("a refused result is left out at once, and the model is told not to repeat its call", async () => {
  const model = picky(/Forbidden/, "text", ({ messages }) =>
    messages.length === 1 ? calling("find") : "Fine.",
  );
  const run = await (await chat(model, { tools: finder(() => "Forbidden") })).send("Look");
  expect([run.text, codes(run), sent(model.requests.at(-1))]).toEqual([
    "Fine.",
    ["INPUT_REFUSED"],
    expect.stringContaining("Do not repeat"),
  ]);
});

test.each([
  ["its signatures", /"sig"/, ["user: Look", "assistant: find()", "tool: Found"]],
  [
    "calls that have none",
    /toolCalls/,
    ["user: Look", "assistant: [I called find with {}]", "user: [The result of find]\nFound"],
  ],
])("a provider that refuses %s is sent the turn without them", async (_, poison, seen) => {
  const signed = [
    { type: "reasoning-end" as const, encryptedValue: "sig" },
    { type: "tool-call" as const, call: 0, name: "find" },
    { type: "tool-signature" as const, call: 0, encryptedValue: "sig" },
  ];
  const model = picky(poison, "signature", ({ messages }) => (messages.length === 1 ? signed : "Fine."));
  const run = await (await chat(model, { tools: finder(() => "Found") })).send("Look");
  expect([run.text, codes(run), lines(model.requests.at(-1)!.messages)]).toEqual([
    "Fine.",
    ["INPUT_REFUSED"],
    seen,
  ]);
});

test("a server that wants the roles to alternate gets that from then on", async () => {
  const model = scriptedModel(({ messages }) =>
    messages.some(({ role }, at) => role === messages[at - 1]?.role)
      ? failing({ kind: "refused-input", part: "order" })
      : "Fine.",
  );
  const thread = await chat(model);
  const twice = (id: string) => ({ messages: [{ id, role: "user" as const, content: "And" }] });
  const runs = [await thread.send("One", twice("a")), await thread.send("Two", twice("b"))];
  expect([runs.map((run) => run.text), model.requests.length]).toEqual([["Fine.", "Fine."], 3]);
});

describe("a refusal that names no cause", () => {
  test("does not jam a machine that handles the error, and calls the model for other things", async () => {
    const model = picky(/Poison/, undefined);
    const machine = createMachine({
      initial: "sorting",
      states: {
        sorting: {
          invoke: { src: agent({ name: "sort", model, private: true }), input: "Sort", onDone: "replying" },
        },
        replying: { invoke: { src: agent({ name: "reply", model }), onDone: "idle", onError: "idle" } },
        idle: { on: { "user.message": "sorting" } },
      },
    });
    const thread = await drive(machine);
    const runs = [await thread.send("Hello"), await thread.send("Poison"), await thread.send("Sorry")];
    expect(runs.map((run) => run.text)).toEqual(["Fine.", "", "Fine."]);
    expect(sent(model.requests.at(-1))).toMatch(/Hello.*left out.*Sorry/);
  });

  test("does not jam an agent whose own input is refused", async () => {
    const worker = agent({ name: "worker", model: picky(/Poison/, undefined) });
    const thread = await drive(createMachine({ invoke: { src: worker, input: "Poison" } }));
    const runs = [await thread.send("Go"), await thread.send("Again")];
    expect(runs.map((run) => run.error?.code ?? codes(run)[0])).toEqual(["MODEL_FAILED", "INPUT_REFUSED"]);
  });

  test("but is about length, is mended by sending less", async () => {
    const thread = await chat(picky(/^.{20000}/s, undefined));
    const failed = [];
    for (let turn = 0; turn < 40; turn++)
      failed.push(...((await thread.send("word ".repeat(100 + turn * 5))).error ? [turn] : []));
    expect(failed.length).toBeLessThanOrEqual(2);
  });

  test("and that nothing in the messages caused, costs the thread nothing", async () => {
    let broken = true;
    const model = scriptedModel(() => (broken ? failing({ kind: "refused-input" }) : "Fine."));
    const thread = await chat(model);
    for (const content of [[picture("a")], "Two", "Three"])
      expect((await thread.send(content)).error?.code).toBe("MODEL_FAILED");
    broken = false;
    await thread.engine.threads.retry({ workflow: "flow", identity: { user: "tester" }, threadId: "thread" });
    await thread.engine.idle();
    expect(lines(model.requests.at(-1)!.messages)).toEqual(["user: <a>", "user: Two", "user: Three"]);
  });
});

test("an item whose input is refused fails, though another has failed before it", async () => {
  const model = picky(/Poison/, "text");
  const each = mapEach({
    name: "each",
    agent: agent({ name: "reader", model }),
    concurrency: 1,
    onFailure: "continue",
  });
  await (await drive(each)).send("Poison one\nPoison two\nGood");
  expect(model.requests.flatMap(({ messages }) => lines(messages))).toEqual([
    "user: Poison one",
    "user: Poison two",
    "user: Good",
  ]);
});

test("a filter that lets the model think first does not jam the thread", async () => {
  const model = scriptedModel(function* (request) {
    yield { type: "reasoning", text: "Hm" };
    if (sent(request).includes("Poison")) throw failing({ kind: "refused-input", part: "text" });
    yield { type: "text", text: "Fine." };
  });
  const thread = await chat(model);
  const runs = [await thread.send("Poison"), await thread.send("Sorry")];
  expect(runs.map((run) => run.error?.code ?? run.text)).toEqual(["MODEL_FAILED", "Fine."]);
});

test("an attachment that is sent again is tried again", async () => {
  const model = scriptedModel([failing({ kind: "refused-input", part: "attachment" }), "Unseen.", "Seen."]);
  const thread = await chat(model);
  for (const _ of [1, 2]) await thread.send([picture("slow")]);
  expect(lines(model.requests[2]!.messages).at(-1)).toBe("user: <slow>");
});

test("a regenerate does not send again what was refused", async () => {
  const model = picky(/"bad"/, "attachment");
  const thread = await chat(model);
  const messages = [{ id: "m", role: "user" as const, content: [picture("bad")] }];
  await thread.run({ messages });
  expect([(await thread.run({ messages })).text, model.requests.length]).toEqual(["Fine.", 3]);
});
