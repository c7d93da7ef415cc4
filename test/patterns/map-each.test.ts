import { agentTool, approval, type Commit, memoryStore, type ModelRequest, task } from "@waystate/core";
import { mapEach, sequential } from "@waystate/patterns";
import { expect, test } from "vitest";
import { createMachine } from "xstate";
import { z } from "zod";
import { drive } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { bank, calling, deploy, invoking, player } from "./rig.js";

const itemOf = ({ messages }: ModelRequest) => messages[0]?.content as string;
const shouter = () => player("shouter", (request) => itemOf(request).toUpperCase());
const joined = (results: { output: unknown }[]) => results.map(({ output }) => output).join("+");

test("a restart in the middle of the list repeats no item, and progress is published", async () => {
  const { tools, ran } = bank();
  const clerk = player(
    "clerk",
    (request) =>
      itemOf(request).startsWith("pay") && request.messages.length === 1 ? calling("pay") : itemOf(request),
    { tools },
  );
  const client = await deploy(
    mapEach({ name: "batch", agent: clerk, concurrency: 2, show: "result", aggregate: joined }),
  );
  const paused = await client.send("a\n pay b \r\n\nc\npay d\ne");
  expect([paused.interrupts.length, paused.state.progress]).toEqual([
    2,
    { total: 5, finished: 2, failed: 0 },
  ]);
  await client.restart();
  const done = await client.approve();
  expect([done.text, done.state.progress]).toEqual([
    "a+pay b+c+pay d+e",
    { total: 5, finished: 5, failed: 0 },
  ]);
  expect([clerk.requests.length, ran.length]).toEqual([7, 2]);
});

test("many items keep their order and the concurrency limit, while the first is slow", async () => {
  const first = gate();
  let [running, most] = [0, 0];
  const double = task({
    input: z.number(),
    async run({ input }) {
      most = Math.max(most, ++running);
      if (input === 149) first.open();
      await (input === 0 ? first.pass() : Promise.resolve());
      running--;
      return input * 2;
    },
  });
  const items = Array.from({ length: 150 }, (_, index) => index);
  const run = await (
    await deploy(invoking(mapEach({ name: "batch", agent: double, concurrency: 3 }), items))
  ).send("go");
  expect([run.state.output, most]).toEqual([items.map((item) => ({ output: item * 2 })), 3]);
});

test("no more than 100 items run at once, whatever the concurrency", async () => {
  const thread = await drive(mapEach({ name: "batch", agent: approval<number>(), concurrency: Infinity }));
  const run = await thread.run({
    forwardedProps: { input: Array.from({ length: 120 }, (_, index) => index) },
  });
  expect(run.interrupts).toHaveLength(100);
});

test("ten times the items write at most twelve times the bytes, even when the items are tiny", async () => {
  async function written(length: number) {
    const store = memoryStore();
    let bytes = 0;
    const commit = (next: Commit) => (
      (bytes += next.checkpoint.json.length + next.log.length),
      store.commit(next)
    );
    const echo = task({ input: z.number(), run: ({ input }) => input });
    const thread = await drive(mapEach({ name: "batch", agent: echo }), { store: { ...store, commit } });
    const run = await thread.run({ forwardedProps: { input: Array.from({ length }, (_, index) => index) } });
    expect(run.state.progress).toEqual({ total: length, finished: length, failed: 0 });
    return bytes;
  }
  expect((await written(1000)) / (await written(100))).toBeLessThanOrEqual(12);
});

test.each([
  [[], ""],
  [["a", { b: 1 }, 2, null], 'A+{"B":1}+2+NULL'],
  [[{ text: "a", ended: "limit" }], '{"TEXT":"A","ENDED":"LIMIT"}'],
  [{ items: ["a", "b"] }, "A+B"],
  ["a\nb", "A+B"],
  [undefined, "SAID"],
])("the items of %j", async (input, output) => {
  const client = await deploy(
    invoking(mapEach({ name: "batch", agent: shouter(), aggregate: joined }), input),
  );
  expect((await client.send("said")).state.output).toBe(output);
});

test("an items function finds them, and an input with no list is a clear error", async () => {
  const found = mapEach({
    name: "batch",
    agent: shouter(),
    items: async (text) => text.split(","),
    show: "result",
    aggregate: joined,
  });
  expect((await (await deploy(found)).send("a,b")).text).toBe("A+B");
  const client = await deploy(mapEach({ name: "batch", agent: shouter() }));
  expect((await client.run({ forwardedProps: { input: { rows: [1] } } })).error).toEqual({
    code: "INVALID_ACTOR_INPUT",
    message: '"batch" needs a list as its input, or an "items" function that finds one.',
  });
});

test.each(["conversation", "output"] as const)(
  "in a sequence, it maps over the previous output (pass: %s)",
  async (pass) => {
    const lister = player("lister", [{ output: ["a", "b"] }], { output: z.array(z.string()) });
    const last = player("last", ["Done"]);
    const agents = [lister, mapEach({ name: "batch", agent: shouter(), aggregate: joined }), last];
    await (await deploy(sequential({ name: "line", pass, agents }))).send("go");
    expect(last.saw(0)).toContain("A+B");
  },
);

test("as a tool, it takes { items }, and its aggregator sees the other arguments and every result", async () => {
  const sum = player("sum", ["Loud"]);
  const input = z.object({ goal: z.string(), items: z.array(z.string()) });
  const batch = agentTool(
    mapEach({ name: "batch", description: "Shouts", agent: shouter(), aggregate: sum }),
    { input },
  );
  const top = player("top", [calling("batch", { goal: "noise", items: ["a", "b"] }), "Done"], {
    tools: { batch },
  });
  await (await deploy(top)).send("go");
  expect(sum.saw(0)).toMatch(/^\{"goal":"noise"\}\n\n\[item 1\] a\nA\n\n\[item 2\] b\nB\n\n/);
  expect(top.contents(1).at(-1)).toBe("Loud");
});

test("a machine gets each item as it would when served", async () => {
  const echo = createMachine({
    id: "echo",
    context: ({ input }) => ({ input }),
    output: ({ context }) => context.input,
    initial: "done",
    states: { done: { type: "final" } },
  });
  const run = await (
    await deploy(invoking(mapEach({ name: "batch", agent: echo }), [{ id: 1 }, "a", 0, null]))
  ).send("go");
  expect(run.state.output).toEqual([
    { output: { id: 1 } },
    { output: { text: "a" } },
    { output: 0 },
    { output: null },
  ]);
});

test("the agents of one item do not read those of another", async () => {
  const reader = player("reader", () => "Read");
  const job = createMachine({
    id: "job",
    initial: "reading",
    states: { reading: { invoke: { src: reader, onDone: "done" } }, done: { type: "final" } },
  });
  await (await deploy(mapEach({ name: "batch", agent: job, concurrency: 1 }))).send("a\nb");
  expect(reader.contents(1)).toEqual(["a\nb"]);
});

test("a list that is sent in place of a frontend tool's result is worked through next", async () => {
  const clerk = player("clerk", [calling("locate"), "A", "B"]);
  const thread = await drive(mapEach({ name: "batch", agent: clerk }));
  await thread.send("a", { tools: [{ name: "locate", description: "Locate", parameters: {} }] });
  await thread.send("b");
  expect(clerk.requests.map(itemOf)).toEqual(["a", "a", "b"]);
});

test("by default a failure stops the list, and the next message goes on from that item", async () => {
  const clerk = player("clerk", ["A", new Error("down"), "B", "C"]);
  const client = await deploy(mapEach({ name: "batch", agent: clerk, concurrency: 1 }));
  expect((await client.send("a\nb\nc")).error?.code).toBe("MODEL_FAILED");
  await client.send("retry");
  expect(clerk.requests.map(itemOf)).toEqual(["a", "b", "b", "c"]);
});

test('with onFailure: "continue" a failed item has an error for a result', async () => {
  const clerk = player("clerk", ["A", new Error("secret"), "C"]);
  const client = await deploy(
    mapEach({
      name: "batch",
      agent: clerk,
      concurrency: 1,
      onFailure: "continue",
      show: "result",
      aggregate: (results) => results.map(({ output, error }) => output ?? error?.message).join(" "),
    }),
  );
  const run = await client.send("a\nb\nc");
  expect([run.text, run.state.progress]).toEqual([
    'A The model call of "clerk" failed. C',
    { total: 3, finished: 3, failed: 1 },
  ]);
});
