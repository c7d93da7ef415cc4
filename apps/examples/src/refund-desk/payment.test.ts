import { EffectRefusedError, memoryStore, type Model, OutcomeUnknownError } from "@waystate/core";
import { harness, scriptedModel, simulatedClock } from "@waystate/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { openLedger } from "./ledger.js";
import { offlineRefundModel } from "./offline.js";
import { refundDesk } from "./refund-desk.js";

const DAY = 86_400_000;
const REFUNDED = "Order A-1001 has already had its one refund, of $20.00, so nothing more was paid.";
const ELSEWHERE = { orderId: "A-1001", amount: 20, approvedBy: "the till", idempotencyKey: "till-1" };

/** One ledger and one store, with a thread for each request. */
function shop(triage: Model = offlineRefundModel("triage")) {
  const ledger = openLedger(":memory:");
  const store = memoryStore();
  const desk = refundDesk({
    ledger,
    modelFor: (role) => (role === "triage" ? triage : offlineRefundModel(role)),
  });
  async function request(threadId: string, text = "Refund $20 of A-1001") {
    // The waits before `reconcile` pass at once.
    const clock = { ...simulatedClock(), sleep: async () => {} };
    const thread = await harness(desk, { store, threadId, clock });
    onTestFinished(() => thread.close());
    return Object.assign(thread, { first: await thread.send(text) });
  }
  return { ledger, request, realPay: ledger.pay.bind(ledger), pay: vi.spyOn(ledger, "pay") };
}

test("of two requests that are approved at the same moment, one reaches the ledger", async () => {
  const { request, pay } = shop();
  const threads = [await request("one"), await request("two", "Refund $20 of a1001")];
  const runs = await Promise.all(threads.map((thread) => thread.approve()));
  expect(runs.map(({ value }) => value)).toEqual(expect.arrayContaining(["paid", "duplicate"]));
  expect(runs.find(({ value }) => value === "duplicate")?.text).toMatch(
    /already .*(nothing more|paid nothing)/,
  );
  expect(pay).toHaveBeenCalledOnce();
});

test("a part of the total is the order's one refund, for an edited yes and for a new request", async () => {
  const { request, pay } = shop();
  const [one, two] = [await request("one"), await request("two", "Refund A-1001")];
  await one.approve();
  const run = await two.approve({
    editedArgs: { ...two.first.interrupts[0]?.metadata?.data, amount: 19.99 },
  });
  expect([run.value, run.text]).toEqual(["duplicate", REFUNDED]);
  expect((await request("three")).first.text).toContain("has already had its one refund, of $20.00");
  expect(pay).toHaveBeenCalledOnce();
});

test("a review that runs out after the order was refunded troubles no supervisor", async () => {
  const { request } = shop();
  const [one, two] = [await request("one"), await request("two")];
  await one.approve();
  const run = await two.advance(DAY);
  expect([run.value, run.interrupts, run.messages.at(-1)?.content]).toEqual(["duplicate", [], REFUNDED]);
});

test("a supervisor's yes pays nothing once the order has been refunded", async () => {
  const { request, pay } = shop();
  const late = await request("late");
  expect((await late.advance(DAY)).value).toBe("escalated");
  await (await request("quick")).approve();
  expect((await late.approve()).text).toBe(REFUNDED);
  expect(pay).toHaveBeenCalledOnce();
});

test("a model that proposes a second refund gets no review", async () => {
  const refund = { orderId: "#a1001", amount: 5, reason: "Again" };
  const { ledger, request } = shop(scriptedModel([{ output: { refund, question: null } }]));
  ledger.pay(ELSEWHERE, 129);
  expect((await request("one")).first.text).toBe(REFUNDED);
});

test("the ledger refuses an order that was refunded outside the desk", async () => {
  const { ledger, request } = shop();
  const thread = await request("one");
  ledger.pay(ELSEWHERE, 129);
  expect((await thread.approve()).text).toBe(REFUNDED);
  expect(ledger.payments()).toMatchObject([ELSEWHERE]);
});

test("any other refusal is passed on, and leaves the order free for a new request", async () => {
  const { request, pay } = shop();
  pay.mockImplementationOnce(() => {
    throw new EffectRefusedError("The card has expired.");
  });
  const run = await (await request("one")).approve();
  expect([run.value, run.text]).toEqual([
    "refused",
    "The payment was refused, and nothing was paid. The card has expired.",
  ]);
  expect((await (await request("two")).approve()).value).toBe("paid");
});

test.for(["before", "after"])(
  "a connection that breaks %s the ledger pays ends in one payment",
  async (when) => {
    const { ledger, request, pay, realPay } = shop();
    pay.mockImplementationOnce((payment, total) => {
      if (when === "after") realPay(payment, total);
      throw new OutcomeUnknownError({ effect: "pay", idempotencyKey: payment.idempotencyKey });
    });
    expect((await (await request("one")).approve()).text).toMatch(
      /^Paid \$20.00 for order A-1001 \(payment 1\)/,
    );
    expect(ledger.payments()).toHaveLength(1);
  },
);

test("while a payment is in doubt, neither its customer nor the next is told that it was made", async () => {
  const { request, pay } = shop();
  pay.mockImplementationOnce(() => {
    throw new Error("The ledger answered 500.");
  });
  expect((await (await request("one")).approve()).text).toMatch(
    /^I could not find out whether this refund was paid/,
  );
  expect((await (await request("two")).approve()).text).toMatch(
    /^Another request has already started a refund/,
  );
  expect(pay).toHaveBeenCalledOnce();
});
