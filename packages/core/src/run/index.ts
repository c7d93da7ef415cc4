// Moves one thread: takes its input, does its work, and reports facts.

export { assertRoomForEvent, readEvent } from "./event-offers.js";
export type { Fact, RunEnd, RunObserver, StreamedPart } from "./facts.js";
export type { AnswerResult, CheckedAnswer, Delivery, Input } from "./input.js";
export { readAnswer } from "./read-answer.js";
export { closedRemark, hasOpenApproval, lockedRemark, type Remark } from "./remarks.js";
export { Run, type RunServices } from "./run.js";
export type { TelemetryOptions } from "./tracing.js";
