import { remoteAgent } from "@waystate/client";
import { say, workflow } from "@waystate/core";
import { sequential } from "@waystate/patterns";
import { describe, expect, test } from "vitest";
import { createMachine } from "xstate";
import { z } from "zod";
import { serve } from "../support/serve.js";
import { bank, calling, deploy, invoking, player } from "./rig.js";

const Score = z.object({ score: z.number() });

/** An author's machine, which outputs the JSON of its input. */
const echo = () =>
  createMachine({
    id: "echo",
    context: ({ input }) => ({ input }),
    output: ({ context }) => JSON.stringify(context.input),
    initial: "done",
    states: { done: { type: "final", entry: say("Echoing") } },
  });

test("each participant reads the conversation, with the others' replies and outputs under their names", async () => {
  const last = player("last", ["Three", "Again three"]);
  const agents = [
    player("first", ["One", "Again one"]),
    player("judge", () => ({ output: { score: 7 } }), { output: Score }),
    last,
  ];
  const client = await deploy(sequential({ name: "line", agents }));
  expect((await client.send("go")).text).toBe("One\nThree");
  expect(last.contents(0)).toEqual([
    "go",
    "[first] One",
    expect.stringMatching(/^\[judge\] \{"score":7\}\n\nIt is your turn/),
  ]);
  await client.send("again");
  expect(last.contents(1).slice(0, -1)).toEqual(["go", "[first] One", "Three", "again", "[first] Again one"]);
});

test("with an explicit input, the participants share that and not the conversation", async () => {
  const last = player("last", ["Two"]);
  await (
    await deploy(invoking(sequential({ name: "line", agents: [player("first", ["One"]), last] }), "The task"))
  ).send("chat");
  expect(last.contents(0)).toEqual([expect.stringMatching(/^The task\n\n\[first\] One\n\nIt is your turn/)]);
});

test.for([undefined, "go"])(
  "an author's machine gets what was said and no cue for a model, with the input %j",
  async (input) => {
    const repeats = createMachine({
      id: "repeats",
      context: ({ input }) => input as { text: string },
      initial: "done",
      states: { done: { type: "final", entry: say(({ context }) => context.text) } },
    });
    const line = sequential({ name: "line", agents: [player("first", ["One"]), repeats] });
    const { text } = await (await deploy(input ? invoking(line, input) : line)).send("go");
    expect(text).toBe("One\ngo\n\n[first] One");
  },
);

test('with pass: "output", each sees only the previous output', async () => {
  const [judge, last] = [
    player("judge", [{ output: { score: 7 } }], { output: Score }),
    player("last", ["Three"]),
  ];
  await (
    await deploy(
      sequential({ name: "line", pass: "output", agents: [player("first", ["One"]), judge, last] }),
    )
  ).send("go");
  expect([judge.contents(0), last.contents(0)]).toEqual([["One"], ['{"score":7}']]);
});

test("an empty output does not become a blank message to the next model", async () => {
  const last = player("last", ["Two"]);
  await (
    await deploy(sequential({ name: "line", pass: "output", agents: [player("first", [""]), last] }))
  ).send("go");
  expect(last.contents(0)).toEqual(['""']);
});

test("a participant may come again, and any name becomes a state", async () => {
  const writer = player("Sr. writer", ["Draft", "Final"]);
  const line = sequential({ name: "v1.0 line", agents: [writer, player("批评", ["Shorter"]), writer] });
  expect(Object.keys(line.states)).toEqual(["Sr__writer", "批评", "Sr__writer_2", "done", "declined"]);
  expect((await (await deploy(line)).send("go")).text).toBe("Draft\nShorter\nFinal");
});

test("a failed participant is tried again by the next message, and those before it are not", async () => {
  const client = await deploy(
    sequential({
      name: "line",
      agents: [player("first", ["One"]), player("last", [new Error("down"), "Two"])],
    }),
  );
  expect((await client.send("go")).error?.code).toBe("MODEL_FAILED");
  expect((await client.send("retry")).text).toBe("Two");
});

test("a message that retries a step does not then run the whole line again", async () => {
  const agents = [player("first", ["One"]), player("last", [new Error("down"), "Two"])];
  const client = await deploy(sequential({ name: "line", pass: "output", agents }));
  await client.send("go");
  const run = await client.send("go");
  expect([run.text, run.value]).toEqual(["Two", "done"]);
});

test("a pattern that is invoked after an agent's reply still sends a request that ends with a user's turn", async () => {
  const inner = player("inner", ["Two"]);
  const machine = createMachine({
    id: "flow",
    initial: "a",
    states: {
      a: { invoke: { src: player("first", ["One"]), onDone: "b" } },
      b: { invoke: { src: sequential({ name: "line", agents: [inner] }) } },
    },
  });
  await (await deploy(machine)).send("go");
  expect(inner.contents(0)).toEqual(["go", "[first] One", "It is your turn."]);
});

describe("a workflow as a participant", () => {
  test("gets the request and what was said since, and the next one reads its output", async () => {
    const last = player("last", ["Two"]);
    const run = await (
      await deploy(sequential({ name: "line", agents: [player("first", ["One"]), workflow(echo()), last] }))
    ).send("go");
    expect(run.text).toBe("One\nEchoing\nTwo");
    expect(last.saw(0)).toContain(String.raw`[echo] {"text":"go\n\n[first] One`);
  });

  test.each([
    [() => player("first", ["One"]), { text: "One" }],
    [() => player("first", [{ output: { score: 7 } }], { output: Score }), { score: 7 }],
  ])("gets text as { text }, and data as it is (%#)", async (first, input) => {
    const run = await (
      await deploy(invoking(sequential({ name: "line", pass: "output", agents: [first(), echo()] })))
    ).send("go");
    expect(run.state.output).toBe(JSON.stringify(input));
  });
});

test("a remote participant's approval is answered here, after both servers restart", async () => {
  const { tools, ran } = bank();
  const payer = player("payer", [calling("pay"), "Paid"], { tools });
  const far = await serve(workflow(payer));
  const last = player("last", ["Three"]);
  const client = await deploy(
    sequential({
      name: "line",
      agents: [player("first", ["One"]), remoteAgent({ name: "bank", url: far.url }), last],
    }),
  );
  expect((await client.send("go")).value).toBe("bank");
  await Promise.all([client.restart(), far.restart()]);
  expect([(await client.approve()).text, ran]).toEqual(["Paid\nThree", ["pay"]]);
  expect(payer.contents(0).slice(0, 2)).toEqual(["go", "[first] One"]);
  expect(last.saw(0).match(/\[bank\] Paid/g)).toHaveLength(1);
});
