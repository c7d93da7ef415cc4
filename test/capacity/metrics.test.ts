import { agent, task, workflow } from "@waystate/core";
import { expect, test, vi } from "vitest";
import { post, serve } from "../support/serve.js";
import { eventually } from "../support/waiting.js";
import { metered } from "./metered.js";
import { heldTask, modelOf, of, oneStep, rig } from "./rig.js";

const STEP = { "gen_ai.workflow.name": "step" };

test("runs, and the waits in a queue, are counted while they last and timed when they end", async () => {
  const { telemetry, points, heldBytes } = metered();
  const { work, until, drain } = heldTask({ queue: "bank" });
  const { say } = await rig(oneStep(work), { telemetry, queues: { bank: { concurrency: 1 } } });
  const runs = ["a", "b", "c"].map((tenant) => say(of(tenant), "t"));
  await until(1);
  await eventually(async () =>
    expect(await points("waystate.queue.waiting")).toEqual([{ "waystate.queue": "bank", value: 2 }]),
  );
  expect(await points("waystate.run.active")).toEqual([{ ...STEP, value: 3 }]);
  expect(await heldBytes()).toBeGreaterThan(0);

  await drain(3);
  await Promise.all(runs);
  expect([await points("waystate.run.active"), await heldBytes()]).toEqual([[{ ...STEP, value: 0 }], 0]);
  expect(await points("waystate.queue.waiting")).toMatchObject([{ value: 0 }]);
  expect(await points("waystate.queue.wait")).toMatchObject([
    { "waystate.queue": "bank", value: { count: 3 } },
  ]);
  expect(await points("waystate.run.duration")).toMatchObject([
    { ...STEP, "waystate.thread.status": "finished", value: { count: 3 } },
  ]);
});

test("a timer's lag is from its due time to its run", async () => {
  const { telemetry, points } = metered();
  const { work, until, drain } = heldTask();
  const { say, clock } = await rig(oneStep(work, 1000), { telemetry, maxBackgroundRuns: 1 });
  await say(of("a"), "first");
  await say(of("a"), "second");
  const start = clock.now();
  const advancing = clock.advance(1000);
  await until(1);
  vi.spyOn(clock, "now").mockReturnValue(start + 8000);
  await drain(2);
  await advancing;
  expect(await points("waystate.timer.lag")).toMatchObject([
    { ...STEP, value: { count: 2, min: 0, max: 7 } },
  ]);
});

test("a hold is counted once, with its code", async () => {
  const { telemetry, points } = metered();
  const { say } = await rig(oneStep(task({ run: () => Promise.reject(new Error("No.")) })), { telemetry });
  await say(of("a"), "t");
  await say(of("a"), "t");
  expect(await points("waystate.thread.held")).toEqual([{ ...STEP, "error.type": "TASK_FAILED", value: 1 }]);
});

test("tokens and refusals are counted, whichever part refuses, and other errors are not", async () => {
  const { telemetry, points } = metered();
  const model = modelOf(async function* () {
    yield { type: "text", text: "Fine." };
    yield { type: "usage", usage: { inputTokens: 60, outputTokens: 40 } };
  });
  const { url } = await serve(workflow(agent({ name: "helper", model })), {
    telemetry,
    maxDepth: 5,
    quota: ({ threadId }) => threadId !== "over",
    rateLimit: { limit: 5, perMs: 600_000 },
    router: { maxBodyBytes: 1000 },
  });
  const messages = [{ id: "m", role: "user", content: "Hello" }];
  const bodies = [
    { messages },
    { messages, threadId: "over" },
    { state: "x".repeat(1000) },
    { state: [[[[[[]]]]]] },
    { messages: 1 },
    {},
  ];
  for (const body of bodies) await (await post(url, body)).text();

  expect(await points("waystate.refusals")).toEqual([
    { "error.type": "QUOTA_EXCEEDED", value: 1 },
    { "error.type": "BODY_TOO_LARGE", value: 2 },
    { "error.type": "TOO_MANY_REQUESTS", value: 1 },
  ]);
  expect(await points("gen_ai.client.token.usage")).toMatchObject([
    {
      "gen_ai.token.type": "input",
      "gen_ai.provider.name": "test",
      "gen_ai.request.model": "model",
      value: { sum: 60 },
    },
    { "gen_ai.token.type": "output", value: { sum: 40 } },
  ]);
});
