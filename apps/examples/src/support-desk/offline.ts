import type { Model } from "@waystate/core";
import type { ScriptedReply } from "@waystate/testing";
import { call, type Called, type Cue, isSmallTalk, reply, standIn } from "../stand-in.js";
import { type Article, type Plan, PLANS, priceList } from "./helpdesk.js";
import type { Role } from "./support-desk.js";

const TOPICS = {
  escalation: /\bperson\b|human|ticket|complain|refund|cancel|invoice|charged|(not|n't) help/i,
  billing: /\bplans?\b|\bpric|\bcost|\bbill|upgrade|downgrade|\bto (the )?(starter|team|business)\b/i,
  technical: /password|log.?in|sign.?in|sync|export|error|crash|broken|technical|problem|(not|n't) work/i,
};

const HINT =
  'Is this about your plan, or a technical problem? Try "Move me to the team plan", "My files do not sync" or "I want a person".';
/** The words of a request for a person, which say nothing of the problem. */
const FOR_A_PERSON =
  /\b(i|can|could|want|need|would|like|to|talk|speak|with|get|me|open|a|real|person|human|ticket|please)\b/gi;

/** The plan that a message asks for, as against one that it asks about. */
function planWanted(text: string): Plan | undefined {
  if (/\b(how much|what|cost|price|not|don't)\b/i.test(text)) return undefined;
  const after = (lead: string): Plan | undefined =>
    PLANS.find((plan) => new RegExp(`${lead}\\b${plan}\\b`, "i").test(text));
  return after("\\bto (the )?") ?? after("(?<!(from|am on|'m on) (the )?)");
}

function changeReport({ value, error }: Called): string {
  if (error?.includes("did not run")) return reply("Your plan is as it was.");
  if (error) return reply('The change ran into a fault. Ask "Which plan am I on?" to see where it stands.');
  const { changedTo, dollarsAMonth } = value as { changedTo: Plan; dollarsAMonth: number };
  return reply(`You are on the ${changedTo} plan now, at $${dollarsAMonth} a month.`);
}

function billing({ text, result }: Cue): ScriptedReply {
  if (result === undefined) return call("getAccount");
  const { plan } = result as { plan: Plan };
  const wanted = planWanted(text);
  if (wanted === plan) return reply(`You are already on the ${plan} plan.`);
  if (wanted) return call("changePlan", { plan: wanted });
  return reply(`You are on the ${plan} plan. ${priceList} To change, say "Move me to" and the plan.`);
}

function technical({ text, result }: Cue): ScriptedReply {
  if (result === undefined) return call("searchHelp", { query: text });
  const [article] = (result as { articles?: Article[] }).articles ?? [];
  return article
    ? reply(article.answer)
    : call("transfer_to_escalation", { reason: "The help centre has nothing on this." });
}

function clerk({ said }: Cue): ScriptedReply {
  const problem = said.filter((line) => !isSmallTalk(line.replace(FOR_A_PERSON, ""))).join("\n");
  return { output: { problem: problem || null } };
}

export function offlineSupportModel(role: Role): Model {
  if (role === "clerk") return standIn(clerk);
  return standIn((cue) => {
    const { text, called } = cue;
    if (called?.name === "changePlan") return changeReport(called);
    const [topic] = Object.entries(TOPICS).find(([, words]) => words.test(text)) ?? [];
    if (role === "billing" && (topic ? topic === role : planWanted(text))) return billing(cue);
    if (role === "technical" && topic === role) return technical(cue);
    if (topic) return call(`transfer_to_${topic}`);
    return reply(isSmallTalk(text) && /thank|thx|bye/i.test(text) ? "You are welcome." : HINT);
  });
}
