import { expect, test } from "vitest";
import type { Fact } from "../crash/world.js";
import { type Evidence, judge } from "./judge.js";
import { onSqlite, runInvoices } from "./run-invoices.js";

// By this seed, the first server dies once it has paid, and the second while it reconciles.
const SMALL = {
  count: 30,
  perMonth: 3,
  stretch: 3,
  seed: 56,
  escalateAfterMs: 500,
  pollMs: 50,
  patienceMs: 90_000,
};

const without = (isGone: (fact: Fact) => boolean) => (evidence: Evidence) => {
  evidence.facts = evidence.facts.filter((fact) => !isGone(fact));
};

test("through kills, each invoice is paid once or declined, and the checks see each way in which it might not be", async () => {
  const { violations, report, invoices, evidence } = await runInvoices({
    ...SMALL,
    store: onSqlite(),
    kills: 2,
  });
  expect(violations).toEqual([]);
  expect(report).toMatchObject({ kills: 2, monthEnds: 2, children: 6 });
  expect(Object.keys(report.threads).toSorted()).toEqual(["declined", "duplicate", "paid", "refused"]);
  expect(Object.keys(report.yeses)).toEqual(expect.arrayContaining(["controller", "deputy"]));

  const pay = (key: string) => (changed: Evidence) =>
    void changed.facts.push({ type: "payment", threadId: "", key, ref: key, amount: 1 });
  const [approved, declined] = invoices.map(({ vendor, number }) => `${vendor}/${number}`);
  const faults: [(changed: Evidence) => unknown, string][] = [
    [pay(approved), "N0 (approved): the bank has paid"],
    [pay(declined), "N1 (declined): the bank has paid"],
    [pay("nobody"), "The bank has paid nobody"],
    [
      without((fact) => fact.type === "payment" && fact.key === approved),
      "N0 (approved): the bank has paid: []",
    ],
    [without((fact) => fact.type === "yes" && fact.ref === "N0"), "N0 (approved): the yeses"],
    [
      without((fact) => fact.type === "booked" && fact.threadId.endsWith("/doc-N0")),
      "N0 (approved): onCompleted",
    ],
    [without((fact) => fact.type === "booked" && fact.threadId.endsWith("/2030-01")), "2030-01: onCompleted"],
    [(changed) => changed.threads.pop(), "its threads stand in"],
    [({ closed }) => delete closed["2030-01"], "2030-01 has not closed"],
    [({ closed }) => closed["2030-01"].pop(), "2030-01: the number of its results"],
    [({ closed }) => (closed["2030-01"] = closed["2030-01"].toReversed()), "2030-01: result 0"],
  ];
  for (const [plant, expected] of faults) {
    const changed = structuredClone(evidence);
    plant(changed);
    expect(judge(invoices, changed)).toContainEqual(expect.stringContaining(expected));
  }
});

test("a reconcile that does not look at the bank pays twice, and the run says so", async () => {
  const fault = "blind-reconcile";
  const { violations } = await runInvoices({ ...SMALL, count: 1, store: onSqlite(), kills: 1, fault });
  expect(violations).toContainEqual(expect.stringMatching(/the bank has paid: \[([\d.]+),\1]/));
});
