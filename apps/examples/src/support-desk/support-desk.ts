import { agent, type Model, tool, type Workflow, workflow } from "@waystate/core";
import { handoff } from "@waystate/patterns";
import { z } from "zod";
import { escalation, migrateEscalation } from "./escalation.js";
import { type Helpdesk, type Plan, PLANS, priceList, PRICES } from "./helpdesk.js";

export type Role = "triage" | "billing" | "technical" | "clerk";

export interface SupportDeskOptions {
  modelFor: (role: Role) => Model;
  helpdesk: Helpdesk;
}

const Change = z.object({ plan: z.enum(PLANS, "Choose a plan").describe(priceList) });
const changed = (plan: Plan): object => ({ changedTo: plan, dollarsAMonth: PRICES[plan] });

/** Triage hands each customer to a specialist, who keeps the thread until another is better placed. */
export function supportDesk({ modelFor, helpdesk }: SupportDeskOptions): Workflow {
  const triage = agent({
    name: "triage",
    description: "Finds out what the customer needs",
    model: modelFor("triage"),
    instructions:
      "You are the front desk of customer support. If it is unclear what the customer needs, ask one short question.",
  });

  // The account is the caller's own. No argument names it, so a model cannot be talked into another.
  const billing = agent({
    name: "billing",
    description: "Plans, prices and charges",
    model: modelFor("billing"),
    instructions:
      "You handle billing. Look at the account before you answer, and change the plan only when asked to. " +
      "Afterwards, tell them the plan and the price that the result gives. You cannot refund or cancel anything, " +
      "or see invoices: that takes a person.",
    tools: {
      getAccount: tool({
        description: "The customer's plan, and each plan's price in dollars a month",
        readOnly: true,
        run: async ({ identity }) => ({ plan: await helpdesk.planOf(identity.user), prices: PRICES }),
      }),
      changePlan: tool({
        description:
          "Move the customer to another plan. They are asked to confirm it, and may decline or pick another",
        input: Change,
        needsApproval: true,
        editable: true,
        confirmation: {
          prompt: ({ data }) => {
            const { plan } = Change.parse(data);
            return `Move to the ${plan} plan, at $${PRICES[plan]} a month?`;
          },
        },
        async run({ input: { plan }, identity, idempotencyKey }) {
          await helpdesk.changePlan(identity.user, plan, idempotencyKey);
          return changed(plan);
        },
        // A customer may come back to a plan, so this has no `once`. After a crash, the account says what happened.
        reconcile: async ({ input: { plan }, identity }) =>
          (await helpdesk.planOf(identity.user)) === plan
            ? { status: "done", output: changed(plan) }
            : { status: "absent" },
      }),
    },
  });

  const technical = agent({
    name: "technical",
    description: "Signing in, syncing, exports and errors",
    model: modelFor("technical"),
    instructions:
      "You handle technical problems. Answer only from the help centre. If it has nothing, pass the customer to a person.",
    tools: {
      searchHelp: tool({
        description: "Search the help centre",
        input: z.object({ query: z.string() }),
        readOnly: true,
        run: async ({ input }) => ({ articles: await helpdesk.search(input.query) }),
      }),
    },
  });

  const desk = handoff({
    name: "support",
    description:
      "A support desk: triage hands over to billing or technical support, and any of them to a person. " +
      'Try "Move me to the team plan", "My files do not sync" or "The app crashes".',
    agents: [triage, billing, technical, escalation(modelFor("clerk"), helpdesk)],
    handoffs: {
      triage: ["billing", "technical", "escalation"],
      billing: ["technical", "escalation"],
      technical: ["billing", "escalation"],
    },
    maxTurns: 5,
  });
  return workflow(desk, { budget: { modelCalls: 20 }, version: 2, migrate: migrateEscalation });
}
