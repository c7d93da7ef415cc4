import { agent, type AgentInput, type Block, type Model, tool, ToolError } from "@waystate/core";
import { z } from "zod";
import type { Ledger } from "./ledger.js";
import { findOrder } from "./orders.js";

export const Refund = z.object({
  orderId: z.string(),
  amount: z
    .number("Enter an amount, such as 12.50")
    .min(0.01, { error: "Enter at least $0.01, or decline", abort: true })
    .multipleOf(0.01, { error: "Use whole cents, such as 12.50", abort: true }),
  reason: z.string(),
});
export type Refund = z.infer<typeof Refund>;

// Any amount fits. A model that is made to repair "$0" would make one up, so the machine asks the customer.
const Triage = z.object({
  refund: z
    .object({
      orderId: z.string(),
      amount: z.number().describe("In dollars"),
      reason: z.string().describe("Why they want it, in their own words, for the person who approves it"),
    })
    .nullable(),
  question: z
    .string()
    .nullable()
    .describe("What to ask or tell the customer when there is no refund to propose"),
});

const Check = z.object({ ok: z.boolean(), note: z.string() });
export type Check = z.infer<typeof Check>;

export type Role = "triage" | "policy" | "fraud" | "support";

export type Agents = {
  triage: Block<z.infer<typeof Triage>, AgentInput>;
  policy: Block<Check, AgentInput>;
  fraud: Block<Check, AgentInput>;
  support: Block<string, AgentInput>;
};

export function refundAgents(modelFor: (role: Role) => Model, ledger: Ledger): Agents {
  const lookUp = tool({
    description: "Look up an order by its id, with the amount of its refund if it has had one",
    input: z.object({ id: z.string() }),
    readOnly: true,
    run: ({ input }) => {
      const order = findOrder(input.id);
      if (!order) throw new ToolError(`There is no order ${input.id}.`);
      const { recentRefunds: _, ...forCustomer } = order;
      return { ...forCustomer, refunded: ledger.refundOf(order.id)?.amount ?? 0 };
    },
  });

  return {
    triage: agent({
      name: "triage",
      description: "Finds the order and proposes a refund",
      model: modelFor("triage"),
      instructions:
        "You triage refund requests. Read the whole conversation: the order, the amount and the reason may be in " +
        "different messages. Look up the order once, and propose the amount that the customer last asked for, never " +
        "another. Propose the total only if they want a refund and name no part of it. An order is refunded only " +
        "once, even if that was for a part. If it has had its refund, or you cannot tell the order or the amount in " +
        "dollars, or they are not asking for a refund, set refund to null, and tell or ask them.",
      tools: { findOrder: lookUp },
      frontendTools: false,
      output: Triage,
      maxTurns: 6,
    }),
    policy: agent({
      name: "policy",
      description: "Checks a refund against the policy",
      model: modelFor("policy"),
      instructions:
        "You check refunds against policy: they are allowed for 30 days after delivery. Give one sentence of reasons, " +
        "which the customer reads, so say nothing of their other refunds.",
      frontendTools: false,
      output: Check,
    }),
    fraud: agent({
      name: "fraud",
      description: "Checks a refund for signs of abuse",
      model: modelFor("fraud"),
      instructions:
        "You check refunds for fraud: more than three in a year is suspicious. Give one sentence of reasons.",
      frontendTools: false,
      output: Check,
    }),
    support: agent({
      name: "support",
      description: "Confirms a refund and answers questions about it",
      model: modelFor("support"),
      instructions:
        "You are customer support. A refund has been paid, as the conversation shows. Confirm it, or answer the " +
        "customer's question, in two sentences at most. Money arrives in 3 to 5 working days. You cannot issue refunds: " +
        "another order needs a new thread. If the state has an email, say that any news of the refund will go there.",
      tools: { findOrder: lookUp },
      showState: ["email"],
    }),
  };
}
