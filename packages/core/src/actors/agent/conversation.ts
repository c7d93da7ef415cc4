import type { Context, ToolCall } from "@ag-ui/core";
import type { Entry } from "../../engine/transcript.js";
import type { Model, ModelChunk } from "../../model/model.js";
import type { MessageRange } from "../../store/store.js";

/** A reply as it streams. It joins the transcript with its model call's outcome, in the same commit. */
export interface Reply {
  add(chunk: ModelChunk): void;
  /** Says that the model's stream has ended. */
  end(): void;
  readonly text: string;
  readonly toolCalls: readonly ToolCall[];
}

/** What a model call may do with its thread. */
export interface Conversation {
  /** The invocation of the agent that is speaking. */
  readonly agentId: string;
  /** The position that the next message will have. */
  readonly length: number;
  /** What the client has sent for the model to know. */
  readonly context: readonly Context[];
  read(range?: MessageRange): Promise<Entry[]>;
  /** Notes that this call answers the user's messages before `position`. */
  answers(position: number): void;
  /** Without `showText`, the text goes neither to the client nor into the transcript. */
  reply(options: { model: Model; showText: boolean }): Reply;
}
