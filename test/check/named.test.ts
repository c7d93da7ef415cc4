import { approval, checkWorkflow, createEngine, memoryStore } from "@waystate/core";
import { expect, test } from "vitest";
import {
  asking,
  bill,
  machineOf,
  paying,
  payouts,
  review,
  tagged,
  untilMessage,
} from "../support/payouts.js";

const actors = { clerk: approval() };
const clerk = (onDone: string) => asking(onDone, bill, "clerk");
const named = (...names: string[]) =>
  tagged(
    paying(),
    names.map((name) => `needs-approval:${name}`),
  );
const region = (state: object) => ({ initial: "asking", states: { asking: state, end: { type: "final" } } });
const both = {
  type: "parallel",
  states: { a: region(clerk("end")), b: region(asking("end")) },
  onDone: "paying",
};
const bypasses = (flow: Parameters<typeof checkWorkflow>[0]) =>
  checkWorkflow(flow).flatMap(({ code, severity, state }) =>
    code === "approval-bypass" ? `${severity} ${state}` : [],
  );

test.each([
  ["its own approval", { a: asking("paying"), paying: named("review") }, []],
  ["its own, and then another", { a: asking("b"), b: clerk("paying"), paying: named("review") }, []],
  ["two side by side", { both, paying: named("review", "clerk") }, []],
  ["another approval", { a: clerk("paying"), paying: named("review") }, ["error paying"]],
  ["one of two", { a: asking("paying"), paying: named("review", "clerk") }, ["error paying"]],
  ["a name that is none", { a: asking("paying"), paying: named("reveiw") }, ["error paying"]],
  [
    "a yes that a plain tag has spent",
    { a: asking("b"), b: tagged(paying("paying")), paying: named("review") },
    ["error paying"],
  ],
  [
    "its yes, before a plain tag",
    { a: asking("b"), b: { ...named("review"), ...paying("c") }, c: tagged(paying()) },
    ["error c"],
  ],
])("a named tag after %s", (_, states, expected) => {
  expect(bypasses(payouts().flow(states, { actors }))).toEqual(expected);
});

test.each([
  ["its yes", { a: asking("paying") }, []],
  ["its yes, and another approval", { a: asking("b"), b: clerk("paying") }, []],
  ["its yes in one of two regions", { both }, []],
  [
    "its yes, in a tagged state",
    { a: asking("b"), b: tagged({ initial: "c", states: { c: paying() } }) },
    [],
  ],
  ["a deadline", { a: { ...asking("paying"), after: { 1000: "paying" } } }, ["error paying"]],
  ["another approval", { a: clerk("paying") }, ["error paying"]],
  ["nothing", { a: untilMessage("paying") }, ["error paying"]],
  ["a yes that may be spent", { a: asking("b"), b: paying("paying") }, ["warning paying"]],
])("an approvedBy task after %s", async (_, states, expected) => {
  const flow = payouts({ approvedBy: review }).flow({ ...states, paying: paying() }, { actors });
  const started = createEngine({ workflows: [flow], store: memoryStore() }).then((engine) => engine.close());
  expect([bypasses(flow), await started.catch(({ code }) => code)]).toEqual([
    expected,
    expected[0]?.startsWith("error") ? "INVALID_WORKFLOW" : undefined,
  ]);
});

test("an approvedBy that no setup lists is named as the fault", () => {
  const { pay } = payouts({ approvedBy: review });
  const machine = machineOf({ a: { invoke: { src: review, onDone: "paying" } }, paying: paying() }, { pay });
  expect(checkWorkflow(machine)[0]).toMatchObject({
    severity: "error",
    message: expect.stringContaining("setup({ actors })"),
  });
});

test.each(["needsApproval:review", "needs-approval review"])("the tag %j is a near miss", (tag) => {
  expect(checkWorkflow(payouts().flow({ paying: tagged(paying(), tag) })).map(({ code }) => code)).toContain(
    "misspelt-tag",
  );
});
