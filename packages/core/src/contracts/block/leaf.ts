import type { EventObject } from "xstate";
import type { ErrorCode, Identity, Json, JsonObject, JsonSchema, Schema } from "../../base/index.js";
import type { Model } from "../model/model.js";
import type { Approvers } from "./approvers.js";
import type { Ballot } from "./ballot.js";
import type { Confirmation } from "./confirmation.js";
import type { Conversation } from "./conversation.js";
import type { EffectPolicy } from "./effect-policy.js";
import type { FollowUp, Progress } from "./follow-up.js";
import type { Vote } from "./vote.js";

// A leaf is an actor that does nothing by itself. The engine finds it in the tree, commits, and only
// then does its work or asks its question. These types are what a building block tells the engine.

export type Outcome = { status: "done"; output: unknown } | { status: "error"; error: unknown };

/** What tasks, tools and dynamic instructions know about the run they are part of. */
export interface RunInfo {
  /** The thread's owner, whoever's request moved the thread. The roles are as stored, or from `resolveIdentity`. */
  identity: Identity;
  threadId: string;
  runId: string;
  /** The request's `forwardedProps`. They are never stored, so a run with no client has none. */
  forwardedProps: Record<string, unknown> | undefined;
}

export interface WorkContext {
  run: RunInfo;
  /** What errors and logs call this piece of work. */
  name: string;
  idempotencyKey: string;
  /** Node makes a signal when it is first asked for, which costs more than a small step's patch. */
  signal: () => AbortSignal;
  /** What is left of the run's budget of time. */
  timeLeftMs: () => number;
  /** Waits before a model is asked again. Rejects when `signal` aborts. */
  waitForProvider: (ms: number) => Promise<void>;
  maxOutputBytes: number;
  /** How many runs this same invocation has already ended with its failure. */
  failures: number;
  /** Whether a client is there to see what becomes of it. */
  attended: boolean;
  /** Tasks and tools, which are most of all work, never ask for it. */
  conversation: () => Conversation;
  /** From a director: it takes the place of every model that the work would call. */
  model?: Model;
  /** A copy of the published state, without `$machine`. */
  readState: () => JsonObject;
  update: <State>(recipe: (draft: State) => unknown) => Promise<void>;
  /** Shows this invocation's one activity of that type, or changes it. */
  progress: (activityType: string, content: JsonObject) => void;
  notice: (code: string, message: string) => void;
  /** The machine that invoked the leaf. */
  parent: { can(event: EventObject): boolean; mayTake(type: string): boolean };
}

interface LeafSpecBase<Input> {
  /** Stored, so that a thread is never restored into a different kind of block. */
  kind: string;
  /** Why today's definition cannot continue an invocation that was stored with `input`. */
  misfit?(input: Input): string | undefined;
  /** The output that takes the place of the real one when the user moves on with a new message. */
  superseded?(input: Input): unknown;
  /** Fields to write to the shared state, in the same move as `output`. */
  writes?(input: Input, output: unknown): JsonObject | undefined;
  /** An event for the parent, ahead of `output`. If the parent can no longer take it, the leaf runs again. */
  sends?(output: unknown): EventObject;
}

/** What `reconcile` has found out about an effect: its result, or that it has not happened and no longer can. */
export type Reconciled<Output> = { status: "done"; output: Output } | { status: "absent" };

/** What one invocation of an effect needs before it starts. */
export interface Terms {
  /** Its business key. */
  key?: string;
  /** For one that has `approvedBy`: whether a yes to this data allows it. */
  isCoveredBy?(approved: Json | undefined): boolean;
}

/** A model call, a task or a tool. `perform` makes one attempt. */
export interface WorkSpec<Input = unknown> extends LeafSpecBase<Input> {
  type: "work";
  /** Present for an effect, whose start is flushed to disk, and which a cancel lets finish. */
  effect?(input: Input): EffectPolicy & { once?: boolean; reconcile?: unknown };
  /** The queue of all its invocations. An effect's policy may name one too. */
  queue?: string;
  /** The code under which a client sees its failure. */
  failureCode: ErrorCode;
  name?(input: Input): string;
  /** Whether it is safe to run again. */
  repeatable(input: Input): boolean;
  /** The specs of the approvals of which it needs the yes of one. */
  approvedBy?: readonly object[];
  /** What it rejects with is the outcome, and nothing starts. */
  terms?(input: Input, name: string): Promise<Terms> | undefined;
  /** Rejects if it would refuse this input. */
  checkInput?(input: Input, name: string): unknown;
  /** What an output must fit that the work itself has not given, such as an operator's. */
  outputSchema?: Schema<unknown, unknown>;
  /** The part of its input that its default key is made from. Default: all of it. */
  subject?(input: Input): Json;
  perform(input: Input, context: WorkContext): Promise<unknown>;
  /** Called only if its `effect` has a `reconcile`. */
  reconcile?(input: Input, context: WorkContext): Promise<Reconciled<unknown>>;
  /** The output that takes the place of a refusal, where no machine has an `onError` for it. */
  refused?(message: string): unknown;
  /** The output with which the thread goes on after an unhandled failure. Without it, the thread is held. */
  writeOff?(input: Input): unknown;
}

/** What a person is asked. It is stored, so a deploy changes nothing of it but who must answer. */
export type Question = Ballot &
  Progress & {
    /** `confirmation`, `input_required`, `tool_call`, or `frontend_tool` for a call that is no interrupt. */
    reason: string;
    message?: string;
    data?: Json;
    /** The call that is being approved. */
    toolCallId?: string;
    metadata?: JsonObject;
    /** ISO 8601. */
    expiresAt?: string;
    /** When it closes if nobody answers, by its own expiry or by an `after` of its state. */
    deadline?: number;
    /** The call whose result answers this question. */
    callId?: string;
    /** How often an approver has edited the data. Each round is an interrupt with an id of its own. */
    round?: number;
    /** The data as it was before each edit. */
    earlier?: Json[];
    /** Every yes so far, in order. */
    trail?: (Vote & { confidential?: true })[];
  };

export interface Answer {
  status: "resolved" | "cancelled";
  payload?: unknown;
  by: string;
  /** ISO 8601. */
  at: string;
  /** It comes from somebody else, and the thread's owner may not read its comment. */
  confidential?: boolean;
  /** For a frontend call's result: those of `fields` that it may write to the shared state. */
  writable?: (fields: JsonObject) => Promise<JsonObject>;
}

/** What a valid answer does. */
export interface Reading {
  outcome: Outcome;
  /** Said to the user. */
  reply?: string;
  /** Present when the answer approves. It may be one vote of several. */
  yes?: {
    /** The question as it must be put to the other approvers, if the answer changes its data. */
    edit?: Pick<Question, "data" | "message">;
    comment?: string;
    /** Whether the output lists all who have said yes, as `by` and `votes`. */
    listsVoters?: true;
  };
}

/** An approval, a question or a frontend tool call. `wording` is the workflow's. */
export interface PauseSpec<Input = unknown> extends LeafSpecBase<Input> {
  type: "pause";
  /** While it is open, the client may not edit the state. */
  approval?: boolean;
  /** What an approval's data has been parsed by. */
  dataSchema?: object;
  /** The rules that today's definition sets for a yes to this data. An `undefined` one is the thread's owner. */
  rulesFor?(data: Json | undefined, input: Input): (Approvers | undefined)[];
  /** The specs of the approvals with which it may share no approver. */
  distinctFrom?: readonly object[];
  /** Differs when a deploy has changed who must answer, as far as the definition shows. */
  rulesText?: string;
  /** It then fails as an approval that has expired. */
  expiresInMs?: number;
  followUp?: FollowUp;
  ask(input: Input, wording: Confirmation | undefined): Promise<Question>;
  responseSchema(input: Input): JsonSchema;
  /** What `answer` does, or why it is not a valid answer. */
  read(
    answer: Answer,
    question: Question,
    input: Input,
    wording: Confirmation | undefined,
  ): Promise<Reading | { problem: string }>;
}

/** A thread of another workflow, which the engine starts and whose end is the outcome. */
export interface ChildSpec<Input = unknown> extends LeafSpecBase<Input> {
  type: "child";
  /** The name of that workflow. */
  workflow: string;
  /** The workflow that its author gave. An engine runs the one that it serves under that name. */
  definition: object;
  /** Whether its chart, or that of a child of its own, can ask somebody other than the owner. */
  asksOthers: boolean;
}

export type LeafSpec<Input = unknown> = WorkSpec<Input> | PauseSpec<Input> | ChildSpec<Input>;
