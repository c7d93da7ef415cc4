import type { Model } from "@waystate/core";
import type { ScriptedReply } from "@waystate/testing";
import { type Cue, standIn } from "../stand-in.js";
import { type Article, PRICES } from "./helpdesk.js";
import type { Role } from "./support-desk.js";

const TOPICS = {
  escalation: /person|human|complain|refund|cancel/i,
  billing: /plan|price|cost|bill|charge|invoice|upgrade|downgrade/i,
  technical: /password|log.?in|sign.?in|sync|export|error|crash|broken/i,
};

const reply = (text: string): string => `${text} (offline stand-in)`;
const call = (name: string, args: object = {}): ScriptedReply => ({ toolCalls: [{ name, args }] });

const rules: Record<Role, (cue: Cue) => ScriptedReply> = {
  triage: () => reply('Is this about your plan, or a technical problem? Try "Move me to the team plan".'),

  billing({ text, result }) {
    if (result === undefined) {
      const plan = Object.keys(PRICES).findLast((name) => new RegExp(`\\bto (the )?${name}`, "i").test(text));
      return plan ? call("changePlan", { plan }) : call("getAccount");
    }
    const { plan, changedTo } = result as { plan?: string; changedTo?: string };
    if (changedTo) return reply(`You are on the ${changedTo} plan now.`);
    const prices = Object.entries(PRICES).map(([name, price]) => `${name} $${price}`);
    return reply(
      plan ? `You are on the ${plan} plan. A month costs: ${prices.join(", ")}.` : "Your plan is as it was.",
    );
  },

  technical({ text, result }) {
    if (result === undefined) return call("searchHelp", { query: text });
    const [article] = (result as { articles: Article[] }).articles;
    return article
      ? reply(article.answer)
      : call("transfer_to_escalation", { reason: "The help centre has nothing on this." });
  },
};

export function offlineSupportModel(role: Role): Model {
  return standIn(({ text, result, request }) => {
    if (/^\W*(thank|thx|bye)/i.test(text)) return reply("You are welcome.");
    const [topic = role] = Object.entries(TOPICS).find(([, words]) => words.test(text)) ?? [];
    return topic === role ? rules[role]({ text, result, request }) : call(`transfer_to_${topic}`);
  });
}
