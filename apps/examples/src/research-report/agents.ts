import { agent, type AgentInput, type Block, type Model, tool } from "@waystate/core";
import { z } from "zod";
import { filled } from "../fields.js";
import type { Library } from "./library.js";

export const Plan = z.object({
  title: filled("Give the report a title"),
  questions: z
    .array(filled("Write a question, or remove this one"))
    .min(1, "Add at least one question")
    .max(8, "Keep at most 8 questions")
    .describe("Each is researched without the others"),
});
export type Plan = z.infer<typeof Plan>;

export interface Finding {
  claim: string;
  sourceId: string;
}

const Critique = z.object({ approved: z.boolean(), problems: z.array(z.string()) });

export type Role = "planner" | "researcher" | "writer" | "critic";

export type Agents = {
  planner: Block<Plan, AgentInput>;
  researcher: Block<{ findings: Finding[] }, AgentInput>;
  writer: Block<string, AgentInput>;
  critic: Block<z.infer<typeof Critique>, AgentInput>;
};

export function researchAgents(modelFor: (role: Role) => Model, library: Library): Agents {
  // A made-up source fails the schema, and so goes back to the model.
  const sourceId = z
    .string()
    .refine(async (id) => (await library.get(id)) !== undefined, "Use the id of a search result");
  return {
    planner: agent({
      name: "planner",
      description: "Breaks a request into questions",
      model: modelFor("planner"),
      instructions:
        "You plan research in our own library. Break the request into two to five questions, following any feedback.",
      output: Plan,
    }),
    researcher: agent({
      name: "researcher",
      description: "Answers one question from the library",
      model: modelFor("researcher"),
      instructions:
        "You research one question. Report only claims that a search result supports, and none if there are none.",
      tools: {
        search: tool({
          description: "Search the library",
          input: z.object({ query: z.string() }),
          readOnly: true,
          run: async ({ input }) => ({ results: await library.search(input.query) }),
        }),
      },
      output: z.object({ findings: z.array(z.object({ claim: z.string(), sourceId })) }),
      maxTurns: 6,
    }),
    writer: agent({
      name: "writer",
      description: "Drafts the report",
      model: modelFor("writer"),
      instructions:
        "You write a short report in Markdown from the findings, and from nothing else. Follow each claim with " +
        "[@sourceId]. Say which questions stay open. Add no list of sources. Reply with the whole report, every time.",
    }),
    critic: agent({
      name: "critic",
      description: "Checks a draft against the findings",
      model: modelFor("critic"),
      instructions:
        "You check the writer's latest draft. Approve it if each claim is among the findings and cited, and it ends with a conclusion.",
      output: Critique,
    }),
  };
}
