// What a model, a store and a building block each promise the engine, and the one builder of model requests.

export { ANY_APPROVAL, approvalsNeeded, NEEDS_APPROVAL } from "./block/approval-tags.js";
export { APPROVERS, type Approvers, checkApprovers, isOwner, type People } from "./block/approvers.js";
export {
  admitsRequester,
  arePeers,
  asksOthers,
  audienceOf,
  audiencesFor,
  awaits,
  type Ballot,
  hasRules,
  hasSeat,
  isMet,
  isSpokenFor,
  mayAnswer,
  tally,
  underRules,
  withDeputy,
  withEdit,
  withVote,
} from "./block/ballot.js";
export { checkEscalation, DURATION, FOLLOW_UP, followedUp, type FollowUp } from "./block/follow-up.js";
export { type Edit, type Vote, voteOf } from "./block/vote.js";
export { adviceOn } from "./model/advice.js";
export { CONFIRMATION, type Confirmation, type ConfirmationArgs } from "./block/confirmation.js";
export type { Conversation, OpenCall, Reply, ReplyFailure, ReplyOptions } from "./block/conversation.js";
export { checkPolicy, EFFECT_POLICY, type EffectPolicy, isIdempotent } from "./block/effect-policy.js";
export {
  type AttachmentData,
  attachmentHash,
  dataIn,
  dataOf,
  LARGE_ATTACHMENT,
  sizeApart,
  swapData,
  swapParts,
} from "./block/attachment-data.js";
export type { Author, Entry } from "./block/entry.js";
export {
  assertOwnEventType,
  type EffectOrphanedEvent,
  isReservedEventType,
  textOf,
  type UserMessageEvent,
  userMessageEvent,
  type UserStateEvent,
  type WaystateEvent,
} from "./block/events.js";
export type {
  Answer,
  ChildSpec,
  LeafSpec,
  Outcome,
  PauseSpec,
  Question,
  Reading,
  Reconciled,
  RunInfo,
  Terms,
  WorkContext,
  WorkSpec,
} from "./block/leaf.js";
export { predictedFields, type Prediction, type Predictions } from "./block/prediction.js";
export type { Report, ToolContent } from "./block/report.js";
export type { InputOption, Start } from "./block/start.js";
export { AdapterError, type AdapterErrorCode } from "./model/adapter/adapter-error.js";
export { sourceOf } from "./model/adapter/attachment-source.js";
export { type InputMessage, InputReader } from "./model/adapter/input-reader.js";
export { checkEnding, type ReplyEnding, type Stop } from "./model/adapter/reply-ending.js";
export { idleTimeoutOf, watchStream } from "./model/adapter/watch-stream.js";
export { diagnose, type ProviderError } from "./model/diagnose.js";
export { failureOf, markOf, modelFailure, type ModelFailure } from "./model/failure.js";
export { choicesOf, fallback, isContent, isModel } from "./model/fallback.js";
export {
  type Annotation,
  type HostedCall,
  type HostedResult,
  type Model,
  type ModelChunk,
  modelLabel,
  type ModelMessage,
  type ModelRequest,
  type ModelTool,
} from "./model/model.js";
export { MAX_REQUEST_ATTACHMENT_BYTES, NO_ROOM_NOTICE, withinRoom } from "./model/request/attachment-room.js";
export type { BuiltRequest } from "./model/request/build-request.js";
export { historyNotice, type RequestSetting } from "./model/request/fit.js";
export { callIdFrom, FILLERS } from "./model/request/legal-messages.js";
export { legalSchema } from "./model/request/legal-schema.js";
export { Negotiation } from "./model/request/negotiation.js";
export { type Learnt, Notebook, rewound } from "./model/request/notebook.js";
export { type Attachment, fileNameOf } from "./model/request/parts.js";
export { followedBy, type Prompt } from "./model/request/prompt.js";
export { afterThinking, ThinkingTags } from "./model/thinking-tags.js";
export { Alarm, type NextSleeper, type Sleeper } from "./store/alarm.js";
export { type Claim, claimDigest, type ClaimKey, claimName } from "./store/claim.js";
export type { ClaimDump, StoreDump, ThreadContents, ThreadDump } from "./store/dump.js";
export { type Cursors, findThreads, type ThreadIndexes } from "./store/find-threads.js";
export type { Appearance, Listing, Relisting, TermRange, ThreadFilter } from "./store/listing.js";
export { memoryStore } from "./store/memory-store.js";
export type { QueueLimits, Replicas } from "./store/replicas.js";
export {
  type AddressedInterrupt,
  type AttachmentRecord,
  type Change,
  type Commit,
  type Fence,
  type InboxQuery,
  type InterruptRecord,
  type InterruptRow,
  type LogRow,
  type MessageRange,
  type MessageRecord,
  type PageQuery,
  type ReadAhead,
  type Store,
  STORE_CONTRACT,
  type StoredThread,
  type StoreHost,
  THREAD_STATUSES,
  type ThreadCounts,
  type ThreadQuery,
  type ThreadRow,
  type ThreadStatus,
} from "./store/store.js";
export { type ThreadKey, threadName } from "./store/thread-key.js";
export { upToSize } from "./store/up-to-size.js";
