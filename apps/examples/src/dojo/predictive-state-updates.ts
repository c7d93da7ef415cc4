import { agent, type Model, type Workflow, workflow } from "@waystate/core";
import { z } from "zod";

/** `document` follows a call's argument as it streams. An answer of `{ accepted: false }` rolls it back. */
export function predictiveStateUpdates(model: Model): Workflow {
  const writer = agent({
    name: "predictive_state_updates",
    description:
      'Writes a document in front of the user, who keeps or rejects each change. Try "A history of tea".',
    model,
    instructions:
      "Write or change the document with write_document. Send all of it, in Markdown. If you lack that tool, say that this front end does not offer it.",
    showState: true,
    // write_document is itself answered with { accepted }, so confirm_changes would ask a second time.
    frontendTools: ["write_document"],
    predict: { document: { tool: "write_document", argument: "document" } },
  });
  return workflow(writer, { editable: { document: z.string().default("") } });
}
