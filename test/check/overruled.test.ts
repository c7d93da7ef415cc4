import { approval, task, workflow } from "@waystate/core";
import { harness } from "@waystate/testing";
import { expect, test } from "vitest";
import { assign, spawnChild } from "xstate";
import { asking, chart, final, findings, nest, parallel, paying } from "./chart.js";

// In each chart a guard keeps a no out, except on a condition that the search cannot see.

const noting = (target: string) => ({ target, actions: assign({ refused: true }) });
const gate = (guard: unknown) => ({ always: [{ guard, target: "#paying" }, "#declined"] });
const urgent = { context: ({ input }) => ({ refused: false, urgent: input.text === "urgent" }) };
const unlessUrgent = gate(({ context }) => !context.refused || context.urgent);
const region = (id: string) =>
  nest({ asking: { invoke: { id, src: "review", onDone: "over", onError: noting("over") } }, over: final });
const both = parallel({ legal: region("legal"), money: region("money") }, { onDone: "gate" });
const settings = { isLenient: false };

const review = approval();
const child = chart({ asking: asking("#paid") });
const verdict = (ok: boolean) => ({ ...final, output: { ok } });
const twice = chart(
  {
    first: asking("second", "no"),
    second: { invoke: { src: "other", onDone: "yes", onError: "no" } },
    yes: verdict(true),
    no: verdict(false),
  },
  { output: ({ event }) => event.output },
  { other: approval() },
);
const judged = [{ guard: ({ event }) => event.output.ok, target: "gate" }, noting("gate")];

test.each(
  Object.entries({
    "two regions": chart({ both, gate: unlessUrgent, paying }, urgent),
    "two regions, and a setting that is changed after the start": chart(
      { both, gate: gate(({ context }) => !context.refused || settings.isLenient), paying },
      { context: { refused: false } },
    ),
    "two regions before an approvedBy task": chart(
      { both, gate: unlessUrgent, paying: { ...paying, tags: [] } },
      urgent,
      { review, pay: task({ approvedBy: review, run() {} }) },
    ),
    "a region that asks again": chart(
      {
        both: parallel(
          {
            legal: nest({
              asking: asking("yes", noting("over")),
              yes: { on: { AGAIN: "asking", GO: "over" } },
              over: final,
            }),
          },
          { onDone: "gate" },
        ),
        gate: unlessUrgent,
        paying,
      },
      urgent,
    ),
    "a yes, and then a no in a child": chart(
      {
        first: asking("second"),
        second: { invoke: { src: "child", onDone: "gate", onError: noting("gate") } },
        gate: unlessUrgent,
        paying,
      },
      urgent,
      { child: chart({ asking: { invoke: { src: "review", onDone: "#paid" } } }) },
    ),
    "a yes and a no in the child that the tag names": chart(
      {
        first: { invoke: { src: "twice", onDone: judged } },
        gate: unlessUrgent,
        paying: { ...paying, tags: "needs-approval:twice" },
      },
      urgent,
      { twice },
    ),
    "a spawned approval": chart(
      {
        first: { ...asking("gate", noting("gate")), entry: spawnChild("child", { id: "aside" }) },
        gate: unlessUrgent,
        paying,
      },
      urgent,
      { child },
    ),
  }),
)("it refuses a chart in which a yes could overrule a no: %s", async (_, machine) => {
  expect(findings("approval-bypass", machine)).toMatchObject([{ severity: "error", state: "paying" }]);
  await expect(harness(workflow(machine))).rejects.toThrow("past a no in");
});

test("of two approvals in a row, the second takes back the first one's yes, so a warning is enough", async () => {
  const machine = chart(
    { first: asking("second"), second: asking("gate", noting("gate")), gate: unlessUrgent, paying },
    urgent,
  );
  expect(findings("approval-bypass", machine)).toMatchObject([{ severity: "warning" }]);
  const thread = await harness(workflow(machine));
  await thread.send("urgent");
  await thread.approve();
  expect((await thread.decline()).error?.code).toBe("APPROVAL_MISSING");
});
