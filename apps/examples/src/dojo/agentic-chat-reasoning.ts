import { agent, type Model, type Workflow, workflow } from "@waystate/core";

/** Reasoning needs no option: what the model reports streams as `REASONING_*` events, ahead of its reply. */
export function agenticChatReasoning(model: Model): Workflow {
  return workflow(
    agent({
      name: "agentic_chat_reasoning",
      description: 'Shows its reasoning before it answers. Try "Why is the sky blue?"',
      model,
      instructions: "Think the question through, then answer briefly.",
    }),
  );
}
