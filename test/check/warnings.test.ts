import { checkWorkflow, passive, workflow } from "@waystate/core";
import { expect, test } from "vitest";
import { fromCallback, fromPromise, spawnChild } from "xstate";
import { asking, chart, final, findings, nest, parallel, paying, tags } from "./chart.js";

const states = (...args: Parameters<typeof findings>) => findings(...args).map(({ state }) => state);

test("an unreachable state is reported once, without its children", () => {
  const machine = chart({
    start: { always: [{ guard: () => false, target: "paid" }, "declined", "shadowed"] },
    shadowed: {},
    island: nest({ a: { on: { GO: "b" } }, b: {} }),
  });
  expect(states("unreachable-state", machine)).toEqual(["shadowed", "island"]);
});

test("the onDone of a state that never completes leads nowhere", () => {
  const machine = chart({ flow: nest({ idle: { on: { NO: "#declined" } } }, { onDone: "paid" }) });
  expect(states("unreachable-state", machine)).toEqual(["paid"]);
});

test("a dead end is a state that is not the end and hears nothing", () => {
  const machine = chart({
    start: { on: { A: "stuck", B: "listening", C: "inner", D: "covered", E: "both", F: "waiting" } },
    stuck: { invoke: { src: "pay" } },
    listening: { on: { "user.message": { actions() {} } } },
    inner: nest({ done: final }),
    covered: nest({ idle: {} }, { after: { 5: "paid" } }),
    both: parallel({ resting: {}, leaving: { on: { GO: "#paid" } } }),
    waiting: nest({ idle: {}, done: final }, { onDone: "paid" }),
  });
  expect(states("dead-end", machine)).toEqual(["stuck", "inner.done", "waiting.idle"]);
});

test("a decline is unhandled unless a state or a parent machine takes the error", () => {
  const bare = { invoke: { src: "review", onDone: "#paid" } };
  const child = chart({ bare });
  const unhandled = (...args: Parameters<typeof chart>) => states("unhandled-decline", chart(...args));

  expect(unhandled({ bare })).toEqual(["bare"]);
  expect(unhandled({ reviewing: asking("paid") })).toEqual([]);
  expect(unhandled({ bare }, { on: { "xstate.error.*": ".declined" } })).toEqual([]);
  expect(unhandled({ a: { invoke: { src: "child" } } }, {}, { child })).toEqual(["child/bare"]);
  expect(unhandled({ a: { invoke: { src: "child", onError: "declined" } } }, {}, { child })).toEqual([]);
});

test("a plain promise is reported in and under a tagged state, and nowhere else", () => {
  const actors = { plain: fromPromise(async () => {}), listener: passive(fromCallback(() => {})) };
  const child = chart({ sending: { invoke: { src: "plain" } } }, {}, actors);
  const invoke = ["plain", "listener", "pay"].map((src) => ({ src }));
  const machine = chart(
    {
      looking: { invoke: { src: "plain", onDone: "reviewing" } },
      reviewing: asking("paying"),
      paying: nest({ inner: { invoke: [...invoke, { src: "child" }] } }, { tags, invoke }),
    },
    {},
    { ...actors, child },
  );
  expect(states("plain-promise", machine)).toEqual(["paying", "paying.inner", "child/sending"]);
});

test("so is one that a tagged state spawns on entry", () => {
  const entry = spawnChild("plain", { id: "sender" });
  const machine = chart(
    { reviewing: { ...asking("paying"), entry }, paying: { ...paying, entry } },
    {},
    { plain: fromPromise(async () => {}) },
  );
  expect(findings("plain-promise", machine)).toMatchObject([
    { state: "paying", message: expect.stringContaining('starts "plain"') },
  ]);
});

test.each(["needsApproval", "needs_approval", "Needs-Approval", "need-approval", "needs-aproval"])(
  "the tag %s is reported, since it protects nothing",
  (tag) =>
    expect(states("misspelt-tag", chart({ paying: { ...paying, tags: [tag, "approval"] } }))).toEqual([
      "paying",
    ]),
);

test("errors come before warnings", () => {
  expect(checkWorkflow(workflow(chart({ paying }))).map(({ code, severity }) => [code, severity])).toEqual([
    ["approval-bypass", "error"],
    ["unreachable-state", "warning"],
  ]);
});
