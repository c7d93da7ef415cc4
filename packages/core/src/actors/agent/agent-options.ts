import {
  checkOptions,
  is,
  type JsonObject,
  type Rules,
  type Schema,
  WaystateError,
} from "../../base/index.js";
import {
  CONFIRMATION,
  type Confirmation,
  isModel,
  type Model,
  type ModelMessage,
  type Prediction,
  type RunInfo,
} from "../../contracts/index.js";
import type { AskingToolCall, Phantom, Traits } from "../../statechart/index.js";
import type { Tool, ToolBase } from "../tool.js";
import type { AgentTool } from "./agent-tool.js";

/** What an agent is invoked with: text, content parts, data that it sees as JSON, or nothing, to read the transcript. */
export type AgentInput = string | object | undefined;

/** What dynamic instructions receive. */
export interface InstructionArgs extends RunInfo {
  input: AgentInput;
  /** The published state. */
  state: JsonObject;
}

/** Which of the earlier messages a model sees. `include` and `last` spare what the agent has done since it was invoked. */
export interface HistoryOptions {
  /**
   * `"all"`, the default; `"text"` leaves out other agents' tool calls; `"own"` keeps only the user's
   * messages and this agent's. A function is asked about each message, and told which agent wrote it.
   */
  include?: "all" | "text" | "own" | ((message: ModelMessage, author: string | undefined) => boolean);
  /** Keeps only the latest of those messages, this many at most. Default: all of them. */
  last?: number;
  /**
   * Leaves out the oldest turns, and cuts oversized messages, to keep a request's messages within about this many
   * tokens. Default: as many as the provider takes.
   */
  maxTokens?: number;
  /** Has the model write a summary of the turns that are left out for length, once. Default `false`. */
  summarise?: boolean;
}

/** What shapes a model's request, for `agent()` and `decide()` alike. */
export interface PromptOptions {
  /** From `openai()`, `aiSdk()` or `fallback()`, or a `Model` of your own. */
  model: Model;
  /** The system prompt. A function is called before each turn. */
  instructions?: string | ((args: InstructionArgs) => string | Promise<string>);
  /** Adds the published state, or these fields of it, to the system prompt. Default `false`. */
  showState?: boolean | string[];
  /** Which of the earlier messages the model sees. Default: all of them. */
  history?: HistoryOptions;
  /** One of the engine's `queues`. Each turn of the model waits for a place in it. */
  queue?: string;
}

export const HISTORY: Rules<HistoryOptions> = {
  include: is.either(is.oneOf("all", "text", "own"), is.function),
  last: is.count(0),
  maxTokens: is.positive,
  summarise: is.boolean,
};

export const PROMPT: Rules<PromptOptions> = {
  model: is.checkedLater,
  instructions: is.either(is.string, is.function),
  showState: is.either(is.boolean, is.strings),
  history: is.options(HISTORY),
  queue: is.string,
};

/** `owner` names the block in the error. */
export function checkModel({ model }: PromptOptions, owner: string): void {
  if (!isModel(model))
    throw new WaystateError("INVALID_WORKFLOW", `${owner} needs a model, such as openai("gpt-5-mini").`);
}

export type AgentTools = Record<string, Tool | AgentTool>;

/** Any agent may ask about a tool that its provider hosts, which cannot be edited. */
export type AskedByAgent<Tools> = [Tools] extends [never]
  ? AskingToolCall<never>
  : AskingToolCall | AskedByTool<Tools[keyof Tools]>;

type AskedByTool<Each> = Each extends unknown ? Phantom<Each, "~block", "asks", never> : never;

/** The options of `agent()`. */
export interface AgentOptions<Output, Tools = AgentTools> extends PromptOptions {
  /** Names its messages and its subagent, and the workflow when it is served alone. */
  name: string;
  /** Tells a pattern's manager, or another agent, what it is for. Default: none. */
  description?: string;
  /** By the name that the model calls them. The calls of one reply run in parallel. */
  tools?: Tools;
  /** Whether it is offered the tools that the client sends, or which of them. Default `true`. */
  frontendTools?: boolean | string[];
  /**
   * Fields of the state that follow a tool's arguments while they stream. A value is written to context
   * when its call succeeds, and rolled back when it is declined or fails.
   */
  predict?: Record<string, Prediction>;
  /** The wording around the approvals of its tools. */
  confirmation?: Confirmation;
  /** The shape of its output, which goes to the machine and not into the chat. Default: the reply's text. */
  output?: Schema<unknown, Output>;
  /** How often an output that does not fit goes back to the model. Default 1. */
  outputRepairs?: number;
  /** How many replies the model may give before the agent fails with `TURN_LIMIT`. Default 25. */
  maxTurns?: number;
  /** Keeps the agent and its messages from the client, and from other agents. Default `false`. */
  private?: boolean;
}

const AGENT: Rules<AgentOptions<unknown>> = {
  name: is.string,
  description: is.string,
  ...PROMPT,
  tools: is.object,
  frontendTools: is.either(is.boolean, is.strings),
  predict: is.object,
  confirmation: CONFIRMATION,
  output: is.either(is.object, is.function),
  outputRepairs: is.count(0),
  maxTurns: is.count(1),
  private: is.boolean,
};

const PREDICTION: Rules<Prediction> = { tool: is.required(is.string), argument: is.string };

export function checkAgent(options: AgentOptions<unknown>): void {
  const { name, tools, predict = {} } = options;
  if (Array.isArray(tools))
    throw new WaystateError("INVALID_WORKFLOW", `Give "${name}" its tools by name, as in { findOrder }.`);
  checkOptions(name ? `"${name}"` : "an agent", options, AGENT);
  if (!name) throw new WaystateError("INVALID_WORKFLOW", "An agent needs a name.");
  checkModel(options, `"${name}"`);
  for (const [field, prediction] of Object.entries(predict))
    checkOptions(`the prediction "${field}" of "${name}"`, prediction, PREDICTION);
}

/** A tool that does nothing but end the agent, such as a handoff. */
export type Exit = Pick<ToolBase<unknown>, "description" | "input"> & { result: string };

/** An agent's options, with what a pattern has added. */
export interface AgentDefinition extends AgentOptions<unknown> {
  exits?: Record<string, Exit>;
}

/** What `agent()` built the logic with these traits from, if it did. */
export function agentOf({ agent }: Traits): AgentDefinition | undefined {
  return agent as AgentDefinition | undefined;
}
