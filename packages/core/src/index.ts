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
export type { Approvers } from "./actors/approvers.js";
export { ask, type AskOptions } from "./actors/ask.js";
export type { Confirmation, ConfirmationArgs } from "./actors/confirmation.js";
export { custom } from "./actors/custom.js";
export { type Choice, type Chosen, decide, type DecideOptions } from "./actors/decide.js";
export type { EffectPolicy } from "./actors/effect-policy.js";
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
export { createEngine } from "./engine/create-engine.js";
export type { CloseOptions } from "./engine/dispatcher.js";
export type { EngineOptions, Hooks, Limits } from "./engine/engine-options.js";
export type { Engine, Inbox, RunOptions, Scope, SendOptions, ThreadRef, Threads } from "./engine/engine.js";
export type { Identity } from "./engine/identity.js";
export type { Transition } from "./engine/journal.js";
export type { Logger } from "./engine/logger.js";
export type { TelemetryOptions } from "./engine/tracing.js";
export { ApprovalDeclinedError } from "./errors/approval-declined-error.js";
export { OutcomeUnknownError } from "./errors/outcome-unknown-error.js";
export { ToolError } from "./errors/tool-error.js";
export { type ErrorCode, WaystateError } from "./errors/waystate-error.js";
export type { Json, JsonObject } from "./json/json.js";
export { diagnose, type ProviderError } from "./model/diagnose.js";
export { failureOf, modelFailure, type ModelFailure } from "./model/failure.js";
export { fallback } from "./model/fallback.js";
export type {
  Annotation,
  HostedCall,
  HostedResult,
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
export type { StoreDump, ThreadContents, ThreadDump } from "./store/dump.js";
export { memoryStore } from "./store/memory-store.js";
export type { Replicas } from "./store/replicas.js";
export {
  type Commit,
  type Fence,
  type InterruptRecord,
  type InterruptRow,
  type LogRow,
  type MessageRange,
  type MessageRecord,
  type PageQuery,
  type Store,
  type StoredThread,
  type StoreHost,
  THREAD_STATUSES,
  type ThreadKey,
  threadName,
  type ThreadQuery,
  type ThreadRow,
  type ThreadStatus,
} from "./store/store.js";
export type { ForkOptions } from "./threads/fork.js";
export type { AuditItem, HistoryItem } from "./threads/history.js";
export type { InboxAnswer, InboxItem } from "./threads/inbox.js";
export type { Page, PageOptions } from "./threads/paging.js";
export type { ThreadDetail, ThreadSummary } from "./threads/read-threads.js";
export type { Release } from "./threads/retry.js";
export type { Misfit } from "./threads/verify.js";
export { capabilitiesOf } from "./workflow/capabilities.js";
export type { EditableOption } from "./workflow/editable.js";
export type {
  EffectOrphanedEvent,
  UserMessageEvent,
  UserStateEvent,
  WaystateEvent,
} from "./workflow/events.js";
export type { Migrate, StoredMachine } from "./workflow/migrate.js";
export { type Start, workflow, type Workflow, type WorkflowOptions } from "./workflow/workflow.js";
