import { approval, ask, type Identity, task, workflow } from "@waystate/core";
import { harness, type HarnessOptions } from "@waystate/testing";
import { expect, onTestFinished, test } from "vitest";
import { setup } from "xstate";
import { z } from "zod";

const finance = (user: string): Identity => ({ user, roles: ["finance"] });

async function asking(step: ReturnType<typeof approval> | ReturnType<typeof ask>, options?: HarnessOptions) {
  const machine = setup({
    actors: { step, pay: task({ run: () => new Promise(setImmediate) }) },
  }).createMachine({
    id: "payment",
    initial: "asking",
    states: {
      asking: { invoke: { src: "step", onDone: "paying", onError: "declined" } },
      paying: { invoke: { src: "pay", onDone: "paid" } },
      paid: {},
      declined: {},
    },
  });
  const thread = await harness(workflow(machine), options);
  onTestFinished(() => thread.close());
  await thread.send("Pay");
  return thread;
}

test("threadId names the thread to the engine", async () => {
  const { engine, threadId } = await asking(approval());
  const { items } = await engine.threads.list({ workflow: "payment", identity: { user: "tester" } });
  expect(items).toMatchObject([{ threadId }]);
});

test("other people answer from their inboxes, and the result is the thread once it has done what follows", async () => {
  const thread = await asking(approval({ approvers: { roles: ["finance"], count: 2 } }));
  await expect(thread.approve()).rejects.toThrow("with { as }");
  await expect(thread.approve({ as: { user: "stranger" } })).rejects.toThrow('open to "stranger"');
  const counted = await thread.approve({ as: finance("first") });
  expect(counted.state.$machine.waiting).toMatchObject([{ votes: 1, needed: 2 }]);
  expect((await thread.approve({ as: finance("second") })).value).toBe("paid");
});

test("another thread's item in the same inbox is left alone", async () => {
  const thread = await asking(approval({ approvers: { roles: ["finance"] } }));
  await thread.send("Pay", { threadId: "other" });
  expect((await thread.decline({ as: finance("first"), comment: "No" })).value).toBe("declined");
  const { items } = await thread.engine.inbox.list({ identity: finance("first") });
  expect(items).toMatchObject([{ threadId: "other" }]);
});

test("a misspelt answer is refused by every way in, and is neither a yes nor a no", async () => {
  const thread = await asking(approval());
  const [typo, problem] = [{ aproved: true }, 'approved: expected true or false, as in { "approved": true }'];
  const { interrupts } = await thread.answer(typo);
  expect(interrupts).toMatchObject([{ metadata: { error: problem } }]);
  await expect(thread.answer(typo, { as: { user: "tester" } })).rejects.toMatchObject({
    code: "INVALID_REQUEST",
    message: problem,
  });
  await expect(thread.approve(typo)).rejects.toThrow("aproved");
  await expect(thread.decline({ approved: true })).rejects.toThrow("approved");
  expect((await thread.run()).value).toBe("asking");
  expect((await thread.approve()).value).toBe("paid");
});

test("a question is cancelled from the inbox", async () => {
  const thread = await asking(ask({ schema: z.string(), message: "Who?" }));
  expect((await thread.cancel({ as: { user: "tester" } })).value).toBe("declined");
});
