import type { AuditItem, InboxItem, ThreadDetail } from "@waystate/core";
import { insist, type Site } from "./caller.js";
import { OPERATOR } from "./customers.js";
import { differs } from "./differs.js";
import { judgeInvoices } from "./invoice-invariants.js";
import { type Case, pathOf, PLANS } from "./plans.js";
import { type Fact, ofType } from "./world.js";

interface Evidence extends Case {
  facts: Fact[];
  thread: ThreadDetail;
  value: string;
  audit: AuditItem[];
  inbox: InboxItem[];
}

const paidRefs = (facts: Fact[]) => ofType(facts, "payment").map(({ ref }) => ref);

/** Each lists the ways in which one thread breaks it. */
const INVARIANTS: Record<string, (evidence: Evidence) => string[]> = {
  "no acknowledged input is lost or taken twice": ({ plan, facts, thread, value, audit }) => [
    ...ofType(facts, "acknowledged").flatMap(({ id, by, approved }) => [
      ...differs(
        `the audit trail's answers from ${by}`,
        audit.filter((entry) => entry.interruptId === id && entry.by === by).map((entry) => entry.approved),
        [approved],
      ),
      ...(value === "expired" ? ["it expired after an answer"] : []),
    ]),
    ...differs("user messages", thread.messages.filter(({ role }) => role === "user").length, 1),
    ...(plan === "pay in instalments" ? differs("deposits", thread.state.deposits, ["a", "b"]) : []),
  ],

  "no effect repeats, unless it is idempotent and has the same key": ({ facts }) => [
    ...differs("payments", paidRefs(facts), [...new Set(paidRefs(facts))]),
    ...ofType(facts, "idempotent").flatMap(({ ref, key }, _, all) =>
      differs(`the key of ${ref}`, key, all.find((first) => first.ref === ref)!.key),
    ),
  ],

  "no effect runs unapproved": ({ plan, facts, audit }) =>
    ofType(facts, "payment").flatMap((payment) => {
      const voters = ofType(facts.slice(0, facts.indexOf(payment)), "yes")
        .filter(({ ref, amount }) => ref === payment.ref.split("/")[0] && amount === payment.amount)
        .filter(({ by }) => audit.some((entry) => entry.by === by && entry.approved === true));
      return differs(`yeses before ${payment.ref}`, voters.length, plan === "pay in instalments" ? 2 : 1);
    }),

  "the thread ends or waits as it should": ({ plan, invoice, facts, thread, value, inbox }) => {
    const waits = plan === "never answer";
    const { ends } = PLANS[plan];
    const open = thread.interrupts.map(({ id }) => id);
    return [
      ...differs("status", thread.status, waits ? "waiting" : "finished"),
      ...(ends.includes(value) ? [] : [`it ended in ${value}`]),
      ...differs("open interrupts", open.length, Number(waits)),
      ...differs(
        "the inbox",
        inbox.map(({ id }) => id),
        open,
      ),
      ...(value === "unknown"
        ? []
        : differs("payments", paidRefs(facts).sort(), owed({ plan, invoice }, value))),
    ];
  },

  "an agent replies once, and knows what became of each call": ({ plan, thread }) => {
    if (PLANS[plan].workflow !== "desk") return [];
    const replies = thread.messages.filter((message) => message.role === "assistant");
    const results = replies
      .flatMap(({ toolCalls = [] }) => toolCalls)
      .flatMap(({ id }) =>
        thread.messages.filter((message) => message.role === "tool" && message.toolCallId === id),
      )
      .map(({ content }) => content as string);
    return [
      ...differs(
        "the calls' results",
        results.map((result) => (/declined/i.test(result) ? "declined" : result)),
        ["ok", plan === "approve both calls" ? "ok" : "declined"],
      ),
      ...differs(
        "the replies",
        replies.map(({ content }) => content),
        ["One moment. ", `Results: ${results.join(", ")}`],
      ),
    ];
  },

  "an invoice needs no operator": ({ invoice, facts, audit }) =>
    invoice
      ? [
          ...ofType(facts, "held")
            .filter(({ code }) => code !== "CRASH_LOOP")
            .map(({ code }) => `it was held for ${code}`),
          ...audit
            .filter(({ by, code }) => by === OPERATOR.user && code !== "CRASH_LOOP")
            .map(({ action }) => `an operator had to ${action}`),
        ]
      : [],

  "timers fire once and in order": ({ plan, thread }) =>
    plan === "pay in instalments" ? differs("reminders", thread.state.reminders, [10, 40, 70]) : [],
};

/** The state that a thread is in. An agent's says little, so the clerk's is what its model has been told of its call. */
function valueOf(plan: Case["plan"], thread: ThreadDetail) {
  const { value } = thread.state.$machine as { value: string };
  if (PLANS[plan].workflow !== "clerk" || thread.status !== "finished") return value;
  const reply = thread.messages.at(-1)!.content as string;
  return reply.includes("for this key before")
    ? "duplicate"
    : (/declined|refused|paid$/.exec(reply)?.[0] ?? reply);
}

function owed({ plan, invoice }: Omit<Case, "threadId">, value: string) {
  if (plan === "approve both calls") return ["goods", "postage"];
  if (plan === "approve one call") return ["goods"];
  if (plan === "pay in instalments") return ["plan/1", "plan/2", "plan/3"];
  return value === "paid" ? [invoice?.ref ?? "refund"] : [];
}

/** Compares the engine's account of each thread with the world's. `ends` counts what became of them. */
export async function judge(site: Site, cases: Case[]) {
  const all = site.world.facts();
  const violations: string[] = [];
  const ends: Record<string, number> = {};
  const values = new Map<string, string>();
  let releases = 0;
  for (const each of cases) {
    const { plan, threadId } = each;
    const read = async (path: string) => (await insist(site, { user: threadId }, path)).json;
    const thread = await read(pathOf(each));
    if (!thread.state) {
      violations.push(`${threadId} (${plan}): there is no thread`);
      continue;
    }
    const evidence: Evidence = {
      ...each,
      facts: site.world.facts(threadId),
      thread,
      value: valueOf(plan, thread),
      audit: (await read(`${pathOf(each)}/audit?limit=500`)).items,
      inbox: (await read("/-/inbox")).items,
    };
    for (const [name, check] of Object.entries(INVARIANTS))
      violations.push(...check(evidence).map((fault) => `${threadId} (${plan}) breaks "${name}": ${fault}`));
    ends[evidence.value] = (ends[evidence.value] ?? 0) + 1;
    values.set(threadId, evidence.value);
    releases += evidence.audit.filter(({ action }) => action === "retry").length;
  }
  const [payments, answers] = [ofType(all, "payment").length, ofType(all, "acknowledged").length];
  const { faults, ...invoices } = await judgeInvoices(site, cases, values);
  return {
    violations: [...violations, ...faults],
    threads: cases.length,
    payments,
    answers,
    releases,
    ends,
    ...invoices,
  };
}
