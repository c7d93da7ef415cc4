import { VENDORS } from "@waystate/examples/dist/accounts-payable/systems.js";
import { seeded } from "../support/seeded.js";

/** What becomes of an invoice, and how many of each hundred go that way. */
const SHARES = {
  approved: 71,
  declined: 10,
  delegated: 5,
  escalated: 5,
  /** The agent cannot read it, so a clerk enters it. */
  illegible: 3,
  /** It comes a second time under another id, and both copies are approved. */
  copied: 4,
  /** It is approved, and the bank says no. */
  refused: 2,
};
export type Plan = keyof typeof SHARES;
const PLANS = Object.keys(SHARES) as Plan[];
const WEIGHTED = PLANS.flatMap((plan) => Array<Plan>(SHARES[plan]).fill(plan));

export const [BLOCKED_VENDOR, ...PAYABLE_VENDORS] = VENDORS;

export interface Planned {
  plan: Plan;
  vendor: string;
  number: string;
  amount: number;
  /** How many people must say yes. */
  needs: number;
  text: string;
  /** The month whose parent starts it. With none, it comes by webhook. */
  month?: string;
  /** The ids that the webhook is sent, in order. The same id twice is a repeated delivery. */
  deliveries: string[];
}

/** Every fifth invoice is a child of a month-end. The first few by webhook have one plan each. */
export function planInvoices(count: number, perMonth: number, seed: string | number): Planned[] {
  return Array.from({ length: count }, (_, index) => {
    const random = seeded(`${seed}/invoice/${index}`);
    const isChild = index % 5 === 4;
    const plan = (!isChild && PLANS[index - Math.floor(index / 5)]) || random.pick(WEIGHTED);
    const vendor = plan === "refused" ? BLOCKED_VENDOR : random.pick(PAYABLE_VENDORS);
    const number = `N${index}`;
    const needs = random.below(5) === 0 ? 2 : 1;
    const amount = ((needs === 2 ? 500_001 : 1) + random.below(500_000)) / 100;
    const text = `${vendor}, invoice ${number}, total ${plan === "illegible" ? "smudged" : `$${amount}`}`;
    const nth = Math.floor(index / 5 / perMonth);
    const month = isChild ? new Date(Date.UTC(2030, nth)).toISOString().slice(0, 7) : undefined;
    const first = isChild ? [] : Array<string>(random.below(10) === 0 ? 2 : 1).fill(`doc-${number}`);
    const deliveries = plan === "copied" ? [...first, `copy-${number}`] : first;
    return { plan, vendor, number, amount, needs, text, month, deliveries };
  });
}

export const threadsOf = ({ month, deliveries }: Planned) => new Set(deliveries).size + (month ? 1 : 0);

/** Each month's invoices, in the order of its parent's results. */
export function byMonth(invoices: Planned[]) {
  const months = new Map<string, Planned[]>();
  for (const invoice of invoices) {
    const { month } = invoice;
    if (month && !months.get(month)?.push(invoice)) months.set(month, [invoice]);
  }
  return months;
}
