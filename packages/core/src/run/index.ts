// Moves one thread: takes its input, does its work, and reports facts.

export { assertRoomForEvent, readEvent } from "./event-offers.js";
export type { Fact, RunEnd, RunObserver, StreamedPart } from "./facts.js";
export type { AnswerResult, CheckedAnswer, Delivery, Input, LateOutcome } from "./input.js";
export { type AnswerServices, readAnswer } from "./read-answer.js";
export { closedNotice, hasOpenApproval, lockedNotice, type InputNotice } from "./notices.js";
export type { Metering, ModelCall } from "./account.js";
export { MAX_RECOVERIES } from "./start-run.js";
export { Run, type RunServices } from "./run.js";
export type { TelemetryOptions } from "./tracing.js";
export type { ResolveIdentity } from "./resolve-owner.js";
export { objectionToDeputy } from "./delegation.js";
export type { ChildInput } from "./input.js";
export { isSameWork } from "./child-outcomes.js";
