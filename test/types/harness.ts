// Only compiled: the types of the harness. Each marked line is a mistake that they must catch.

import { workflow } from "@waystate/core";
import { type Harness, harness, type RunResult } from "@waystate/testing";
import { expectTypeOf } from "vitest";
import { machine, refund, team } from "./refund.js";

export const thread = await harness(refund);
const run = await thread.send("Refund it");
expectTypeOf(run.state.amount).toBeNumber();
expectTypeOf(thread.threadId).toBeString();
// @ts-expect-error: it is not published
export const secret = run.state.secret;
// @ts-expect-error: no such state
export const isReviewing = run.value === "reviewin";

await thread.approve({ editedArgs: { amount: 1 }, as: { user: "approver" } });
await thread.answer({ street: "Main Street" });
// @ts-expect-error: misspelt
await thread.answer({ aproved: true });
// @ts-expect-error: approve() says it already
await thread.approve({ aproved: true });
// @ts-expect-error: an amount is a number
await thread.approve({ editedArgs: { amount: "1" } });
await thread.engine.send({
  workflow: "refund",
  identity: { user: "u" },
  threadId: "t",
  // @ts-expect-error: its engine knows the workflow
  event: { type: "hury" },
});

interface Note {
  text: string;
}
const deployed = await thread.restart(
  workflow(machine, { state: ({ note }) => ({ note: { text: note } as Note }) }),
);
expectTypeOf((await deployed.run()).state.note).toEqualTypeOf<Note>();

// The plain types take any, and a pattern may ask anything.
export const plain: Harness = deployed;
export const result: RunResult = await deployed.run();
await plain.answer({ anything: true });
await (await harness(team)).approve({ editedArgs: { anything: true } });
