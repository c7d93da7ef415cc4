import { setImmediate } from "node:timers/promises";
import { agent, task } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { type AnyActorLogic, createMachine } from "xstate";
import { drive } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { meteredStore } from "../support/metered-store.js";

/** A run whose client is still there, and which waits for its first poll. */
async function polling(work: AnyActorLogic) {
  const machine = createMachine({
    initial: "waiting",
    on: { "user.message": ".stopped" },
    states: {
      waiting: { after: { 2000: "polling" } },
      polling: { invoke: { src: work, onDone: "waiting" } },
      stopped: { type: "final" },
    },
  });
  const { store, commits } = meteredStore();
  const thread = await drive(machine, { store, keepOpenMs: 5000 });
  const first = thread.send("Go");
  while (commits.length === 0) await setImmediate();
  return { thread, first };
}

test("a message between two polls ends the run that waits, and starts the next", async () => {
  const { thread, first } = await polling(task({ run() {} }));
  const second = await thread.send("Stop");
  const { value, error } = await first;
  expect([value, error, second.value]).toEqual(["waiting", undefined, "stopped"]);
});

test("a message during a poll waits for it, and does not abort it", async () => {
  const poll = gate();
  const aborted: boolean[] = [];
  const { thread, first } = await polling(
    task({ run: ({ signal }) => poll.pass().then(() => aborted.push(signal.aborted)) }),
  );
  await thread.clock.advance(2000);
  await poll.reached;
  const second = thread.send("Stop");
  for (let turns = 0; turns < 20; turns++) await setImmediate();
  poll.open();
  expect([(await first).value, (await second).value, aborted]).toEqual(["waiting", "stopped", [false]]);
});

test("a model call that a timer has set off is no poll", async () => {
  const reply = gate<string>();
  const { thread } = await polling(agent({ name: "writer", model: scriptedModel(reply.pass) }));
  await thread.clock.advance(2000);
  await reply.reached;
  await expect(thread.send("Stop")).rejects.toMatchObject({ code: "THREAD_BUSY" });
  reply.open("Done");
});
