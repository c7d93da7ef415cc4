import { agent, type Model, type Workflow, workflow } from "@waystate/core";

/** A frontend tool that a person answers. The run ends at the call, and the agent waits in the store. */
export function humanInTheLoop(model: Model): Workflow {
  return workflow(
    agent({
      name: "human_in_the_loop",
      description:
        'Proposes steps, and goes on with those that a person leaves enabled. Try "Plan a trip to Mars".',
      model,
      instructions: `Plan the user's task with generate_task_steps, every step "enabled".
If the plan is accepted, confirm the steps that are still enabled. If not, ask what to change.
If you lack that tool, say that this front end does not offer it.`,
      frontendTools: ["generate_task_steps"],
    }),
  );
}
