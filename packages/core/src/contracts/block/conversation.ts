import type { Context, Message, Tool, ToolCall } from "@ag-ui/core";
import type { ModelFailure } from "../model/failure.js";
import type { Model, ModelChunk } from "../model/model.js";
import type { Notebook } from "../model/request/notebook.js";
import type { MessageRange } from "../store/store.js";
import type { Entry } from "./entry.js";
import type { Predictions } from "./prediction.js";

/** A call that has no result yet. A `hosted` one is the provider's to run, once a person has said yes. */
export type OpenCall = ToolCall & { hosted?: true };

/** Why a reply did not come to its end. */
export type ReplyFailure = ModelFailure["kind"] | "stopped";

/** A reply as it streams. It joins the transcript with its model call's outcome, in the same commit. */
export interface Reply {
  /** Throws once the reply is too large, or there is no memory for it. */
  add(chunk: ModelChunk): void;
  /** Says that the model's stream has ended. */
  end(): void;
  /** Says that it has broken off. */
  fail(failure: ReplyFailure): void;
  /** Says that another reply takes the place of this one, which has failed. */
  discard(): void;
  /** How much of it a client has been sent. */
  readonly shown: "reasoning" | "reply" | undefined;
  /** The label of the model that gives it. */
  readonly model: string;
  readonly text: string;
  readonly toolCalls: readonly OpenCall[];
}

export interface ReplyOptions {
  model: Pick<Model, "provider" | "name">;
  /** What joins the conversation: the whole reply, all but its text, or none of it. */
  keep: "all" | "calls" | "nothing";
  /** `false` for a further reply to a call that the budget has counted. Default `true`. */
  counts?: boolean;
  isPrivate?: (tool: string) => boolean;
  predict?: Predictions;
}

/** What a model call may do with its thread. */
export interface Conversation {
  /** The invocation of the agent that is speaking. */
  readonly agent: { id: string; name: string };
  /** What it can read depends on this, besides its name. */
  readonly scope: string;
  readonly notebook: Notebook;
  /** The position that the next message will have. */
  readonly length: number;
  /** What the client has sent for the model to know. */
  readonly context: readonly Context[];
  /** The tools that the client has offered to run. An agent that it cannot see gets none. */
  readonly frontendTools: readonly Tool[];
  /** The messages below this position are too far back for `read`. It is 0 until a read has met that bound. */
  horizon(): number;
  /** The messages that this agent may read. They are frozen, and lack the data of their large attachments. */
  read(range?: Pick<MessageRange, "from" | "last">): Promise<Entry[]>;
  /** The same messages with that data. The caller bounds its size. */
  withAttachments<M extends Message>(messages: M[]): Promise<M[]>;
  /** Notes that this call answers the user's messages before `position`. */
  answers(position: number): void;
  /**
   * Takes what Stop left of this agent's reply out of view, since it is about to be given again. If the agent
   * `readsUser`, a fragment that the user has answered stays.
   */
  withdrawFragment(options: { readsUser: boolean }): Promise<void>;
  /** Tells the client what a model was not sent or has left out. It names no agent, so a private one may too. */
  notice(code: string, message: string): void;
  /** Wait for this before a step that may be large. Returns nothing, unless the thread's tenant has been holding the event loop. */
  turn(): Promise<void> | undefined;
  /** Rejects, and fails the run, if the application's quota allows no call to this model. */
  checkQuota(model: ReplyOptions["model"]): Promise<void>;
  /** Counts as one model call against the run's budget. */
  reply(options: ReplyOptions): Reply;
}
