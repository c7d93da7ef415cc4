import type { Model } from "@waystate/core";
import type { ScriptedReply } from "@waystate/testing";
import { call, type Cue, isSmallTalk, reply, standIn, textOf, userText } from "../stand-in.js";
import { count, money } from "../wording.js";
import type { Role } from "./agents.js";
import { type Order, orders } from "./orders.js";
import { amountIn, orderIdIn } from "./read-request.js";

const PAID = /Paid .+? \(payment \d+\)\./;

const ask = (question: string): ScriptedReply => ({
  output: { refund: null, question: reply(question) },
});
const orderIn = (text: string): Order => (JSON.parse(text) as { order: Order }).order;

const rules: Record<Role, (cue: Cue) => ScriptedReply> = {
  triage({ said, called, result }) {
    const samples = `The sample orders are ${orders.map(({ id }) => id).join(", ")}.`;
    if (result === undefined) {
      const id = orderIdIn(said);
      return id ? call("findOrder", { id }) : ask(`Which order would you like refunded? ${samples}`);
    }
    if (called?.error) return ask(`${called.error} ${samples}`);
    const order = result as Order & { refunded: number };
    if (order.refunded > 0) {
      return ask(
        `Order ${order.id} has already had its one refund, of ${money(order.refunded)}. Is this about another order?`,
      );
    }
    const amount = amountIn(said, order);
    if (amount === undefined) {
      return ask(
        `Order ${order.id} cost ${money(order.total)}. How much should we refund? Say an amount such as $20, or "all".`,
      );
    }
    const reason = said.filter((line) => !isSmallTalk(line)).join("\n");
    return { output: { refund: { orderId: order.id, amount, reason }, question: null } };
  },

  policy({ text }) {
    const { daysSinceDelivery: days } = orderIn(text);
    return {
      output: { ok: days <= 30, note: reply(`Delivered ${count(days, "day")} ago; the limit is 30.`) },
    };
  },

  fraud({ text }) {
    const { recentRefunds: refunds } = orderIn(text);
    return {
      output: {
        ok: refunds <= 3,
        note: reply(`${count(refunds, "refund")} in the last year; the limit is 3.`),
      },
    };
  },

  support({ text, result, request }) {
    if (result !== undefined) return reply(typeof result === "string" ? result : "That did not work.");
    const email = /"email":"([^"]+)"/.exec(request.instructions)?.[1];
    const arrival = `should arrive in 3 to 5 working days.${email ? ` Any news will go to ${email}.` : ""}`;
    const paidAt = request.messages.findIndex(
      ({ role, content }) => role === "assistant" && PAID.test(textOf(content)),
    );
    const isFollowUp = request.messages.slice(paidAt).some(userText);
    if (!isFollowUp) return reply(`Your refund is on its way, and ${arrival}`);
    if (/receipt/i.test(text) && request.tools.some(({ name }) => name === "downloadReceipt"))
      return call("downloadReceipt");
    if (/\b(when|how long|arrive)\b/i.test(text)) return reply(`It ${arrival}`);
    if (isSmallTalk(text) && /thank/i.test(text)) return reply("You are welcome.");
    return reply("I can only tell you when this refund arrives. For another order, start a new thread.");
  },
};

export function offlineRefundModel(role: Role): Model {
  return standIn(rules[role]);
}
