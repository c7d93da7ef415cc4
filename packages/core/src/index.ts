export { activity } from "./actors/activity.js";
export type {
  AgentInput,
  AgentOptions,
  HistoryOptions,
  InstructionArgs,
  Prediction,
  PromptOptions,
} from "./actors/agent/agent-options.js";
export { agentTool, type AgentTool } from "./actors/agent/agent-tool.js";
export { agent } from "./actors/agent/agent.js";
export { approval, type ApprovalOptions, type Approved } from "./actors/approval.js";
export { ask, type AskOptions } from "./actors/ask.js";
export type { Confirmation, ConfirmationArgs } from "./actors/confirmation.js";
export { custom } from "./actors/custom.js";
export { type Choice, type Chosen, decide, type DecideOptions } from "./actors/decide.js";
export type { Outcome, RunInfo } from "./actors/leaf.js";
export { passive } from "./actors/passive.js";
export { type Action, say } from "./actors/say.js";
export { type EffectArgs, task, type TaskOptions } from "./actors/task.js";
export { toolContent, toolResult, type ToolResult } from "./actors/tool-result.js";
export { tool, type Tool, type ToolArgs, type ToolBase } from "./actors/tool.js";
export { update } from "./actors/update.js";
export * from "./chart/index.js";
export * from "./check/index.js";
export type { Budget } from "./engine/budget.js";
export type { Clock } from "./engine/clock.js";
export {
  createEngine,
  type Engine,
  type EngineOptions,
  type RunOptions,
  type ThreadRef,
} from "./engine/create-engine.js";
export type { Identity } from "./engine/identity.js";
export type { Logger } from "./engine/logger.js";
export { ApprovalDeclinedError } from "./errors/approval-declined-error.js";
export { OutcomeUnknownError } from "./errors/outcome-unknown-error.js";
export { ToolError } from "./errors/tool-error.js";
export { type ErrorCode, WaystateError } from "./errors/waystate-error.js";
export type { Json, JsonObject } from "./json/json.js";
export type {
  Annotation,
  JsonSchema,
  Model,
  ModelChunk,
  ModelMessage,
  ModelRequest,
  ModelTool,
} from "./model/model.js";
export type { Schema } from "./schema/schema.js";
export type { Block } from "./statechart/leaf-logic.js";
export { Alarm, type NextSleeper, type Sleeper } from "./store/alarm.js";
export { memoryStore } from "./store/memory-store.js";
export type {
  Commit,
  InterruptRecord,
  MessageRange,
  MessageRecord,
  Store,
  StoredThread,
  StoreHost,
  ThreadKey,
  ThreadStatus,
} from "./store/store.js";
export { capabilitiesOf } from "./workflow/capabilities.js";
export type { EditableOption } from "./workflow/editable.js";
export type {
  EffectOrphanedEvent,
  UserMessageEvent,
  UserStateEvent,
  WaystateEvent,
} from "./workflow/events.js";
export { type Start, workflow, type Workflow, type WorkflowOptions } from "./workflow/workflow.js";
