import { insist, type Site } from "./caller.js";
import { OPERATOR } from "./customers.js";
import { differs } from "./differs.js";
import { type Case, PLANS } from "./plans.js";
import { ofType } from "./world.js";

interface Evidence {
  rivals: (Case & { value?: string })[];
  /** The thread of each payment in the bank's ledger. */
  payers: string[];
  /** The thread that holds the claim, if any does. */
  holders: string[];
}

/** Each lists the ways in which the threads of one invoice break it. */
const INVARIANTS: Record<string, (evidence: Evidence) => string[]> = {
  "an invoice is paid once": ({ rivals, payers }) => {
    const some = (verb: string) => rivals.some(({ plan }) => plan.startsWith(verb));
    // A rival that meets the claim of an overdraft is turned away, although the bank then refuses that.
    const turnedAway =
      some("overdraw") && rivals.every(({ plan, value }) => !plan.startsWith("pay") || value === "duplicate");
    return differs("payments", payers.length, turnedAway ? 0 : 1);
  },

  "only a rival's claim turns a thread away": ({ rivals }) =>
    rivals.some(({ value }) => value === "duplicate") &&
    !rivals.some(({ value }) => value === "paid" || value === "refused")
      ? ["no thread reached the bank"]
      : [],

  "the payer holds the claim, and an unpaid invoice has none": ({ payers, holders }) =>
    differs("holders", holders, payers.slice(0, 1)),
};

/** Compares the bank's ledger with the claims, invoice by invoice. `values` has the state that each thread ended in. */
export async function judgeInvoices(site: Site, cases: Case[], values: Map<string, string>) {
  const byInvoice = new Map<string, Evidence["rivals"]>();
  for (const each of cases) {
    const key = each.invoice?.ref;
    if (key)
      byInvoice.set(key, [...(byInvoice.get(key) ?? []), { ...each, value: values.get(each.threadId) }]);
  }

  const faults: string[] = [];
  const invoices = { paid: 0, unpaid: 0, racedFor: 0, threads: 0 };
  for (const [key, rivals] of byInvoice) {
    const effect = PLANS[rivals[0]!.plan].workflow === "clerk" ? "payByTool" : "payByTask";
    const claim = await insist(site, OPERATOR, "/-/claims/get", { effect, key });
    const facts = rivals.flatMap(({ threadId }) => site.world.facts(threadId));
    const payers = ofType(facts, "payment").map(({ threadId }) => threadId);
    const holders = claim.status === 404 ? [] : [claim.json.threadId];
    for (const [name, check] of Object.entries(INVARIANTS))
      faults.push(...check({ rivals, payers, holders }).map((fault) => `${key} breaks "${name}": ${fault}`));
    invoices[payers.length > 0 ? "paid" : "unpaid"]++;
    invoices.racedFor += Number(rivals.length > 1);
    invoices.threads += rivals.length;
  }

  const reconciled = { done: 0, absent: 0 };
  for (const { status } of ofType(site.world.facts(), "reconciled")) reconciled[status]++;
  return { faults, invoices, reconciled };
}
