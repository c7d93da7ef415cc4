import { agent, type Budget, type ModelChunk, say } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { createMachine, fromPromise } from "xstate";
import { connect } from "../support/client.js";
import { drive, published } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { serve } from "../support/serve.js";

const reply: ModelChunk[] = [
  { type: "text", text: "Yours" },
  { type: "usage", usage: { inputTokens: 30, outputTokens: 10 } },
];

test.each<[Budget, number, string]>([
  [{ modelCalls: 5 }, 5, "modelCalls: 5"],
  [{ tokens: 100 }, 3, "tokens: 100"],
])(
  "two agents that hand off for ever are stopped by %j, whatever onError says",
  async (budget, calls, named) => {
    const model = scriptedModel(() => reply);
    const turn = (name: string, next: string) => ({
      invoke: { src: agent({ name, model }), onDone: next, onError: next },
    });
    const thread = await drive(
      published(createMachine({ initial: "a", states: { a: turn("a", "b"), b: turn("b", "a") } }), {
        budget,
      }),
    );
    expect((await thread.send("go")).error).toEqual({
      code: "BUDGET_EXCEEDED",
      message: `The run went over its budget (${named}).`,
    });
    await thread.advance(86_400_000);
    expect(model.requests).toHaveLength(calls);
    await thread.send("go on");
    expect(model.requests).toHaveLength(2 * calls);
  },
);

test("a run that outlasts its time is stopped, and its model call is aborted", async () => {
  const stuck = gate<string>();
  const model = scriptedModel([stuck.pass]);
  const thread = await drive(agent({ name: "a", model }), { budget: { timeMs: 60_000 } });
  const pending = thread.send("go");
  await stuck.reached;
  await thread.clock.advance(60_000);
  expect((await pending).error?.message).toContain("timeMs: 60000");
  expect(model.requests[0]?.signal.aborted).toBe(true);
});

test.each([
  [
    "quick promises",
    { invoke: { src: fromPromise(async () => {}), onDone: { target: "spin", reenter: true } } },
  ],
  ["zero delays", { after: { 0: { target: "spin", reenter: true } } }],
])("a machine that spins on %s lets other threads run, and is held at its budget", async (_, spin) => {
  let served = false;
  const spinner = createMachine({
    initial: "spin",
    states: { spin: { ...spin, always: { guard: () => served, target: "out" } }, out: {} },
  });
  const endless = published(createMachine({ initial: "spin", states: { spin } }), {
    name: "endless",
    budget: { transitions: 100 },
  });
  const other = published(createMachine({ entry: [say("Hi"), () => (served = true)] }), { name: "other" });
  const { base } = await serve([published(spinner, { budget: { transitions: Infinity } }), endless, other]);

  const spinning = gate();
  const pending = connect(`${base}/flow`).send("go", {}, () => void spinning.pass());
  await spinning.reached;
  expect((await connect(`${base}/other`).send("hello")).text).toBe("Hi");
  expect((await pending).value).toBe("out");

  const client = connect(`${base}/endless`);
  expect((await client.send("go")).error?.message).toContain("transitions: 100");
  expect((await client.send("again")).error?.code).toBe("THREAD_HELD");
});
