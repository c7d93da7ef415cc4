import { OutcomeUnknownError, ToolError } from "../../base/index.js";
import { choicesOf, type Model, modelLabel } from "../../contracts/index.js";
import { verdictSchema } from "../verdict.js";
import type { BoxedTool, Hosted } from "./toolbox.js";

/** A provider's call as a tool of the agent's own, so that it is approved, and run once, by the same rules. */
export function hostedTool(agentModel: Model, name: string, hosted: Hosted): BoxedTool {
  const { model: label, ...call } = hosted;
  const model = choicesOf(agentModel).find((choice) => modelLabel(choice) === label);
  return {
    tool: {
      description: "",
      async run({ signal, idempotencyKey }) {
        if (!model?.runHosted)
          throw new ToolError("The model that asked for this call is gone, so it did not run.");
        const { content, failed } = await model
          .runHosted({ name, encryptedValue: undefined, ...call, signal })
          .catch((cause: unknown) => {
            throw new OutcomeUnknownError({ effect: name, idempotencyKey, cause });
          });
        if (failed) throw new ToolError(content);
        return content;
      },
    },
    offer: { name, description: "", parameters: {} },
    // The provider runs the arguments that it asked about.
    edits: undefined,
    responseSchema: verdictSchema(undefined),
  };
}
