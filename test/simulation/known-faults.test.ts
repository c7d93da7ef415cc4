import { approval, task, workflow } from "@waystate/core";
import { harness } from "@waystate/testing";
import { expect, test } from "vitest";
import { setup } from "xstate";

// In each of these the engine loses a grant, and wrongly holds the thread. The histories without hostile steps stay
// clear of them: once one is mended, its test fails, and its exception in `firstVersion` must go.

const pay = task({ run: () => "paid" });
const paying = {
  tags: "needs-approval",
  initial: "armed",
  states: { armed: { on: { "user.message": "sending" } }, sending: { invoke: { src: "pay" as const } } },
};

test("a tagged state loses the grant that a child machine has handed on", async () => {
  const desk = setup({ actors: { review: approval() } }).createMachine({
    initial: "asking",
    states: { asking: { invoke: { src: "review", onDone: "approved" } }, approved: { type: "final" } },
  });
  const machine = setup({ actors: { desk, pay } }).createMachine({
    id: "payment",
    initial: "reviewing",
    states: { reviewing: { invoke: { src: "desk", onDone: "paying" } }, paying },
  });
  const thread = await harness(workflow(machine));
  await thread.send("Pay");
  await thread.approve();
  expect((await thread.send("Go")).error?.code).toBe("APPROVAL_MISSING");
  await thread.close();
});

test("a thread loses its grants when a deploy gives an open approval an expiry", async () => {
  const versionWith = (expiresInMs?: number) =>
    workflow(
      setup({ actors: { review: approval(), other: approval({ expiresInMs }), pay } }).createMachine({
        id: "payment",
        type: "parallel",
        states: {
          a: {
            initial: "reviewing",
            states: { reviewing: { invoke: { src: "review", onDone: "paying" } }, paying },
          },
          b: { invoke: { src: "other" } },
        },
      }),
    );
  const thread = await harness(versionWith());
  const { interrupts } = await thread.send("Pay");
  await thread.approve({ interrupt: interrupts[0] });
  await thread.restart(versionWith(3_600_000));
  await thread.engine.idle();
  const ref = { workflow: "payment", threadId: "thread", identity: { user: "tester" } };
  expect((await thread.engine.threads.get(ref)).error?.code).toBe("APPROVAL_MISSING");
  await thread.close();
});
