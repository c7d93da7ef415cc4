import { setTimeout as sleep } from "node:timers/promises";
import { agent, type Model, tool, type Workflow, workflow } from "@waystate/core";
import { z } from "zod";

interface Plan {
  steps: { description: string; status: "pending" | "completed" }[];
}

const STEP_MS = 150;

const carryOut = tool({
  description: "Carry out a plan, one step after another. The work is simulated.",
  input: z.object({ steps: z.array(z.string()).min(1).max(12) }),
  idempotent: true,
  async run({ input, update, signal }) {
    await update((plan: Plan) => {
      plan.steps = input.steps.map((description) => ({ description, status: "pending" }));
    });
    for (const index of input.steps.keys()) {
      await sleep(STEP_MS, undefined, { signal });
      await update(({ steps }: Plan) => {
        if (steps[index]) steps[index].status = "completed";
      });
    }
    return `Simulated these steps: ${input.steps.join("; ")}.`;
  },
});

/** A tool that changes state while it runs. Each `update` reaches the client as one small `STATE_DELTA`. */
export function agenticGenerativeUi(model: Model): Workflow {
  const planner = agent({
    name: "agentic_generative_ui",
    description: 'Works through a plan, and ticks off each step in its state. Try "Plan a product launch".',
    model,
    instructions:
      "Break the user's task into short steps, call carry_out once, then sum up in a sentence. Say that the work is simulated.",
    tools: { carry_out: carryOut },
  });
  const initialState: Plan = { steps: [] };
  return workflow(planner, { initialState });
}
