import { agent, tool, workflow } from "@waystate/core";
import { collectRun } from "@waystate/testing";
import { expect, test } from "vitest";
import { collectGarbage } from "../support/collect-garbage.js";
import { MB, paced, roundsPass } from "./paced.js";
import { modelOf, of } from "./rig.js";

/** An agent whose tool is running. The hook that is `slow` never answers for the model call after that. */
async function inTool(slow: string) {
  const asked: string[] = [];
  const unanswered: unknown[] = [];
  const running: ((result: string) => void)[] = [];
  let props: WeakRef<object> | undefined;
  const hook =
    <Value>(name: string, value: Value) =>
    () => {
      if (props) asked.push(name);
      return props && name === slow ? new Promise<Value>((resolve) => unanswered.push(resolve)) : value;
    };
  const model = modelOf(async function* () {
    if (props) asked.push("model");
    yield { type: "tool-call", call: 0, name: "dump" };
  });
  const dump = tool({
    description: "Dumps.",
    readOnly: true,
    run({ forwardedProps }) {
      props = new WeakRef(forwardedProps as object);
      return new Promise<string>((resolve) => running.push(resolve));
    },
  });
  const dumps = agent({ name: "dumps", model, instructions: hook("instructions", "Dump."), tools: { dump } });
  const served = workflow(dumps, { emitMessagesSnapshot: false });
  const rig = await paced(served, { quota: hook("quota", true) });
  const messages = [{ id: "m", role: "user" as const, content: "go" }];
  const input = { threadId: "t", runId: "r", messages, forwardedProps: { of: "this run" } };
  const ended = collectRun(rig.engine.run({ workflow: served, identity: of("heavy"), input })).then(() => {});
  while (running.length === 0) await roundsPass(1);
  return { ...rig, asked, ended, finish: running.pop()!, isKept: () => props!.deref() !== undefined };
}

test.for([
  { wait: "a rest", expected: ["instructions"] },
  { wait: "a large step", expected: [] },
  { wait: "instructions", expected: ["instructions"] },
  { wait: "quota", expected: ["instructions", "quota"] },
])(
  "a run that ends while its model call waits for $wait goes no further, and leaves memory",
  async ({ wait, expected }) => {
    const { engine, ref, holdLoop, largeStep, waitOf, asked, ended, finish, isKept } = await inTool(wait);
    await waitOf("other");
    if (wait === "a rest") await holdLoop("heavy", 50 * MB, 1000);
    if (wait === "a large step") await largeStep("heavy", 1000);
    finish("x".repeat(wait === "a large step" ? 3 * MB : 10));
    await roundsPass(20);
    expect(asked).toEqual(expected);

    await engine.cancel({ ...ref(of("heavy"), "t"), runId: "r" });
    await ended;
    // While V8 compiles a function in the background, it keeps that function's closure alive.
    for (let tries = 0; tries < 300 && isKept(); tries++) await roundsPass(1).then(collectGarbage);
    expect({ asked, isKept: isKept() }).toEqual({ asked: expected, isKept: false });
  },
);
