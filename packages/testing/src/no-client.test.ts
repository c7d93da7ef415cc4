import {
  agent,
  approval,
  ask,
  childThread,
  type Identity,
  task,
  type Workflow,
  workflow,
} from "@waystate/core";
import { harness, type HarnessOptions, scriptedModel } from "@waystate/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { type AnyActorLogic, assign, createMachine } from "xstate";
import { z } from "zod";

const DAY = 86_400_000;
const person = (user: string, role: string): Identity => ({ user, roles: [role] });
const [clerk, controller] = [person("clerk", "finance"), person("controller", "controller")];
const Invoice = z.object({ amount: z.number() });

/** Gives its input to each step in turn, and has the last one's output. */
function steps(name: string, ...actors: AnyActorLogic[]) {
  const states = actors.map((src, index) => [
    `step${index}`,
    {
      invoke: {
        src,
        input: ({ context }) => context.input,
        onDone: { target: `step${index + 1}`, actions: assign({ output: ({ event }) => event.output }) },
      },
    },
  ]);
  const machine = createMachine({
    context: ({ input }) => ({ input }),
    output: ({ context }) => context.output,
    initial: "step0",
    states: { ...Object.fromEntries(states), [`step${actors.length}`]: { type: "final" } },
  });
  return workflow(machine, { name, input: Invoice });
}

const double = task({ input: Invoice, run: ({ input }) => input.amount * 2 });

async function open(subject: Workflow, options?: HarnessOptions) {
  const thread = await harness(subject, options);
  onTestFinished(() => thread.close());
  return thread;
}

test("a thread starts from its input, once, and gives its result", async () => {
  const thread = await open(steps("invoice", double));
  await expect(thread.start({ input: { amount: "2" } })).rejects.toMatchObject({ code: "INVALID_REQUEST" });
  await expect(thread.start({ amount: 2 })).rejects.toMatchObject({ code: "INVALID_OPTION" });
  expect(await thread.start({ input: { amount: 2 } })).toMatchObject({ value: "step1", messages: [] });
  expect(await thread.result()).toBe(4);
  await expect(thread.start({ input: { amount: 3 } })).rejects.toThrow("started already");
});

test("an agent starts from a message", async () => {
  const thread = await open(workflow(agent({ name: "chat", model: scriptedModel(["Hello."]) })));
  const { messages } = await thread.start({ message: "Hi" });
  expect([messages.map(({ content }) => content), await thread.result()]).toEqual([
    ["Hi", "Hello."],
    "Hello.",
  ]);
});

test("result says why there is none, and does not wait", async () => {
  const thread = await open(steps("invoice", approval(), double));
  await thread.start({ input: { amount: 2 } });
  await expect(thread.result()).rejects.toThrow("it is waiting, in step0");
  await thread.decline();
  await expect(thread.result()).rejects.toMatchObject({ code: "APPROVAL_DECLINED" });
});

test("a failure that no client has seen is in the result of start", async () => {
  const thread = await open(steps("invoice", task({ run: () => Promise.reject(new Error("Down")) })));
  expect((await thread.start({ input: { amount: 2 } })).error).toMatchObject({ code: "TASK_FAILED" });
});

describe("an approval that waits", () => {
  const review = approval({
    approvers: { roles: ["finance"] },
    remindEveryMs: DAY,
    escalate: [{ afterMs: 2.5 * DAY, approvers: { roles: ["controller"] } }],
  });

  test("reminds and escalates as the clock is advanced", async () => {
    const reminders: unknown[] = [];
    const thread = await open(steps("invoice", review, double), {
      onInterrupt: ({ reminder }) => reminders.push(reminder),
    });
    await thread.start({ input: { amount: 2 } });
    await thread.advance(2 * DAY);
    expect(reminders).toEqual([undefined, 1, 2]);
    await expect(thread.approve({ as: controller })).rejects.toThrow('open to "controller"');
    await thread.advance(DAY / 2);
    await thread.approve({ as: controller });
    expect(await thread.result()).toBe(4);
  });

  test("is delegated", async () => {
    const thread = await open(steps("invoice", review, double));
    await thread.start({ input: { amount: 2 } });
    await thread.delegate({ as: clerk, to: "deputy" });
    await thread.approve({ as: { user: "deputy" } });
    expect(await thread.result()).toBe(4);
  });
});

describe("child threads", () => {
  const under = (...actors: AnyActorLogic[]) =>
    steps("month", childThread(steps("batch", childThread(steps("invoice", ...actors)))));

  test("are served at any depth, with their queues, and have ended when a call resolves", async () => {
    const thread = await open(under(task({ queue: "bank", run: () => "paid" })));
    expect((await thread.run({ forwardedProps: { input: { amount: 2 } } })).value).toBe("step1");
    expect(await thread.result()).toBe("paid");
  });

  test("are answered through their parent, by the owner and by others, across a restart", async () => {
    const question = ask({ schema: z.string(), message: "Which account?" });
    const thread = await open(under(question, approval({ approvers: { roles: ["finance"] } }), double));
    await thread.start({ input: { amount: 2 } });
    await thread.answer("Savings");
    await thread.restart();
    await expect(thread.approve()).rejects.toThrow('open to "tester"');
    expect((await thread.approve({ as: clerk })).value).toBe("step1");
    expect(await thread.result()).toBe(4);
  });

  test("have their timeouts waited out", async () => {
    const replies = [new Promise(() => {}), "paid"];
    const pay = task({ idempotent: true, timeoutMs: DAY / 100, retries: 1, run: () => replies.shift() });
    const thread = await open(under(pay), { patienceMs: 0 });
    await thread.start({ input: { amount: 2 } });
    expect(await thread.result()).toBe("paid");
  });
});

test("a schedule starts its threads as the clock is advanced, and the harness can be one of them", async () => {
  const [identity, outputs] = [{ user: "scheduler" }, [] as unknown[]];
  const thread = await open(steps("close", approval(), double), {
    identity,
    threadId: "daily@2030-01-02T06:00:00Z",
    schedules: [
      { name: "daily", workflow: "close", cron: "0 6 * * *", identity, input: { amount: 2 } },
      { name: "other", workflow: steps("other", double), cron: "0 7 * * *", identity, input: { amount: 5 } },
    ],
    onCompleted: ({ output }) => outputs.push(output),
  });
  await thread.advance(2 * DAY);
  expect(outputs).toEqual([10, 10]);
  await thread.approve();
  expect(await thread.result()).toBe(4);
});
