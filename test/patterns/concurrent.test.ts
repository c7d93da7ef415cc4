import { OutcomeUnknownError, tool } from "@waystate/core";
import { concurrent, sequential } from "@waystate/patterns";
import { expect, test } from "vitest";
import { z } from "zod";
import { only } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { bank, calling, deploy, invoking, player } from "./rig.js";

test("all run at once, and the results are in the order of the list", async () => {
  const [slow, quick] = [gate<string>(), gate<string>()];
  const client = await deploy(
    invoking(
      concurrent({ name: "panel", agents: [player("slow", [slow.pass]), player("quick", [quick.pass])] }),
    ),
  );
  const pending = client.send(
    "go",
    {},
    (event) => `${event.type}` === "TEXT_MESSAGE_END" && slow.open("One"),
  );
  await Promise.all([slow.reached, quick.reached]);
  quick.open("Two");
  expect((await pending).state.output).toEqual([
    { name: "slow", output: "One" },
    { name: "quick", output: "Two" },
  ]);
});

test("past the concurrency limit a participant is queued, also over a restart", async () => {
  const { tools, ran } = bank();
  const agents = ["a", "b", "c"].map((name) => player(name, [calling("pay"), name], { tools }));
  const client = await deploy(concurrent({ name: "panel", agents, concurrency: 2 }));
  const first = await client.send("go");
  expect([first.value, first.interrupts.length]).toEqual([
    { running: { a: "working", b: "working", c: "queued" } },
    2,
  ]);
  await client.restart();
  expect((await client.approve()).value).toEqual({ running: { a: "done", b: "done", c: "working" } });
  expect([(await client.approve()).value, ran.length]).toEqual(["done", 3]);
});

test("a branch reads none of its siblings' messages, though it starts late, and those who follow read them all", async () => {
  const { tools } = bank();
  const [second, late, after] = [
    player("second", ["Two"]),
    player("late", ["Late", "Later"], { history: { last: 2 } }),
    player("after", ["End"]),
  ];
  const chain = sequential({
    name: "chain",
    agents: [player("first", [calling("pay"), "One"], { tools }), second],
  });
  const quick = player("quick", [calling("look"), "Quick"], { tools });
  const inner = concurrent({
    name: "inner",
    agents: [late, sequential({ name: "again", agents: [late] })],
    concurrency: 1,
  });
  const panel = concurrent({
    name: "panel",
    agents: [chain, quick, inner],
    concurrency: 2,
    aggregate: after,
  });
  const client = await deploy(panel);
  await client.send("go");
  await client.restart();
  await client.approve();
  expect([late.contents(0), late.contents(1)]).toEqual([["go"], ["go"]]);
  expect(second.saw(0).match(/\[\w+\] \w+/g)).toEqual(["[first] One"]);
  for (const said of ["[first] One", "[quick] Quick", "[late] Later"]) expect(after.saw(0)).toContain(said);
  expect(after.saw(0).match(/Two/g)).toHaveLength(1);
});

test("two branches pause at once, and each resumes with its own answer after a restart", async () => {
  const { tools, ran } = bank();
  const payers = ["a", "b"].map((name) => player(name, [calling("pay"), "Over"], { tools }));
  const client = await deploy(concurrent({ name: "panel", agents: payers }));
  const paused = await client.send("go");
  const a = only(paused, "SUBAGENT_STARTED").find(({ name }) => name === "a")?.subagentRunId;
  await client.restart();
  await client.resume(
    ...paused.interrupts.map(({ id, subagentRunId }) => ({
      interruptId: id,
      status: "resolved" as const,
      payload: { approved: subagentRunId === a },
    })),
  );
  expect([ran, ...payers.map((payer) => payer.contents(1).at(-1))]).toEqual([
    ["pay"],
    "pay 1",
    expect.stringContaining("declined"),
  ]);
});

test("a function aggregates, and text that it returns is said", async () => {
  const judge = player("judge", [{ output: { score: 7 } }], { output: z.object({ score: z.number() }) });
  const panel = concurrent({
    name: "panel",
    agents: [player("poet", ["Lovely"]), judge],
    aggregate: ([poem, mark]) => `${poem.output.toUpperCase()}: ${mark.output.score}`,
  });
  expect((await (await deploy(panel)).send("go")).text).toBe("Lovely\nLOVELY: 7");
});

test.each([undefined, "The task"])(
  "an aggregating agent sees each result once, failures too (input: %s)",
  async (input) => {
    const sum = player("sum", ["Both"]);
    const agents = [player("a", ["One"]), player("b", [new Error("secret")])];
    const run = await (
      await deploy(
        invoking(concurrent({ name: "panel", agents, onFailure: "continue", aggregate: sum }), input),
      )
    ).send("go");
    expect(run.state.output).toBe("Both");
    expect(sum.saw(0).match(/\[\w\] .*/g)).toEqual([
      "[a] One",
      '[b] No result. The model call of "b" failed.',
    ]);
  },
);

test("by default one failure ends it at once, and the others are aborted", async () => {
  const stuck = gate<string>();
  const slow = player("slow", [stuck.pass]);
  const broken = player("broken", [() => stuck.reached.then(() => new Error("down"))]);
  const run = await (
    await deploy(invoking(concurrent({ name: "panel", agents: [slow, broken] })))
  ).send("go");
  expect([run.value, slow.requests[0]?.signal.aborted]).toEqual(["failed", true]);
});

test('with onFailure: "continue" a failure is a result, which quotes no internals and frees its slot', async () => {
  const agents = [player("a", [new Error("secret")]), player("b", ["Two"])];
  const run = await (
    await deploy(invoking(concurrent({ name: "panel", agents, onFailure: "continue", concurrency: 1 })))
  ).send("go");
  expect(run.state.output).toEqual([
    { name: "a", error: { code: "MODEL_FAILED", message: 'The model call of "a" failed.' } },
    { name: "b", output: "Two" },
  ]);
  expect(JSON.stringify(run.events)).not.toContain("secret");
});

test("an effect with an unknown outcome holds the thread, even so", async () => {
  const pay = tool({
    description: "Pay",
    run: ({ idempotencyKey }) => Promise.reject(new OutcomeUnknownError({ effect: "pay", idempotencyKey })),
  });
  const client = await deploy(
    concurrent({
      name: "panel",
      agents: [player("a", [calling("pay")], { tools: { pay } })],
      onFailure: "continue",
    }),
  );
  expect((await client.send("go")).error?.code).toBe("OUTCOME_UNKNOWN");
  expect((await client.send("again")).error?.code).toBe("THREAD_HELD");
});
