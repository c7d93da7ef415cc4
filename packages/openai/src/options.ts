import { checkOptions, is, type Rule, type Rules } from "@waystate/core/extend";
import type { OpenAI } from "openai";
import { OpenAIModelError } from "./model-error.js";

/** Chat Completions parameters, without those that the agent decides. */
export type ChatParams = Omit<
  OpenAI.Chat.ChatCompletionCreateParamsStreaming,
  "model" | "messages" | "stream" | "tools" | "functions" | "function_call" | "response_format" | "n"
>;

/** Responses API parameters, without those that the agent decides or that keep the conversation elsewhere. */
export type ResponsesParams = Omit<
  OpenAI.Responses.ResponseCreateParamsStreaming,
  | "model"
  | "input"
  | "instructions"
  | "stream"
  | "tools"
  | "text"
  | "background"
  | "conversation"
  | "previous_response_id"
> & { text?: Omit<OpenAI.Responses.ResponseTextConfig, "format"> };

/** A tool that the provider runs within a reply. An MCP call waits for a yes, unless `require_approval` says otherwise. */
export type HostedTool =
  | OpenAI.Responses.WebSearchTool
  | OpenAI.Responses.WebSearchPreviewTool
  | OpenAI.Responses.FileSearchTool
  | OpenAI.Responses.Tool.CodeInterpreter
  | OpenAI.Responses.Tool.ImageGeneration
  | OpenAI.Responses.Tool.Mcp;

interface ChatOptions {
  /** Which API to call. Default: `"chat"`, for Chat Completions. */
  api?: "chat";
  /** Added to every request, for example `{ temperature: 0 }`. Default: none. */
  params?: ChatParams;
  /** Needs `api: "responses"`. */
  hostedTools?: never;
}

interface ResponsesOptions {
  /** Which API to call. Default: `"chat"`, for Chat Completions. */
  api: "responses";
  /** Added to every request, for example `{ reasoning: { summary: "auto" } }`. Default: `{ store: false }`. */
  params?: ResponsesParams;
  /** Offered beside the agent's own tools, for example `[{ type: "web_search" }]`. Default: none. */
  hostedTools?: HostedTool[];
}

/** The options that OpenAI and Azure share. */
export type ModelOptions = (ChatOptions | ResponsesOptions) & {
  /**
   * An SDK client of your own, for headers or a proxy. It replaces the address and credential options, and its
   * `maxRetries` is how often the engine retries.
   */
  client?: OpenAI;
  /**
   * How long the provider may stay silent before the reply fails. Without a `client`, it also limits each
   * attempt's wait for the headers. Default: 300,000 (five minutes).
   */
  idleTimeoutMs?: number;
  /**
   * Passes file handles in messages on to the provider. A user can then name any file that the API key
   * can read, another user's too. Default `false`: they are skipped.
   */
  fileHandles?: boolean;
};

export const MODEL_OPTIONS: Rules<ModelOptions> = {
  api: is.oneOf("chat", "responses"),
  // What these hold is the provider's to judge, and a compatible server has parameters of its own.
  params: is.object,
  hostedTools: is.list,
  client: is.object,
  idleTimeoutMs: is.positive,
  fileHandles: is.boolean,
};

export function checkModelOptions(owner: string, options: ModelOptions, rules: Record<string, Rule>): void {
  checkOptions(owner, options, rules, (message) => new OpenAIModelError("MODEL_MISCONFIGURED", message));
}
