import { agent, type AgentInput, type Block, decide, type Model, tool } from "@waystate/core";
import { concurrent, type Pattern } from "@waystate/patterns";
import { z } from "zod";
import { Notice } from "./effects.js";
import type { Platform, Signal } from "./platform.js";

export type Role = Signal | "commander" | "spokesperson";

const Finding = z.object({
  suspect: z.boolean().describe("Whether this signal points at a cause"),
  summary: z.string().describe("One sentence, with the figures"),
});

/** A signal whose analyst failed is absent. */
export type Findings = Partial<Record<Signal, z.infer<typeof Finding>>>;

/** What the commander may choose. The machine's guards narrow it further. */
export type Decision =
  | { type: "REDEPLOY" }
  | { type: "SCALE"; replicas: number }
  | { type: "ESCALATE"; reason: string };

export type Agents = {
  diagnosis: Pattern<Findings>;
  commander: Block<Decision, AgentInput>;
  spokesperson: Block<{ text: string }, AgentInput>;
};

export function incidentAgents(modelFor: (role: Role) => Model, platform: Platform): Agents {
  const analyst = (signal: Signal): Block<z.infer<typeof Finding>, AgentInput> =>
    agent({
      name: signal,
      description: `Reads a service's ${signal}`,
      model: modelFor(signal),
      instructions: `You diagnose an incident from the ${signal} of the service, and from nothing else.`,
      tools: {
        read: tool({
          description: `Read the recent ${signal} of a service`,
          input: z.object({ service: z.enum(platform.services) }),
          readOnly: true,
          run: ({ input }) => platform.read(input.service, signal),
        }),
      },
      output: Finding,
      maxTurns: 4,
    });

  return {
    // Monitoring is often hit by the same outage, so one missing signal must not stop the response.
    diagnosis: concurrent({
      name: "diagnosis",
      agents: [analyst("logs"), analyst("metrics"), analyst("releases")],
      onFailure: "continue",
      aggregate: ([logs, metrics, releases]): Findings => ({
        logs: logs.output,
        metrics: metrics.output,
        releases: releases.output,
      }),
    }),
    commander: decide({
      model: modelFor("commander"),
      instructions:
        "You lead an incident. Choose the fix that the findings support. If they support none, escalate.",
      events: {
        REDEPLOY: "Deploy the previous release",
        SCALE: {
          description: "Run this many replicas",
          payload: z.object({ replicas: z.int().min(2).max(20) }),
        },
        ESCALATE: { description: "Page the on-call engineer", payload: z.object({ reason: z.string() }) },
      },
    }),
    spokesperson: agent({
      name: "spokesperson",
      description: "Drafts the public notice",
      model: modelFor("spokesperson"),
      instructions:
        "You write a status page notice of two sentences for an incident that is over. Give no internal details.",
      output: Notice,
    }),
  };
}
