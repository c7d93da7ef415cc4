// What Waystate's own packages build their actors from. It is not for applications: it may change in any release.

export { type ExitOutput, withExits } from "./actors/agent/agent.js";
export type { Exit } from "./actors/agent/agent-options.js";
export type { Conversation, Reply } from "./actors/agent/conversation.js";
export { fromTranscript, noteOf, turnMessages } from "./actors/agent/prompt.js";
export type { Answer, PauseSpec, Question, WorkContext, WorkSpec } from "./actors/leaf.js";
export { readTranscript, type Utterance } from "./actors/read-transcript.js";
export { isRoot } from "./statechart/internals.js";
export { leafLogic } from "./statechart/leaf-logic.js";
export { setTraits, type Traits, traitsOf, withTraits } from "./statechart/traits.js";
export { nestedInput, type NestedRequest, plainInput } from "./workflow/nested-input.js";
