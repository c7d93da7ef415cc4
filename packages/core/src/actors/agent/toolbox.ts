import {
  check,
  type Checked,
  checkOptions,
  haveMoreValues,
  isRecord,
  MAX_REPLY_VALUES,
  type JsonObject,
  type JsonSchema,
  jsonSchemaOf,
  WaystateError,
} from "../../base/index.js";
import { checkApprovers, legalSchema, type ModelTool, type OpenCall } from "../../contracts/index.js";
import { checkSafeguards } from "../safeguards.js";
import { TOOL, type Tool, type ToolBase } from "../tool.js";
import { type Edits, editsOf, verdictSchema } from "../verdict.js";
import type { Exit } from "./agent-options.js";
import { AGENT_TOOL, type AgentTool } from "./agent-tool.js";

/** What is kept of a call that a provider runs, until a person has answered. */
export type Hosted = {
  /** The label of the model that asked. */
  model: string;
  /** As the provider wrote them, since parsing would round a large id. */
  arguments: string;
  encryptedValue?: string;
};

/** A call that the model made, and what is to happen to it. */
export type PlannedCall = { id: string; name: string; hosted?: Hosted } & (
  | { route: "refuse"; problem: string }
  | { route: "run" | "approve" | "client" | "exit"; args: JsonObject }
);

export interface BoxedTool {
  tool: ToolBase<unknown> & Partial<Tool & AgentTool & Exit>;
  offer: ModelTool;
  edits: Edits | undefined;
  responseSchema: JsonSchema;
}

export const TOOL_NAME = /^[\w-]{1,64}$/;

/** An agent's tools, checked once and ready to offer to a model. */
export class Toolbox {
  readonly #tools = new Map<string, BoxedTool>();

  constructor(agent: string, tools: Record<string, BoxedTool["tool"]>) {
    for (const [name, tool] of Object.entries(tools)) {
      const owner = `the tool "${name}" of "${agent}"`;
      if (!TOOL_NAME.test(name)) {
        throw new WaystateError(
          "INVALID_WORKFLOW",
          `Rename ${owner}: providers take 1 to 64 letters, digits, "_" and "-".`,
        );
      }
      if (!tool?.run && !tool?.logic && tool?.result === undefined) {
        throw new WaystateError(
          "INVALID_WORKFLOW",
          `Define ${owner} with tool(), or with agentTool() for an agent or a workflow.`,
        );
      }
      if (tool.run ?? tool.logic) checkOptions(owner, tool, tool.logic ? AGENT_TOOL : TOOL);
      checkSafeguards(tool, owner);
      checkApprovers(tool.approvers, owner);
      if (tool.approvers && tool.needsApproval === false) {
        throw new WaystateError(
          "INVALID_WORKFLOW",
          `With needsApproval: false, the approvers of ${owner} would never be asked. Remove one of the two.`,
        );
      }
      const parameters = tool.input ? jsonSchemaOf(tool.input, owner) : { type: "object", properties: {} };
      if (!legalSchema(parameters)) {
        throw new WaystateError("INVALID_WORKFLOW", `The input of ${owner} must be an object schema.`);
      }
      const edits = tool.input && editsOf(tool.editable ?? false, tool.input, owner);
      const offer = { name, description: tool.description, parameters };
      this.#tools.set(name, {
        tool: tool.approvers ? { ...tool, needsApproval: tool.needsApproval ?? true } : tool,
        offer,
        edits,
        responseSchema: verdictSchema(edits),
      });
    }
  }

  get all(): BoxedTool[] {
    return [...this.#tools.values()];
  }

  has(name: string): boolean {
    return this.#tools.has(name);
  }

  isPrivate(name: string): boolean {
    return this.#tools.get(name)?.tool.private === true;
  }

  get(name: string): BoxedTool {
    const boxed = this.#tools.get(name);
    if (boxed) return boxed;
    throw new WaystateError("INTERNAL", `There is no tool "${name}".`);
  }

  /** The arguments as the tool's schema reads them. */
  async parse(name: string, args: JsonObject): Promise<Checked<unknown>> {
    const { input } = this.get(name).tool;
    return input ? check(input, args) : { value: {} };
  }

  /** Whatever the model got wrong about a call becomes a problem to send back to it. */
  async plan(
    { id, function: { name, arguments: text }, hosted, encryptedValue }: OpenCall,
    offered: ModelTool[],
    model: string,
  ): Promise<PlannedCall> {
    const refuse = (problem: string): PlannedCall => ({ id, name, route: "refuse", problem });
    const names = offered.map((offer) => offer.name);
    if (!hosted && !names.includes(name)) {
      // The client sees this result too.
      const known = names.filter((other) => !this.isPrivate(other)).join(", ");
      return refuse(`There is no tool "${name}".${known && ` The tools are: ${known}.`}`);
    }
    const args = parseArguments(text);
    if (!args) return refuse("The arguments are not a JSON object.");
    if (hosted)
      return {
        id,
        name,
        route: "approve",
        args,
        hosted: { model, arguments: text, ...(encryptedValue && { encryptedValue }) },
      };
    if (!this.has(name)) return { id, name, route: "client", args };

    const parsed = await this.parse(name, args);
    if (parsed.problem !== undefined) return refuse(`Invalid arguments. ${parsed.problem}`);
    const { needsApproval, result } = this.get(name).tool;
    if (result !== undefined) return { id, name, route: "exit", args };
    // A function that forgets to return, or looks up what is not there, has not said that the call is safe.
    const gated: unknown =
      typeof needsApproval === "function" ? await needsApproval(parsed.value) : (needsApproval ?? false);
    return { id, name, route: gated === false ? "run" : "approve", args };
  }
}

export function parseArguments(text: string): JsonObject | undefined {
  if (haveMoreValues(MAX_REPLY_VALUES, [text])) return undefined;
  try {
    const args: unknown = JSON.parse(text);
    return isRecord(args) ? (args as JsonObject) : undefined;
  } catch {
    return undefined;
  }
}
