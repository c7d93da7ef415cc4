import type { AnyActorLogic } from "xstate";
import { z } from "zod";
import { checkOptions, is, type JsonObject, type Rules, WaystateError } from "../../base/index.js";
import { type AskedBy, type Asking, isMachine, traitsOf } from "../../statechart/index.js";
import type { NestedRequest } from "../nested-input.js";
import { TOOL_BASE, type ToolBase } from "../tool.js";

/** An agent or a workflow that a model may call. */
export interface AgentTool<Asks = Asking> extends ToolBase<unknown> {
  /** Only in the types: the interrupts that its logic can raise. */
  readonly "~block"?: { asks: Asks };
  logic: AnyActorLogic;
  /** What the call's arguments ask of the logic. */
  toRequest: (args: JsonObject) => NestedRequest;
}

export const AGENT_TOOL: Rules<Omit<AgentTool, "~block">> = {
  ...TOOL_BASE,
  logic: is.object,
  toRequest: is.function,
};

/**
 * Offers an agent, a pattern or a whole workflow to a model as a tool. It runs as a subagent of that
 * call, may pause at any depth, and its output is the result.
 *
 * With an `input` schema, by default a workflow's own, the arguments are the input. Without one the model
 * writes a `request`, which an agent gets as its input and a machine as `{ text }`. A workflow's `input`
 * option applies to either.
 */
export function agentTool<Input = { request: string }, Logic extends AnyActorLogic = AnyActorLogic>(
  logic: Logic,
  options: Partial<ToolBase<Input>> = {},
): AgentTool<AskedBy<Logic>> {
  checkOptions("agentTool()", options, TOOL_BASE);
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
  const schema = given.input ?? (traits.input && "~standard" in traits.input ? traits.input : undefined);
  if (schema) return { ...given, description, logic, input: schema, toRequest: (data) => ({ data }) };
  const input = z.object({ request: z.string().describe("What to do, with all that is needed to do it") });
  return {
    ...given,
    description,
    logic,
    input,
    toRequest: ({ request }) => (traits.format ? { data: request } : { text: request as string }),
  };
}
