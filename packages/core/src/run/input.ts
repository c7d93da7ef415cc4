import type { Context, Tool, ToolMessage, UserMessage } from "@ag-ui/core";
import type { Identity, JsonObject } from "../base/index.js";
import type { Answer } from "../contracts/index.js";
import type { AuditEntry, Effect, OutsideEvent, RuledReading, StoredOutcome } from "../thread/index.js";

type Given = { id: string; answer: Answer; message?: ToolMessage };

export type ValidAnswer = Given & { reading: RuledReading; identity: Identity };

/** An answer that has been checked. One that came as a tool result has its `message`, even if it is not valid. */
export type CheckedAnswer = ValidAnswer | (Given & { problem: string; forbidden?: true });

/** What is to become of the step that stopped a thread. */
export interface ReleaseInput {
  type: "release";
  action: "rerun" | "output" | "fail" | "dismiss";
  /** The id of its leaf, if one is at fault. */
  step: string | undefined;
  output?: unknown;
  /** Whether an effect that is not idempotent may run again. */
  mayRepeat: boolean;
  audit: AuditEntry;
}

/** How an effect has ended, from a run that lost its thread before it could store that. */
export interface LateOutcome {
  type: "outcome";
  /** The id of its leaf. */
  id: string;
  effect: Effect;
  attempts: number;
  /** Whether an earlier attempt may have had its effect. */
  uncertain: boolean;
  /** It is `absent` if the run recorded its start, and never made it. */
  outcome: StoredOutcome | { status: "absent" };
  isRefusal: boolean;
}

/** An approver lets somebody else answer in their place. */
export interface DelegateInput {
  type: "delegate";
  /** That of the interrupt. */
  id: string;
  identity: Identity;
  to: string;
}

/** How a child thread has ended. */
export interface ChildInput {
  type: "child";
  threadId: string;
  outcome: StoredOutcome;
}

/** Everything that can move a thread from outside. It has been checked, so taking it cannot be refused. */
export type Input =
  | { type: "state"; state: JsonObject }
  | { type: "answer"; answer: CheckedAnswer }
  | DelegateInput
  | ChildInput
  | { type: "event"; event: OutsideEvent }
  | { type: "message"; message: UserMessage }
  /** Sets waiting work going, as a resent answer does. */
  | { type: "continue" }
  /** These two are only in the delivery that starts a run. */
  | ReleaseInput
  | LateOutcome
  /** One that is `ifReply` is refused by a run that is at work on a case. */
  | { type: "cancel"; ifReply?: boolean }
  /** Has the run commit, which shows a store that took this engine for dead that it is not. */
  | { type: "claim" };

/** Inputs that one commit takes in together, in this order. With none, it only has a run start or a client join. */
export interface Delivery {
  inputs: Input[];
  receipts?: string[];
  /** Present when a client sent it. */
  client?: Client;
  /** How many processes have started this same run, and ended before its first commit. */
  falseStarts?: number;
}

/** What a client's request gives to a run that it starts. It is never stored. */
export interface Client {
  runId: string;
  forwardedProps: Record<string, unknown> | undefined;
  context: readonly Context[];
  tools: readonly Tool[];
}

/** `counted` is a yes that needs more, and `closed` an answer that came too late. */
export type AnswerResult = "settled" | "counted" | "invalid" | "closed";
