import type { Model } from "@waystate/core";
import type { ScriptedReply } from "@waystate/testing";
import { type Cue, standIn, textOf, userText } from "../stand-in.js";
import type { Role } from "./agents.js";
import { type Order, orders } from "./orders.js";
import { money } from "./payment.js";

const ORDER_ID = /\b[a-z][- ]?\d{4}\b/i;
const AMOUNT = /\$\s?(\d[\d,]*(?:\.\d+)?)|(\d[\d,]*(?:\.\d+)?)\s?(?:dollars|usd)/i;
const PAID = /Paid .+? \(payment \d+\)\./;

const ask = (question: string): ScriptedReply => ({
  output: { refund: null, question: `${question} (offline stand-in)` },
});
const orderIn = (text: string): Order => (JSON.parse(text) as { order: Order }).order;

const rules: Record<Role, (cue: Cue) => ScriptedReply> = {
  triage({ text, result, request }) {
    const samples = `The sample orders are ${orders.map(({ id }) => id).join(", ")}.`;
    if (result === undefined) {
      const said = request.messages.map(userText);
      const id = said.map((line) => ORDER_ID.exec(line)?.[0]).findLast(Boolean);
      return id
        ? { toolCalls: [{ name: "findOrder", args: { id } }] }
        : ask(`Which order is this about? ${samples}`);
    }
    const order = result as (Order & { refunded: number }) | { error: string };
    if ("error" in order) return ask(`${order.error} ${samples}`);
    if (order.refunded > 0) {
      return ask(
        `Order ${order.id} has already had its one refund, of ${money(order.refunded)}. Is this about another order?`,
      );
    }
    const [, dollars, spelled] = AMOUNT.exec(text) ?? [];
    const amount = Number((dollars ?? spelled)?.replaceAll(",", "") ?? order.total);
    if (amount > order.total)
      return ask(`Order ${order.id} cost ${money(order.total)}. How much of that should we refund?`);
    return { output: { refund: { orderId: order.id, amount, reason: text }, question: null } };
  },

  policy({ text }) {
    const { daysSinceDelivery: days } = orderIn(text);
    return {
      output: { ok: days <= 30, note: `Delivered ${days} days ago; the limit is 30. (offline stand-in)` },
    };
  },

  fraud({ text }) {
    const { recentRefunds } = orderIn(text);
    return {
      output: {
        ok: recentRefunds <= 3,
        note: `${recentRefunds} refunds in the last year. (offline stand-in)`,
      },
    };
  },

  support({ text, result, request }) {
    if (result !== undefined)
      return `${typeof result === "string" ? result : "That did not work."} (offline stand-in)`;
    const email = /"email":"([^"]+)"/.exec(request.instructions)?.[1];
    const arrival = `should arrive in 3 to 5 working days.${email ? ` Any news will go to ${email}.` : ""}`;
    const payments = request.messages.map(({ role, content }) =>
      role === "assistant" ? PAID.exec(textOf(content))?.[0] : undefined,
    );
    const paid = payments.findLast(Boolean);
    const isFollowUp = request.messages.slice(payments.findIndex(Boolean)).some(userText);
    if (!isFollowUp) return `Your refund is on its way, and ${arrival} (offline stand-in)`;
    if (/receipt/i.test(text) && request.tools.some(({ name }) => name === "downloadReceipt"))
      return { toolCalls: [{ name: "downloadReceipt", args: {} }] };
    if (/when|how long|arrive/i.test(text)) return `It ${arrival} (offline stand-in)`;
    if (/thank/i.test(text)) return "You are welcome. (offline stand-in)";
    return `${paid} I can tell you when it arrives. For more, set an API key. (offline stand-in)`;
  },
};

export function offlineRefundModel(role: Role): Model {
  return standIn(rules[role]);
}
