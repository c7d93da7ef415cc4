import { workflow } from "@waystate/core";
import { createMachine } from "xstate";
import { termOf } from "../../../../packages/core/dist/workflow/terms.js";

export const flow = workflow(
  createMachine({ initial: "reviewing", states: { reviewing: {}, disputed: {}, paid: { type: "final" } } }),
  { name: "invoice", index: (fields) => fields },
);

/** Invoice `n` of `size`. Whatever is rare is true of 60, spread evenly, so that a page is as full at every size. */
export function invoiceOf(n, size) {
  const isRare = (offset) => n % Math.floor(size / 60) === offset;
  const noise = (salt, limit) => Math.floor((Math.abs(Math.sin(n * salt) * 1e5) % 1) * limit);
  const state = isRare(1) ? "disputed" : noise(1.1, 5) === 0 ? "reviewing" : "paid";
  const fields = {
    number: `INV-${n}`,
    vendor: isRare(2) ? "Rare" : `Vendor ${noise(2.3, 20)}`,
    amount: isRare(3) ? 1e6 + noise(3.7, 1000) : noise(3.7, 10_000),
    received: n / size,
    currency: state === "reviewing" || noise(4.1, 10) > 0 ? "EUR" : "USD",
  };
  return {
    id: n,
    owner: isRare(4) ? "ann" : "webhook",
    status: state === "paid" ? "finished" : "waiting",
    state: JSON.stringify(state),
    json: JSON.stringify({ title: fields.number, fields }),
    terms: Object.entries(fields).map((field) => termOf(...field)),
  };
}

export const queriesAt = (size) => ({
  "no condition": {},
  "one invoice, by its number": { where: { number: "INV-5000" } },
  "a common value": { where: { vendor: "Vendor 7" } },
  "a rare value in a wide range": { where: { vendor: "Rare", amount: { gte: 100 } } },
  "a common value in a narrow range": { where: { currency: "EUR", amount: { gte: 1e6 } } },
  "a common value in a rare state": { where: { currency: "EUR" }, state: "disputed" },
  "a common value of a user with few": { where: { currency: "EUR" }, user: "ann" },
  "a value, a range, a state and a status": {
    where: { vendor: "Vendor 7", amount: { gte: 1000 } },
    state: "reviewing",
    status: "waiting",
  },
  "a range with half": { where: { amount: { gte: 5000 } } },
  "a range with 1%": { where: { amount: { gte: 5000, lt: 5100 } } },
  "a range with the oldest 10%": { where: { received: { lt: 0.1 } } },
  "a page halfway down a range": { where: { amount: { gte: 5000 } }, cursor: `${size / 2}` },
  "the worst: 8% and 20% that never meet": { where: { currency: "USD" }, state: "reviewing" },
});
