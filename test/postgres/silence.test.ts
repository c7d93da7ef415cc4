import { expect, test } from "vitest";
import { payers } from "./payers.js";
import { eventually } from "./rig.js";

test("a replica whose open connections fall silent keeps its runs, and commits on new ones", async () => {
  const { launch, beatsAfter, expectPaidOnce, ledger, statuses } = await payers();
  const [runner] = await Promise.all([launch(), launch()]);
  await runner.pay(12);

  // This thread's first commit is written, and its answer is lost.
  runner.link.silenceAfter('"threadId":"unanswered"');
  runner.start("unanswered");
  await eventually(async () => expect(await statuses()).toHaveLength(13));
  expect(ledger).toHaveLength(12);
  await beatsAfter(12);

  await expectPaidOnce(13);
});

test("outcomes that are committed into silent connections of an application's pool arrive", async () => {
  const { launch, expectPaidOnce } = await payers();
  const [runner] = await Promise.all([launch({ ownPool: true }), launch()]);
  await runner.pay(12);

  // The first statement is written, and the others never arrive.
  runner.link.silenceAfter(".commit_threads");

  await expectPaidOnce(12);
  expect(runner.stderr()).toContain("A commit failed");
});

test("a LISTEN connection that falls silent is noticed and replaced", async () => {
  const { launch, expectPaidOnce } = await payers();
  const { link, pay, stderr } = await launch();
  const listening = () => link.links.filter(({ sent }) => sent.includes('LISTEN "waystate_'));
  await pay(1);
  await eventually(() => expect(listening()).not.toEqual([]));

  const silent = listening();
  for (const each of silent) each.isSilent = true;

  await eventually(() => expect(listening().length).toBeGreaterThan(silent.length));
  await eventually(() => expect(stderr()).toContain("The LISTEN connection failed"));
  await expectPaidOnce(1);
});

test.each([
  ["silent", "vanish"],
  ["gone", "cut"],
] as const)("SIGTERM ends a replica with outcomes to store when the database is %s", async (_, fault) => {
  const { launch, answer, ledger } = await payers();
  const { link, pay, kill } = await launch();
  await pay(12);

  link[fault]();
  answer();

  expect(await kill("SIGTERM")).toBe(0);
  expect(ledger).toHaveLength(12);
});

test("the outcome that a frozen replica hands in when it thaws ends the hold of its thread", async () => {
  const { launch, answer, statuses, expectPaidOnce } = await payers();
  const [frozen, other] = await Promise.all([launch(), launch()]);
  await frozen.pay(1);

  void frozen.kill("SIGSTOP");
  await eventually(async () => expect(await statuses()).toEqual(["held"]));
  expect(await (await fetch(`${other.base}/flow/threads/thread-0`)).text()).toContain("OUTCOME_UNKNOWN");
  answer();
  void frozen.kill("SIGCONT");

  await eventually(async () => expect(await statuses()).toEqual(["finished"]));
  await expectPaidOnce(1);
});
