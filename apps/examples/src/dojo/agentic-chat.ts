import { agent, type Model, type Workflow, workflow } from "@waystate/core";

/** Chat. The client's own tools, such as `change_background`, and its `context` reach the model unasked. */
export function agenticChat(model: Model): Workflow {
  return workflow(
    agent({
      name: "agentic_chat",
      description:
        'Chats, and calls the tools that the front end offers. Try "Change the background to teal".',
      model,
      instructions: "You are a helpful assistant. Use the application's tools when they fit the request.",
    }),
  );
}
