import type { AssistantMessage, ReasoningMessage, TokenUsage, ToolMessage, UserMessage } from "@ag-ui/core";
import type { JsonSchema } from "../../base/index.js";

/** A language model. Implement it to bring a provider of your own. */
export interface Model {
  /** Labels token usage, for example `"openai"`. */
  readonly provider: string;
  /** Labels token usage, for example `"gpt-5-mini"`. */
  readonly name: string;
  /**
   * Streams one reply. Ending normally says that the reply is whole, so throw when the provider
   * fails, stops early or cuts a tool call short: no call of a failed reply runs. Plain text that
   * reaches the token limit may end normally, with a `notice`. Make one attempt, and say with
   * `modelFailure()` what kind of failure it met: the engine retries, or sends less.
   */
  stream(request: ModelRequest): AsyncIterable<ModelChunk>;
  /** How often a passing failure is tried again within one call. Default 2. */
  readonly retries?: number;
  /** Says that the server calls no tool while it has a response format, so no request has both. Default `false`. */
  readonly outputExcludesTools?: boolean;
  /**
   * Has the provider run one hosted call that a person has approved, and nothing else. It is an effect, so it
   * makes one attempt. A throw leaves its outcome unknown. A model that sends `hosted: "needs-approval"` must have it.
   */
  runHosted?(call: HostedCall): Promise<HostedResult>;
}

/** A call to a tool that the provider runs. */
export interface HostedCall {
  name: string;
  /** JSON text. */
  arguments: string;
  /** The call's `tool-signature`. */
  encryptedValue: string | undefined;
  signal: AbortSignal;
}

/** What a hosted tool gave. With `failed`, `content` says what went wrong. */
export interface HostedResult {
  content: string;
  failed?: boolean;
}

/** The messages that a model is shown. */
export type ModelMessage = UserMessage | AssistantMessage | ToolMessage | ReasoningMessage;

/** A tool, as a model is told about it. */
export interface ModelTool {
  /** Unique in the request, and matches `[A-Za-z_][A-Za-z0-9_-]{0,63}`. */
  name: string;
  description: string;
  /** Always has `type: "object"` and `properties` at its root, and no `$ref` or union there. */
  parameters: JsonSchema;
}

/** Everything a model needs for one reply. */
export interface ModelRequest {
  /** The system prompt. It may be empty. */
  instructions: string;
  /**
   * The conversation, in well-formed Unicode. It starts with a user message, ends with a user message or a
   * tool result, and has no user message straight after a tool result. No message is blank. Every call is
   * followed by its one result, has a JSON object as its arguments, and has a unique id of nine letters and
   * digits. Text attachments have become text. Only reasoning and encrypted values that this same model
   * produced are included, and reasoning comes just before the reply that it led to.
   */
  messages: ModelMessage[];
  /** May be empty. */
  tools: ModelTool[];
  /**
   * With `"required"`, the reply must call a tool. With `"auto"` it must be free not to, even if the model's
   * own settings force a call: they have had their turn.
   */
  toolChoice?: "required" | "auto";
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
 * and comes back on the same reasoning message, reply or tool call in later requests.
 */
export type ModelChunk =
  | { type: "text"; text: string }
  /** Comes back as the `encryptedValue` of the reply. A later one replaces it. */
  | { type: "text-signature"; encryptedValue: string }
  | { type: "reasoning"; text: string }
  /** Closes one reasoning message. Needed only to attach a value, or to start a second message. */
  | { type: "reasoning-end"; encryptedValue?: string }
  /**
   * A `hosted` call is the provider's to run. It has either `"run"`, and its `tool-result` follows in this reply,
   * or it waits for a yes and `runHosted`. Later requests hold it as an ordinary call with its result.
   */
  | { type: "tool-call"; call: number; name: string; hosted?: "run" | "needs-approval" }
  | { type: "tool-arguments"; call: number; text: string }
  | { type: "tool-signature"; call: number; encryptedValue: string }
  | ({ type: "tool-result"; call: number } & HostedResult)
  | { type: "annotation"; annotation: Annotation }
  /** A file that the model has made, in base64. The client gets it, and no model reads it again. */
  | { type: "file"; mimeType: string; data: string }
  /** The provider needs the user to sign in at this `https` address before a hosted tool can work. */
  | { type: "consent"; url: string }
  /** Added to the run's totals, so send it once per reply. */
  | { type: "usage"; usage: Omit<TokenUsage, "provider" | "model"> }
  /** A remark for the client that is not a failure, such as an attachment that was skipped. */
  | { type: "notice"; code: string; message: string };

/** Tells models apart in what is stored. */
export function modelLabel({ provider, name }: Pick<Model, "provider" | "name">): string {
  return `${provider}/${name}`;
}
