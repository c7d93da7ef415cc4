export { concurrent, type ConcurrentOptions, type ConcurrentResults } from "./concurrent.js";
export type { FailureMode, Result } from "./gather.js";
export {
  type Chat,
  groupChat,
  type GroupChatOptions,
  type GroupChatOutput,
  type GroupChatState,
} from "./group-chat.js";
export { handoff, type HandoffOptions, type HandoffOutput, type HandoffState } from "./handoff.js";
export type { Ledger, Plan } from "./magentic-prompts.js";
export { magentic, type MagenticOptions, type MagenticOutput, type MagenticState } from "./magentic.js";
export {
  type ItemOf,
  mapEach,
  type MapEachInput,
  type MapEachOptions,
  type MapEachState,
} from "./map-each.js";
export type { PatternOptions } from "./options.js";
export type { Pattern } from "./pattern.js";
export type { ReviewOptions, ReviewRules } from "./review.js";
export { sequential, type SequentialOptions } from "./sequential.js";
