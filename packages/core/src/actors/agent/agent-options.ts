import type { JsonObject } from "../../json/json.js";
import type { Model, ModelMessage } from "../../model/model.js";
import type { Schema } from "../../schema/schema.js";
import type { Confirmation } from "../confirmation.js";
import type { RunInfo } from "../leaf.js";
import type { Tool, ToolBase } from "../tool.js";
import type { AgentTool } from "./agent-tool.js";

/** What an agent is invoked with: text, data that it sees as JSON, or nothing, to read the transcript. */
export type AgentInput = string | object | undefined;

/** What dynamic instructions receive. */
export interface InstructionArgs extends RunInfo {
  input: AgentInput;
  /** The published state. */
  state: JsonObject;
}

/** Which of the earlier messages a model sees. What the agent has done since it was invoked is always there. */
export interface HistoryOptions {
  /**
   * `"all"`, the default; `"text"` leaves out other agents' tool calls; `"own"` keeps only the user's
   * messages and this agent's. A function is asked about each message, and told which agent wrote it.
   */
  include?: "all" | "text" | "own" | ((message: ModelMessage, author: string | undefined) => boolean);
  /** Keeps only the latest of those messages, this many at most. Default: all of them. */
  last?: number;
}

/** What shapes a model's request, for `agent()` and `decide()` alike. */
export interface PromptOptions {
  model: Model;
  /** The system prompt. A function is called before each turn. */
  instructions?: string | ((args: InstructionArgs) => string | Promise<string>);
  /** Adds the published state, or these fields of it, to the system prompt. Default `false`. */
  showState?: boolean | string[];
  history?: HistoryOptions;
}

/** Where a field of the state gets its predicted value. */
export interface Prediction {
  /** The name of a backend or a frontend tool. */
  tool: string;
  /** Default: all the arguments, as one object. */
  argument?: string;
}

/** The options of `agent()`. */
export interface AgentOptions<Output> extends PromptOptions {
  /** Names its messages and its subagent, and the workflow when it is served alone. */
  name: string;
  description?: string;
  /** By the name that the model calls them. The calls of one reply run in parallel. */
  tools?: Record<string, Tool | AgentTool>;
  /** Whether it is offered the tools that the client sends, or which of them. Default `true`. */
  frontendTools?: boolean | string[];
  /**
   * Fields of the state that follow a tool's arguments while they stream. A value is written to context
   * when its call succeeds, and rolled back when it is declined or fails.
   */
  predict?: Record<string, Prediction>;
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

/** A tool that does nothing but end the agent, such as a handoff. */
export type Exit = Pick<ToolBase<unknown>, "description" | "input"> & { result: string };

/** An agent's options, with what a pattern has added. */
export interface AgentDefinition extends AgentOptions<unknown> {
  exits?: Record<string, Exit>;
}
