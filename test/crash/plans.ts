interface Terms {
  workflow: string;
  deadlineMs?: number;
  ends: string[];
}

/** What the people on one thread do, and the states in which that may leave it. */
const MONEY_PLANS = {
  approve: { workflow: "refund", ends: ["paid", "unknown"] },
  edit: { workflow: "refund", ends: ["paid", "unknown"] },
  decline: { workflow: "refund", ends: ["declined"] },
  "race the deadline": { workflow: "refund", deadlineMs: 60, ends: ["paid", "unknown", "expired"] },
  "miss the deadline": { workflow: "refund", deadlineMs: 100, ends: ["expired"] },
  "never answer": { workflow: "refund", ends: ["reviewing"] },
  "approve both calls": { workflow: "desk", ends: ["done"] },
  "approve one call": { workflow: "desk", ends: ["done"] },
  "pay in instalments": { workflow: "instalments", ends: ["paid"] },
} satisfies Record<string, Terms>;

/** These pay with `once` and `reconcile`, on a yes. The bank refuses an overdraft. */
const INVOICE_PLANS = {
  "pay by task": { workflow: "invoice", ends: ["paid", "duplicate"] },
  "overdraw by task": { workflow: "invoice", ends: ["refused", "duplicate"] },
  "decline the task": { workflow: "invoice", ends: ["declined"] },
  "pay by tool": { workflow: "clerk", ends: ["paid", "duplicate"] },
  "overdraw by tool": { workflow: "clerk", ends: ["refused", "duplicate"] },
  "decline the tool": { workflow: "clerk", ends: ["declined"] },
} satisfies Record<string, Terms>;

export type Plan = keyof typeof MONEY_PLANS | keyof typeof INVOICE_PLANS;
export const PLANS: Record<Plan, Terms> = { ...MONEY_PLANS, ...INVOICE_PLANS };

/** The plans that `moneyWorkflows` serves. */
export const PLAN_NAMES = Object.keys(MONEY_PLANS) as Plan[];

/** What a customer may do next. The threads of one round start together, and race for one invoice. */
export const ROUNDS: Plan[][] = [
  ["pay by task", "pay by task", "pay by task"],
  ["pay by tool", "pay by tool", "pay by tool"],
  ...PLAN_NAMES.map((plan) => [plan]),
  ["pay by task"],
  ["pay by tool"],
  ["overdraw by task"],
  ["overdraw by tool"],
  ["overdraw by task", "decline the task", "pay by task"],
  ["overdraw by tool", "decline the tool", "pay by tool"],
];

export interface Case {
  plan: Plan;
  /** Also the name of its owner. */
  threadId: string;
  /** For an invoice plan. No two rivals say yes to the same amount. */
  invoice?: { ref: string; amount: number };
}

export const paysInvoice = (plan: Plan) => plan in INVOICE_PLANS;

export const casesOf = (round: Plan[], number: number): Case[] =>
  round.map((plan, rival) => ({
    plan,
    threadId: `thread-${number}-${rival}`,
    ...(paysInvoice(plan) && {
      invoice: { ref: `invoice-${number}`, amount: (plan.startsWith("overdraw") ? 5000 : 50) + rival },
    }),
  }));

export const pathOf = ({ plan, threadId }: Case) => `/${PLANS[plan].workflow}/threads/${threadId}`;
