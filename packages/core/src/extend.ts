// What Waystate's own packages build their actors and models from. It is not for applications: it may change in any release.

export {
  agentOf,
  type Exit,
  type ExitOutput,
  fromTranscript,
  HISTORY,
  nestedInput,
  type NestedRequest,
  noteOf,
  plainInput,
  readTranscript,
  resultOf,
  turnMessages,
  type Utterance,
  withExits,
} from "./actors/index.js";
export {
  check,
  checkOptions,
  invalidOption,
  is,
  isRecord,
  jsonSchemaOf,
  jsonSize,
  resolveReference,
  countValues,
  type Rule,
  type Rules,
  tooManyValues,
  VALUE_BYTES,
  within,
} from "./base/index.js";
export { type Cursors, findThreads, type ThreadIndexes, upToSize } from "./contracts/index.js";
export { queuesNamedBy } from "./capacity/index.js";
export {
  AdapterError,
  type AdapterErrorCode,
  type Answer,
  APPROVERS,
  type Attachment,
  awaits,
  checkEnding,
  type Conversation,
  fileNameOf,
  idleTimeoutOf,
  type InputMessage,
  InputReader,
  type PauseSpec,
  type Question,
  type Reply,
  type ReplyEnding,
  sourceOf,
  type Stop,
  watchStream,
  type WorkContext,
  type WorkSpec,
} from "./contracts/index.js";
export { type AnswerFor, ENGINE_OPTIONS, type InputFor } from "./engine/index.js";
export {
  describesType,
  isMachine,
  isRoot,
  leafLogic,
  members,
  type PlainActor,
  setTraits,
  type Traits,
  traitsOf,
  withTraits,
} from "./statechart/index.js";
export type { AskedBy } from "./statechart/index.js";
export {
  type DirectedAttempt,
  type DirectedRun,
  DIRECTOR,
  type Director,
  type Sight,
} from "./thread/index.js";
export { restarts, withChildren } from "./workflow/index.js";
