import { z } from "zod";
import { paragraphs } from "./briefing.js";

/** What the manager knows, and what it means to do. */
export interface Plan {
  facts: string[];
  steps: string[];
}

/** The manager's judgement before each turn. */
export interface Ledger {
  /** What has been achieved, and what is left. */
  summary: string;
  satisfied: boolean;
  progressing: boolean;
  looping: boolean;
  /** Who works next, or `null` for nobody. */
  next: string | null;
  instruction: string;
}

/** Why the work ended: the request was met, the rounds ran out, or replanning did not help. */
export type Outcome = "finished" | "limit" | "stalled";

export const planSchema = z.object({
  facts: z.array(z.string()).describe("What is known, what must be found out, and what is only assumed"),
  steps: z.array(z.string()).min(1).describe("In order, each naming who does it"),
});

export function ledgerSchema(names: string[]): z.ZodType<Ledger> {
  return z
    .object({
      summary: z.string().describe("What has been achieved, and what is left"),
      satisfied: z.boolean().describe("Whether the request has been met in full"),
      progressing: z.boolean().describe("Whether the last turn added anything. True before the first turn"),
      looping: z.boolean().describe("Whether the same requests or answers keep coming back"),
      next: z.enum(names).nullable().describe("Who works next"),
      instruction: z.string().describe("What they are to do, with all that they need to do it"),
    })
    .refine(({ satisfied, next }) => satisfied || next !== null, {
      path: ["next"],
      message: "Name who works next, unless the request is satisfied",
    });
}

function planText({ facts, steps }: Plan): string {
  return paragraphs(
    facts.length > 0 ? `Facts:\n${facts.map((fact) => `- ${fact}`).join("\n")}` : "",
    `Plan:\n${steps.map((step, index) => `${index + 1}. ${step}`).join("\n")}`,
  );
}

const team = (roster: string): string => `You manage this team:\n${roster}`;

export function planningCue(roster: string): string {
  return paragraphs(
    team(roster),
    "Before anyone starts on the request, write down the facts and a short plan.",
  );
}

export function replanningCue(
  roster: string,
  stalled: Plan | undefined,
  ledger: Ledger | undefined,
  feedback: string[],
): string {
  return paragraphs(
    team(roster),
    stalled && planText(stalled),
    `That plan has stalled. ${ledger?.summary ?? ""}`,
    "Bring the facts up to date with what was learnt, and write a plan that avoids what went wrong.",
    ...feedback.map((line) => `A reviewer has asked of an earlier plan: ${line}`),
  );
}

export function assessingCue(roster: string, plan: Plan | undefined, ledger: Ledger | undefined): string {
  return paragraphs(
    team(roster),
    plan && planText(plan),
    ledger && `Your last assessment: ${ledger.summary}\nYou then asked ${ledger.next}: ${ledger.instruction}`,
    "Assess the progress so far, and say who works next.",
  );
}

export function answeringCue(outcome: Outcome): string {
  if (outcome === "finished") return "The team has finished. Give the user the answer to their request.";
  const why = outcome === "limit" ? "has used up its turns" : "is getting no further";
  return `The team ${why}, and the request is not met. Tell the user so, with what was found and what is missing.`;
}
