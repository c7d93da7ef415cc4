import type { StudioTool } from "@waystate/studio";
import { z } from "zod";

const schema = (shape: z.ZodRawShape): object => z.toJSONSchema(z.object(shape), { io: "input" });

const accepted = z.boolean().default(true);
const steps = z.array(z.object({ description: z.string(), status: z.enum(["enabled", "disabled"]) }));
const lines = z.array(z.string());

/** The tools that the Dojo's pages offer. In the Studio, a person plays them. */
export const studioTools: Record<string, StudioTool[]> = {
  agentic_chat: [
    {
      name: "change_background",
      description: "Change the background of the chat to a CSS colour or gradient.",
      parameters: schema({ background: z.string() }),
    },
  ],
  human_in_the_loop: [
    {
      name: "generate_task_steps",
      description: "Show the steps of a plan. The user accepts or rejects it, and may disable steps.",
      parameters: schema({ steps }),
      result: schema({ steps, accepted }),
    },
  ],
  tool_based_generative_ui: [
    {
      name: "generate_haiku",
      description: "Show a haiku, in Japanese and in English, on a CSS gradient.",
      parameters: schema({ japanese: lines, english: lines, gradient: z.string() }),
      result: schema({}),
    },
  ],
  predictive_state_updates: [
    {
      name: "write_document",
      description: "Replace the document. The user keeps or rejects the change.",
      parameters: schema({ document: z.string() }),
      result: schema({ accepted }),
    },
  ],
};
