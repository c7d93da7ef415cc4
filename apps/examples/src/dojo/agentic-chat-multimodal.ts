import { agent, type Model, type Workflow, workflow } from "@waystate/core";

/** Attachments need no option: a message's content parts reach the model as the client sent them. */
export function agenticChatMultimodal(model: Model): Workflow {
  return workflow(
    agent({
      name: "agentic_chat_multimodal",
      description:
        'Answers questions about images and other attachments. Attach a file, and try "What is this?"',
      model,
      instructions: "Describe what the user attaches, and answer their questions about it.",
    }),
  );
}
