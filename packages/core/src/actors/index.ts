// The building blocks: agents, tasks, approvals and the actions that speak to a client.

export { activity } from "./activity.js";
export {
  type AgentInput,
  agentOf,
  type AgentOptions,
  type Exit,
  HISTORY,
  type HistoryOptions,
  type InstructionArgs,
  type PromptOptions,
} from "./agent/agent-options.js";
export { agentTool, type AgentTool } from "./agent/agent-tool.js";
export { agent, type ExitOutput, withExits } from "./agent/agent.js";
export { fromTranscript, noteOf, turnMessages } from "./agent/prompt.js";
export type { Call } from "./agent/tool-leaves.js";
export { Toolbox } from "./agent/toolbox.js";
export { approval, type ApprovalOptions, type Approved } from "./approval.js";
export type { ApprovedBy } from "./approved-by.js";
export { ask, type AskOptions, type Assignees } from "./ask.js";
export { custom } from "./custom.js";
export { type Choice, type Chosen, decide, type DecideOptions } from "./decide.js";
export { nestedInput, type NestedRequest, plainInput } from "./nested-input.js";
export { passive } from "./passive.js";
export { readTranscript, type Utterance } from "./read-transcript.js";
export type { Safeguards } from "./safeguards.js";
export { type Action, say } from "./say.js";
export type { EffectArgs } from "./effect-args.js";
export { task, type TaskOptions } from "./task.js";
export {
  type CallResult,
  failure,
  resultOf,
  toolContent,
  toolResult,
  type ToolResult,
} from "./tool-result.js";
export { tool, type Tool, type ToolArgs, type ToolBase } from "./tool.js";
export { applyRecipe, update } from "./update.js";
