import type { Identity } from "../engine/identity.js";
import type { ErrorCode } from "../errors/waystate-error.js";
import type { Json } from "../json/json.js";
import type { JsonSchema } from "../model/model.js";
import type { Conversation } from "./agent/conversation.js";

// A leaf is an actor that does nothing by itself. The engine finds it in the tree, commits, and only
// then does its work or asks its question. These types are what a building block tells the engine.

export type Outcome = { status: "done"; output: unknown } | { status: "error"; error: unknown };

/** What tasks, tools and dynamic instructions know about the run they are part of. */
export interface RunInfo {
  /** The thread's owner, as stored, whoever's request moved the thread. */
  identity: Identity;
  threadId: string;
  runId: string;
  /** The request's `forwardedProps`. They are never stored, so a run with no client has none. */
  forwardedProps: Record<string, unknown> | undefined;
}

export interface WorkContext {
  run: RunInfo;
  idempotencyKey: string;
  signal: AbortSignal;
  /** How many runs this same invocation has already ended with its failure. */
  failures: number;
  conversation: Conversation;
}

interface LeafSpecBase<Input> {
  /** Stored, so that a thread is never restored into a different kind of block. */
  kind: string;
  /** Why today's definition cannot continue an invocation that was stored with `input`. */
  misfit?(input: Input): string | undefined;
  /** The output that takes the place of the real one when the user moves on with a new message. */
  superseded?(input: Input): unknown;
}

/** A model call, a task or a tool. */
export interface WorkSpec<Input = unknown> extends LeafSpecBase<Input> {
  type: "work";
  /** An effect is flushed to disk before it starts, and a cancel lets it finish. */
  effect: boolean;
  /** The code under which a client sees its failure. */
  failureCode: ErrorCode;
  name?(input: Input): string;
  /** Whether it is safe to run again. */
  repeatable(input: Input): boolean;
  businessKey?(input: Input): string;
  perform(input: Input, context: WorkContext): Promise<unknown>;
  /** The output with which the thread goes on after an unhandled failure. Without it, the thread is held. */
  writeOff?(input: Input): unknown;
}

/** What a person is asked. It is stored, so it does not change while it is open. */
export type Question = {
  reason: "confirmation" | "input_required" | "tool_call";
  message?: string;
  data?: Json;
  toolCallId?: string;
};

export interface Answer {
  status: "resolved" | "cancelled";
  payload?: unknown;
  by: string;
  /** ISO 8601. */
  at: string;
}

/** An approval or a question. */
export interface PauseSpec<Input = unknown> extends LeafSpecBase<Input> {
  type: "pause";
  ask(input: Input): Promise<Question>;
  responseSchema(input: Input): JsonSchema;
  /** The outcome that `answer` gives, or why it is not a valid answer. */
  read(answer: Answer, question: Question, input: Input): Promise<Outcome | { problem: string }>;
}

export type LeafSpec<Input = unknown> = WorkSpec<Input> | PauseSpec<Input>;
