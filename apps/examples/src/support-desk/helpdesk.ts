import type { Records } from "../records.js";

export const PLANS = ["starter", "team", "business"] as const;
export type Plan = (typeof PLANS)[number];

/** Dollars a month. */
export const PRICES: Record<Plan, number> = { starter: 9, team: 49, business: 149 };
export const priceList = `A month costs: ${PLANS.map((plan) => `${plan} $${PRICES[plan]}`).join(", ")}.`;

export interface Article {
  title: string;
  answer: string;
}

export interface Ticket {
  user: string;
  email: string;
  problem: string;
  /** Where the whole conversation can be read. */
  threadId: string;
}

/** The systems behind a support desk. Implement it over your own billing, help centre and ticket queue. */
export interface Helpdesk {
  planOf(user: string): Plan | Promise<Plan>;
  changePlan(user: string, plan: Plan, idempotencyKey: string): void | Promise<void>;
  search(query: string): Article[] | Promise<Article[]>;
  /** Returns the ticket's number. */
  openTicket(ticket: Ticket, idempotencyKey: string): number | Promise<number>;
}

const articles: (Article & { about: RegExp })[] = [
  {
    about: /password|log.?in|sign.?in/i,
    title: "Signing in",
    answer: 'Choose "Forgot password" on the sign-in page. The link in the email works for one hour.',
  },
  {
    about: /sync/i,
    title: "Files do not sync",
    answer: "Sync stops when storage is full. Free some space, then choose Settings, Sync, Resume.",
  },
  {
    about: /export/i,
    title: "Exporting your data",
    answer: "Choose Settings, Data, Export. A download link is emailed within ten minutes.",
  },
];

/** Sample data. Every customer starts on the starter plan. */
export function sampleHelpdesk(records: Records): Helpdesk {
  return {
    planOf: (user) =>
      records.list<{ user: string; plan: Plan }>("plan").findLast((change) => change.user === user)?.plan ??
      "starter",
    changePlan: (user, plan, idempotencyKey) => void records.add("plan", { user, plan, idempotencyKey }),
    search: (query) =>
      articles.filter(({ about }) => about.test(query)).map(({ title, answer }) => ({ title, answer })),
    openTicket: (ticket, idempotencyKey) => records.add("ticket", { ...ticket, idempotencyKey }),
  };
}
