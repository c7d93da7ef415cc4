import type { ThreadSummary } from "@waystate/core";
import { insist, type Site } from "../crash/caller.js";
import { differs } from "../crash/differs.js";
import { type Fact, ofType } from "../crash/world.js";
import { CLERK, OWNER, pagesOf } from "./people.js";
import { byMonth, type Planned, threadsOf } from "./plans.js";

type Output = { outcome: string; number: string; amount: number; receipt?: string };

export interface Evidence {
  /** The bank's ledger, the yeses that were sent, and what the hooks handed over. */
  facts: Fact[];
  /** The invoice threads in the store. */
  threads: ThreadSummary[];
  /** The results of each month-end that has ended. */
  closed: Record<string, { output?: Output }[]>;
}

/** Reads the store as one of the workflows' `readers`. */
export async function gather(site: Site): Promise<Evidence> {
  const list = async (workflow: string, query = "") => {
    const all: ThreadSummary[] = [];
    for await (const page of pagesOf<ThreadSummary>(
      site,
      CLERK,
      `/${workflow}/threads?user=*&limit=100${query}`,
    ))
      all.push(...page);
    return all;
  };
  const closed: Evidence["closed"] = {};
  for (const { threadId } of await list("month-end", "&state=closed")) {
    const { json } = await insist(site, OWNER, `/month-end/threads/${threadId}/result`);
    closed[threadId] = json.output.results;
  }
  return { threads: await list("invoice"), closed, facts: site.world.facts() };
}

function groups<Item>(items: Item[], keyOf: (item: Item) => unknown) {
  const found = new Map<unknown, Item[]>();
  for (const item of items) if (!found.get(keyOf(item))?.push(item)) found.set(keyOf(item), [item]);
  return (key: unknown) => found.get(key) ?? [];
}

const OUTCOMES: Record<string, string[]> = {
  declined: ["declined"],
  refused: ["refused"],
  copied: ["duplicate", "paid"],
};

/** Everything that is not as the plans say. */
export function judge(invoices: Planned[], { facts, threads, closed }: Evidence): string[] {
  const position = new Map(facts.map((fact, index) => [fact, index]));
  const payments = ofType(facts, "payment");
  const paymentsOf = groups(payments, ({ key }) => key);
  const yesesOf = groups(ofType(facts, "yes"), ({ ref }) => ref);
  const bookingsOf = groups(ofType(facts, "booked"), ({ threadId }) => threadId);
  const threadsOfInvoice = groups(threads, ({ fields }) => fields?.number);
  const booked = <Result>(workflow: string, threadId: string) =>
    bookingsOf(`${workflow}/${OWNER.user}/${threadId}`).map(({ result }) => result as Result);
  const distinct = (values: unknown[]) => [...new Set(values)];
  const outcomesOf = ({ plan }: Planned) => OUTCOMES[plan] ?? ["paid"];

  function ofInvoice(invoice: Planned) {
    const { vendor, number, amount, needs } = invoice;
    const paid = paymentsOf(`${vendor}/${number}`);
    const own = threadsOfInvoice(number);
    const yesesBefore = (payment: Fact) =>
      distinct(yesesOf(number).flatMap((yes) => (position.get(yes)! < position.get(payment)! ? yes.by : [])));
    return [
      ...differs(
        "the bank has paid",
        paid.map((each) => each.amount),
        outcomesOf(invoice).includes("paid") ? [amount] : [],
      ),
      ...paid.flatMap((each) => differs("the yeses before its payment are", yesesBefore(each).length, needs)),
      ...differs("its threads stand in", own.flatMap(({ states }) => states).toSorted(), outcomesOf(invoice)),
      ...own.flatMap(({ threadId, states }) =>
        differs(
          "onCompleted has told",
          distinct(booked<Output>("invoice", threadId).map(({ outcome }) => outcome)),
          states,
        ),
      ),
    ].map((fault) => `${number} (${invoice.plan}): ${fault}`);
  }

  function ofMonth([month, children]: [string, Planned[]]) {
    const results = closed[month];
    if (!results) return [`${month} has not closed`];
    // A copy that came by webhook has the other outcome.
    const outcomeOf = ({ number }: Planned) =>
      threadsOfInvoice(number).find(({ threadId }) => !threadId.startsWith("copy-"))?.states[0];
    return [
      ...differs("the number of its results is", results.length, children.length),
      ...children.flatMap((child, index) => {
        const { number, amount, outcome } = results[index]?.output ?? {};
        return differs(
          `result ${index} is`,
          [number, amount, outcome],
          [child.number, child.amount, outcomeOf(child)],
        );
      }),
      ...differs("onCompleted has come", booked("month-end", month).length > 0, true),
    ].map((fault) => `${month}: ${fault}`);
  }

  const keys = new Set(invoices.map(({ vendor, number }) => `${vendor}/${number}`));
  return [
    ...invoices.flatMap(ofInvoice),
    ...[...byMonth(invoices)].flatMap(ofMonth),
    ...differs(
      "The number of invoice threads is",
      threads.length,
      invoices.reduce((sum, each) => sum + threadsOf(each), 0),
    ),
    ...payments.flatMap(({ key }) => (keys.has(key) ? [] : `The bank has paid ${key}, which nobody sent`)),
    ...ofType(facts, "mailed").flatMap(({ id }) =>
      /^(invoice|month-end)\//.test(id) ? `An alert was mailed: ${id}` : [],
    ),
  ];
}
