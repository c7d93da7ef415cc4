import { approval, task } from "@waystate/core";
import { expect, test } from "vitest";
import { assign, createMachine } from "xstate";
import { drive } from "../support/drive.js";
import { own } from "../support/organisation.js";
import { asking, chart, final, nest, paying, tags } from "./chart.js";

const effect = (onDone: string) => ({ invoke: { src: "pay", onDone } });
const waiting = (next: string) => ({ on: { "user.message": next } });
const approver = createMachine(
  nest({
    asking: { invoke: { src: "review", onDone: "noting" } },
    noting: effect("waiting"),
    waiting: { after: { 86_400_000: "yes" } },
    yes: final,
  }) as never,
  { actors: { review: approval(), pay: task({ run() {} }) } },
);

test.each(
  Object.entries({
    "on the way to the tagged state": chart({
      reviewing: asking("noting"),
      noting: effect("waiting"),
      waiting: waiting("paying"),
      paying,
    }),
    "inside the tagged state": chart({
      reviewing: asking("acting"),
      acting: nest(
        { noting: effect("waiting"), waiting: waiting("paying"), paying: effect("#paid") },
        { tags },
      ),
    }),
    "on the way through a guard, which the proof cannot see past": chart(
      {
        reviewing: asking({ target: "noting", actions: assign({ approved: true }) }, "waiting"),
        noting: effect("waiting"),
        waiting: { on: { "user.message": { guard: ({ context }) => context.approved, target: "paying" } } },
        paying,
      },
      { context: { approved: false } },
    ),
    "in a child whose end is the yes": chart(
      { reviewing: { invoke: { src: "approver", onDone: "paying", onError: "declined" } }, paying },
      {},
      { approver },
    ),
  }),
)("a fork cannot take a yes along, though another effect has run %s", async (_, machine) => {
  const thread = await drive(machine);
  await thread.send("pay");
  await thread.engine.threads.fork(own);
  expect((await thread.approve()).error).toBeUndefined();
  await expect(thread.engine.threads.fork(own)).rejects.toMatchObject({
    code: "CONFLICT",
    message: expect.stringContaining("yes twice"),
  });
});

test("a loop forks once its yes is used up, and the fork asks for its own", async () => {
  const thread = await drive(
    chart({
      reviewing: asking("paying"),
      paying: { tags, ...effect("resting") },
      resting: waiting("reviewing"),
    }),
  );
  await thread.send("pay");
  await thread.approve();
  const copy = await thread.engine.threads.fork(own);
  const { messages } = await thread.run(copy);
  expect((await thread.send("again", { ...copy, messages })).interrupts).toHaveLength(1);
});
