import type { AnyActorLogic } from "xstate";
import { z } from "zod";
import { WaystateError } from "../../errors/waystate-error.js";
import type { JsonObject } from "../../json/json.js";
import { isMachine } from "../../statechart/internals.js";
import { traitsOf } from "../../statechart/traits.js";
import type { ToolBase } from "../tool.js";

/** An agent or a workflow that a model may call. */
export interface AgentTool extends ToolBase<unknown> {
  logic: AnyActorLogic;
  /** Makes the logic's input from the call's arguments. */
  toInput: (args: JsonObject) => unknown;
}

/**
 * Offers an agent, a pattern or a whole workflow to a model as a tool. It runs as a subagent of that
 * call, may pause at any depth, and its output is the result.
 *
 * Without an `input` schema the model writes a `request`, which an agent gets as its input and a machine
 * as `{ text }`. With one, the arguments are the input.
 */
export function agentTool<Input = { request: string }>(
  logic: AnyActorLogic,
  options: Partial<ToolBase<Input>> = {},
): AgentTool {
  const traits = traitsOf(logic);
  const description =
    options.description ?? traits.description ?? (isMachine(logic) ? logic.config.description : undefined);
  if (description === undefined) {
    throw new WaystateError(
      "INVALID_WORKFLOW",
      "agentTool() needs a description, from the agent or workflow or in its options.",
    );
  }
  const given = options as Partial<ToolBase<unknown>>;
  if (options.input) return { ...given, description, logic, toInput: (args) => args };
  const input = z.object({ request: z.string().describe("What to do, with all that is needed to do it") });
  return {
    ...given,
    description,
    logic,
    input,
    toInput: ({ request }) => (traits.format ? request : { text: request }),
  };
}
