import { harness } from "@waystate/testing";
import { expect, onTestFinished, test } from "vitest";
import { openLedger } from "./ledger.js";
import { offlineRefundModel } from "./offline.js";
import { refundDesk } from "./refund-desk.js";

const DAY = 86_400_000;

async function desk() {
  const ledger = openLedger(":memory:");
  const thread = await harness(refundDesk({ ledger, modelFor: offlineRefundModel }));
  onTestFinished(() => thread.close());
  return { thread, ledger };
}

test("an unanswered review escalates, and the reviewer's late yes pays nothing", async () => {
  const { thread, ledger } = await desk();
  const [review] = (await thread.send("Refund A-1001")).interrupts;
  expect((await thread.advance(DAY)).interrupts).toMatchObject([
    { message: "Supervisor: refund $129.00 for order A-1001?" },
  ]);
  expect((await thread.approve({ interrupt: review })).value).toBe("escalated");
  expect(ledger.payments()).toEqual([]);
  await thread.approve();
  expect(ledger.payments()).toMatchObject([{ orderId: "A-1001", amount: 129 }]);
});

test("when the supervisor does not answer either, the refund is declined", async () => {
  const { thread, ledger } = await desk();
  await thread.send("Refund A-1001");
  expect((await thread.advance(2 * DAY)).value).toBe("declined");
  expect(ledger.payments()).toEqual([]);
});

test.each(["A-1002", "A-1003"])("order %s fails a check, and goes straight to the supervisor", async (id) => {
  const { thread } = await desk();
  expect((await thread.send(`Refund ${id}`)).value).toBe("escalated");
});

test("an approver can change neither the order nor go past its total", async () => {
  const { thread, ledger } = await desk();
  const { data } = (await thread.send("Refund A-1001")).interrupts[0]!.metadata!;
  const tooMuch = await thread.approve({ editedArgs: { ...data, amount: 130 } });
  expect(tooMuch.interrupts[0]?.metadata?.error).toBe("editedArgs.amount: More than the order's total");
  const otherOrder = await thread.approve({ editedArgs: { ...data, orderId: "A-1002" } });
  expect(otherOrder.interrupts[0]?.metadata?.error).toMatch(/^editedArgs.orderId: cannot be changed/);
  expect((await thread.decline()).text).toBe("This refund was not approved, and nothing was paid.");
  expect(ledger.payments()).toEqual([]);
});

test("an unknown order gets a question", async () => {
  const { thread } = await desk();
  const run = await thread.send("Refund B-9999");
  expect([run.value, run.text]).toEqual(["clarifying", expect.stringContaining("There is no order B-9999.")]);
});

test("an amount and a reason that came before the order are kept", async () => {
  const { thread } = await desk();
  await thread.send("It leaks, so I want $7 back");
  expect((await thread.send("A-1002")).interrupts).toMatchObject([
    { metadata: { data: { amount: 7, reason: expect.stringContaining("It leaks") } } },
  ]);
});

test.each(["$0", "-$5", "$1.005", "$449.01"])("%s gets the range that can be refunded", async (amount) => {
  const { thread } = await desk();
  expect((await thread.send(`Refund ${amount} of A-1002`)).text).toBe(
    "For order A-1002 I can refund from $0.01 to $449.00, in whole cents. How much should it be?",
  );
  expect((await thread.send("20")).interrupts).toMatchObject([{ metadata: { data: { amount: 20 } } }]);
});

test.each([
  ["A-1002", 0, /^The policy check failed: Delivered 41 days ago/],
  ["A-1003", 0, /^The fraud check failed: 5 refunds in the last year/],
  ["A-1001", DAY, /the reviewer did not answer in time/],
])("the supervisor of %s is told why, and the state is not", async (id, wait, why) => {
  const { thread } = await desk();
  await thread.send(`Refund ${id}`);
  const { data } = (await thread.advance(wait)).interrupts[0]!.metadata!;
  expect(data.escalatedBecause).toMatch(why);
  const { state } = await thread.approve({ editedArgs: { ...data, amount: 5 } });
  expect(state.refund).toEqual({ orderId: id, amount: 5, reason: `Refund ${id}` });
});

test.each([
  [0, "Enter at least $0.01, or decline"],
  [-0.005, "Enter at least $0.01, or decline"],
  [1.005, "Use whole cents, such as 12.50"],
  [null, "Enter an amount, such as 12.50"],
])("an approver's amount of %s is refused in plain words", async (amount, words) => {
  const { thread } = await desk();
  const { data } = (await thread.send("Refund A-1001")).interrupts[0]!.metadata!;
  const run = await thread.approve({ editedArgs: { ...data, amount } });
  expect(run.interrupts[0]?.metadata?.error).toBe(`editedArgs.amount: ${words}`);
});
