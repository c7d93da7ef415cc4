import { expect, test } from "vitest";
import { findOrder } from "./orders.js";
import { amountIn, orderIdIn } from "./read-request.js";

test.each<[string[], number | undefined]>([
  [["I want $7 back", "A-1001"], 7],
  [["I want 7 back", "1001"], 7],
  [["Refund $500 of order 1001", "20"], 20],
  [["Refund $500 of A-1001", "all"], 129],
  [["Refund 20 of a1001"], 20],
  [["A-1001: 12,50$"], 12.5],
  [["$1,200.50 for A 1001"], 1200.5],
  [["Refund $.50 of #A-1001."], 0.5],
  [["50 cents of A-1001"], 0.5],
  [["Refund -$5 of A-1001"], -5],
  [["Refund half of A-1001"], 64.5],
  [["10% of A-1001"], 12.9],
  [["A-1001 broke in half after 3 days"], 129],
  [["Where is A-1001?"], undefined],
  [["Refund €20 of A-1001"], undefined],
  [["Refund seven dollars of A-1001"], undefined],
  [["I paid $129 for A-1001 and want $20 back"], undefined],
])("the stand-in reads %j as %s", (said, amount) => {
  const order = findOrder(orderIdIn(said) ?? "");
  expect(order?.id).toBe("A-1001");
  expect(amountIn(said, order!)).toBe(amount);
});
