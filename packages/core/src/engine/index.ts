// Wires the layers together.

export { createEngine } from "./create-engine.js";
export type {
  Claims,
  Directory,
  Engine,
  Inbox,
  RunOptions,
  Queues,
  Schedules,
  SendOptions,
  StartOptions,
  ThreadRef,
  Threads,
} from "./engine.js";
export { ENGINE_OPTIONS, type EngineOptions } from "./engine-options.js";
export type { AnswerFor, InputFor } from "./typed.js";
