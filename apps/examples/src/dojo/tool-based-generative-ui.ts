import { agent, type Model, type Workflow, workflow } from "@waystate/core";

/** A frontend tool whose arguments are the UI. Its result may come with the next message, or never. */
export function toolBasedGenerativeUi(model: Model): Workflow {
  return workflow(
    agent({
      name: "tool_based_generative_ui",
      description: 'Writes haiku for the front end to draw. Try "A haiku about rain".',
      model,
      instructions:
        "Show every haiku with generate_haiku, and do not repeat it as text. If you lack that tool, write it as text.",
      frontendTools: ["generate_haiku"],
    }),
  );
}
