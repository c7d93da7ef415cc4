import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { approval, task, type TaskOptions, workflow } from "@waystate/core";
import { assign, setup } from "xstate";
import { tempDir } from "../support/temp-dir.js";

export const identity = { user: "customer" };

/** Asks, pays and ends. The ledger is a file, which honours no key. `during` runs between the payment and its reply. */
export function till(
  {
    during = () => {},
    deadlineMs = 3_600_000,
    receipt = "ok",
  }: { during?: (signal: AbortSignal) => unknown; deadlineMs?: number; receipt?: string } = {},
  policy: Partial<TaskOptions<undefined, undefined, string>> = {},
) {
  const file = join(tempDir(), "ledger");
  const pay = task({
    ...policy,
    async run({ threadId, signal }) {
      appendFileSync(file, `${threadId}\n`);
      await during(signal);
      return receipt;
    },
  });
  const machine = setup({ actors: { review: approval(), pay } }).createMachine({
    id: "till",
    context: { receipt: "" },
    initial: "reviewing",
    states: {
      reviewing: { invoke: { src: "review", onDone: "paying" }, after: { [deadlineMs]: "expired" } },
      paying: {
        invoke: {
          src: "pay",
          onDone: { target: "paid", actions: assign({ receipt: ({ event }) => event.output }) },
        },
      },
      paid: { type: "final" },
      expired: { type: "final" },
    },
  });
  return {
    flow: workflow(machine, { state: ({ receipt: text }) => ({ receipt: text.slice(0, 10) }) }),
    ledger: () => (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : []),
  };
}
