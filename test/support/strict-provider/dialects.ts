import { anthropic } from "./anthropic.js";
import { chat } from "./chat.js";
import type { WireName } from "./exchange.js";
import { gemini } from "./gemini.js";
import { API_KEY } from "./judge.js";
import { responses } from "./responses.js";
import type { Rule, Wire } from "./wire.js";

/** How a wire spells the things that the tests of the provider's rules need. */
export interface Dialect {
  wire: Wire;
  path: string;
  headers: Record<string, string>;
  body: (messages: object[], tools?: object[]) => object;
  user: (text: string) => object;
  picture: (type: string, data: string) => object;
  assistant: (text: string) => object;
  call: (id: string, args?: unknown) => object;
  result: (id: string) => object;
  tool: (name: string, schema: object) => object;
  forced: object;
  /** The rules of other providers that this one does not have. */
  lacks: Rule[];
}

export const dialects: Record<WireName, Dialect> = {
  chat: {
    wire: chat,
    lacks: [],
    path: "/v1/chat/completions",
    headers: { authorization: `Bearer ${API_KEY}` },
    body: (messages, tools) => ({ model: "gpt-5", stream: true, messages, tools }),
    user: (content) => ({ role: "user", content }),
    picture: (type, data) => ({
      role: "user",
      content: [{ type: "image_url", image_url: { url: `data:${type};base64,${data}` } }],
    }),
    assistant: (content) => ({ role: "assistant", content }),
    call: (id, args = {}) => ({
      role: "assistant",
      tool_calls: [{ id, type: "function", function: { name: "find", arguments: JSON.stringify(args) } }],
    }),
    result: (id) => ({ role: "tool", tool_call_id: id, content: "Found" }),
    tool: (name, schema) => ({ type: "function", function: { name, parameters: schema } }),
    forced: { tool_choice: "required" },
  },
  responses: {
    wire: responses,
    lacks: [
      "no-user",
      "first-role",
      "last-role",
      "user-after-tool",
      "arguments",
      "blank",
      "repeated-tool",
      "empty-tools",
    ],
    path: "/openai/responses?api-version=2025-04-01-preview",
    headers: { "api-key": API_KEY },
    body: (input, tools) => ({ model: "gpt-5", stream: true, input, tools }),
    user: (content) => ({ role: "user", content }),
    picture: (type, data) => ({
      role: "user",
      content: [{ type: "input_image", image_url: `data:${type};base64,${data}` }],
    }),
    assistant: (content) => ({ role: "assistant", content }),
    call: (id, args = {}) => ({
      type: "function_call",
      call_id: id,
      name: "find",
      arguments: JSON.stringify(args),
    }),
    result: (id) => ({ type: "function_call_output", call_id: id, output: "Found" }),
    tool: (name, schema) => ({ type: "function", name, parameters: schema }),
    forced: { tool_choice: "required" },
  },
  anthropic: {
    wire: anthropic,
    lacks: ["user-after-tool", "empty-tools", "array-items"],
    path: "/v1/messages",
    headers: { "x-api-key": API_KEY },
    body: (messages, tools) => ({ model: "claude", stream: true, max_tokens: 100, messages, tools }),
    user: (content) => ({ role: "user", content }),
    picture: (type, data) => ({
      role: "user",
      content: [{ type: "image", source: { type: "base64", media_type: type, data } }],
    }),
    assistant: (content) => ({ role: "assistant", content }),
    call: (id, input = {}) => ({
      role: "assistant",
      content: [{ type: "tool_use", id, name: "find", input }],
    }),
    result: (id) => ({ role: "user", content: [{ type: "tool_result", tool_use_id: id, content: "Found" }] }),
    tool: (name, schema) => ({ name, input_schema: schema }),
    forced: { tool_choice: { type: "any" } },
  },
  gemini: {
    wire: gemini,
    lacks: ["user-after-tool", "call-id", "call-name", "repeated-call-id"],
    path: "/v1beta/models/gemini-2.5-flash:streamGenerateContent?alt=sse",
    headers: { "x-goog-api-key": API_KEY },
    body: (contents, tools) => ({ contents, tools: tools && [{ functionDeclarations: tools }] }),
    user: (text) => ({ role: "user", parts: [{ text }] }),
    picture: (mimeType, data) => ({ role: "user", parts: [{ inlineData: { mimeType, data } }] }),
    assistant: (text) => ({ role: "model", parts: [{ text }] }),
    call: (_, args = {}) => ({ role: "model", parts: [{ functionCall: { name: "find", args } }] }),
    result: () => ({
      role: "user",
      parts: [{ functionResponse: { name: "find", response: { found: true } } }],
    }),
    tool: (name, schema) => ({ name, parameters: schema }),
    forced: { toolConfig: { functionCallingConfig: { mode: "ANY" } } },
  },
};
