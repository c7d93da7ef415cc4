import { agent, type EngineOptions, fallback, modelFailure, tool, workflow } from "@waystate/core";
import { expect, test } from "vitest";
import { setup } from "xstate";
import { modelOf, of, oneStep, rig } from "./rig.js";

function counted() {
  const calls = { count: 0 };
  const model = modelOf(async function* ({ messages, tools }) {
    calls.count++;
    if (tools.length > 0 && messages.at(-1)!.role === "user")
      yield { type: "tool-call", call: 0, name: "look" };
    else yield { type: "text", text: "Fine." };
    yield { type: "usage", usage: { inputTokens: 60, outputTokens: 40 } };
  });
  return { calls, model };
}

test("onUsage is told whose call it was, with a total", async () => {
  const told: unknown[] = [];
  const { say } = await rig(workflow(agent({ name: "helper", model: counted().model })), {
    onUsage: (call) => told.push(call),
  });
  await say(of("a"), "t");
  expect(told).toEqual([
    {
      identity: of("a"),
      workflow: "helper",
      threadId: "t",
      agent: "helper",
      model: "model",
      usage: { provider: "test", model: "model", inputTokens: 60, outputTokens: 40, totalTokens: 100 },
    },
  ]);
});

test("a slow meter has taken each call before the quota is asked again, and the thread goes on once there is more", async () => {
  const { calls, model } = counted();
  const meter = { left: 100 };
  const look = tool({ description: "Looks.", run: () => "Seen." });
  const { say, read } = await rig(workflow(agent({ name: "helper", model, tools: { look } })), {
    async onUsage({ usage }) {
      for (let round = 0; round < 20; round++) await new Promise(setImmediate);
      meter.left -= usage.totalTokens;
    },
    quota: async () => meter.left > 0,
  });
  expect([(await say(of("a"), "t")).error?.code, calls.count]).toEqual(["QUOTA_EXCEEDED", 1]);
  expect((await read(of("a"), "t")).status).toBe("failed");
  meter.left = 1000;
  expect((await say(of("a"), "t", "Again")).text).toContain("Fine.");
});

test("neither onError nor a fallback gets round the quota", async () => {
  const { calls, model } = counted();
  const helper = agent({ name: "helper", model: fallback([model, model]) });
  const machine = setup({ actors: { helper } }).createMachine({
    id: "looping",
    initial: "asking",
    states: { asking: { invoke: { src: "helper", onError: { target: "asking", reenter: true } } } },
  });
  let asked = 0;
  const { say } = await rig(workflow(machine), { quota: () => (asked++, false) });
  expect([(await say(of("a"), "t")).error?.code, calls.count, asked]).toEqual(["QUOTA_EXCEEDED", 0, 1]);
});

test("the quota is asked about each model of a fallback", async () => {
  const down = {
    ...modelOf(() => {
      throw modelFailure(new Error("Down."), { kind: "lasting" });
    }),
    name: "cheap",
  };
  const { calls, model } = counted();
  const { say } = await rig(workflow(agent({ name: "helper", model: fallback([down, model]) })), {
    quota: (call) => call.model === "cheap",
  });
  expect([(await say(of("a"), "t")).error?.code, calls.count]).toEqual(["QUOTA_EXCEEDED", 0]);
});

test.for<[string, EngineOptions["quota"], string]>([
  ["says no", () => false, "QUOTA_EXCEEDED"],
  ["throws", () => Promise.reject(new Error("The meter is down.")), "STEP_FAILED"],
  ["returns no boolean", () => 5 as never, "STEP_FAILED"],
])(
  "when the quota %s in a run that a timer started, no call is made, and it is tried again",
  async ([, refuse, code]) => {
    const { calls, model } = counted();
    let quota = refuse!;
    const { say, read, clock, engine } = await rig(oneStep(agent({ name: "helper", model }), 1000), {
      quota: (call) => quota(call),
    });
    await say(of("a"), "t");
    await clock.advance(1000);
    await engine.idle();
    expect([await read(of("a"), "t"), calls.count]).toMatchObject([{ status: "failed", error: { code } }, 0]);
    quota = () => true;
    await clock.advance(1000);
    await engine.idle();
    expect((await read(of("a"), "t")).status).toBe("finished");
  },
);

test("an onUsage that throws is logged, and costs the user nothing", async () => {
  const failure = new Error("The meter is down.");
  const { say, errors } = await rig(workflow(agent({ name: "helper", model: counted().model })), {
    onUsage() {
      throw failure;
    },
  });
  expect([(await say(of("a"), "t")).text, errors]).toEqual(["Fine.", [failure]]);
});
