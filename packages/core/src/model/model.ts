import type { AssistantMessage, ReasoningMessage, TokenUsage, ToolMessage, UserMessage } from "@ag-ui/core";

/** A JSON Schema, as a plain object. */
export type JsonSchema = Record<string, unknown>;

/** A language model. Implement it to bring a provider of your own. */
export interface Model {
  /** Labels token usage, for example `"openai"`. */
  readonly provider: string;
  /** Labels token usage, for example `"gpt-5-mini"`. */
  readonly name: string;
  /**
   * Streams one reply. Ending normally says that the reply is whole, so throw when the provider
   * fails, stops early or cuts a tool call short: no call of a failed reply runs. Plain text that
   * reaches the token limit may end normally, with a `notice`.
   */
  stream(request: ModelRequest): AsyncIterable<ModelChunk>;
}

/** The messages that a model is shown. */
export type ModelMessage = UserMessage | AssistantMessage | ToolMessage | ReasoningMessage;

/** A tool, as a model is told about it. */
export interface ModelTool {
  /** Unique in the request, and matches `[A-Za-z0-9_-]{1,64}`. */
  name: string;
  description: string;
  /** Always describes an object. */
  parameters: JsonSchema;
}

/** Everything a model needs for one reply. */
export interface ModelRequest {
  /** The system prompt. It may be empty. */
  instructions: string;
  /**
   * The conversation. Every tool call is followed by its one result, and call ids are unique. Only
   * reasoning that this same model produced is included, just before the reply that it led to.
   */
  messages: ModelMessage[];
  /** May be empty. */
  tools: ModelTool[];
  /** With `"required"`, the reply must call a tool. */
  toolChoice?: "required";
  /** When set, a reply without tool calls must be JSON text that fits `schema`, which describes an object. */
  output?: { name: string; schema: JsonSchema };
  /** Aborts when the reply is no longer wanted. */
  signal: AbortSignal;
}

/** A source for part of a reply. Further properties are passed on to the client. */
export interface Annotation {
  type: "citation";
  title?: string;
  url?: string;
  file_id?: string;
  /** Offsets count from the start of the reply's whole text. */
  annotated_regions?: { type: "text_span"; start_index: number; end_index: number }[];
  [property: string]: unknown;
}

/**
 * One piece of a streamed reply. `call` tells the reply's tool calls apart: any number that is unique
 * in the reply will do, because the engine mints the ids. An `encryptedValue` is opaque to the engine,
 * and comes back on the same reasoning message or tool call in later requests.
 */
export type ModelChunk =
  | { type: "text"; text: string }
  | { type: "reasoning"; text: string }
  /** Closes one reasoning message. Needed only to attach a value, or to start a second message. */
  | { type: "reasoning-end"; encryptedValue?: string }
  | { type: "tool-call"; call: number; name: string }
  | { type: "tool-arguments"; call: number; text: string }
  | { type: "tool-signature"; call: number; encryptedValue: string }
  | { type: "annotation"; annotation: Annotation }
  /** Added to the run's totals, so send it once per reply. */
  | { type: "usage"; usage: Omit<TokenUsage, "provider" | "model"> }
  /** A remark for the client that is not a failure, such as an attachment that was skipped. */
  | { type: "notice"; code: string; message: string };
