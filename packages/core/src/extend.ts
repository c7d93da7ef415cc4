// What Waystate's own packages build their actors and models from. It is not for applications: it may change in any release.

export { type ExitOutput, withExits } from "./actors/agent/agent.js";
export type { Exit } from "./actors/agent/agent-options.js";
export type { Conversation, Reply } from "./actors/agent/conversation.js";
export { fromTranscript, noteOf, turnMessages } from "./actors/agent/prompt.js";
export type { Answer, PauseSpec, Question, WorkContext, WorkSpec } from "./actors/leaf.js";
export { readTranscript, type Utterance } from "./actors/read-transcript.js";
export { AdapterError, type AdapterErrorCode } from "./model/adapter/adapter-error.js";
export { sourceOf } from "./model/adapter/attachment-source.js";
export { type InputMessage, InputReader } from "./model/adapter/input-reader.js";
export { checkEnding, type ReplyEnding, type Stop } from "./model/adapter/reply-ending.js";
export { idleTimeoutOf, watchStream } from "./model/adapter/watch-stream.js";
export { type Attachment, fileNameOf } from "./model/request/parts.js";
export { isRoot } from "./statechart/internals.js";
export { leafLogic } from "./statechart/leaf-logic.js";
export { setTraits, type Traits, traitsOf, withTraits } from "./statechart/traits.js";
export { nestedInput, type NestedRequest, plainInput } from "./workflow/nested-input.js";
