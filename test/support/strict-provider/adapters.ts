import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { aiSdk } from "@waystate/ai-sdk";
import type { Model } from "@waystate/core";
import { azureOpenAI, openai } from "@waystate/openai";
import type { WireName } from "./exchange.js";
import { API_KEY as apiKey } from "./judge.js";

export interface Adapter {
  name: string;
  wire: WireName;
  /** A model that calls the provider. Some model names bring rules of their own: see each wire's file. */
  model(provider: { url: string }, modelName?: string): Model;
}

export const adapters: Adapter[] = [
  {
    name: "OpenAI Chat",
    wire: "chat",
    model: ({ url }, name = "gpt-5-mini") => openai(name, { baseURL: `${url}/v1`, apiKey }),
  },
  {
    name: "OpenAI Responses",
    wire: "responses",
    model: ({ url }, name = "gpt-5-mini") => openai(name, { api: "responses", baseURL: `${url}/v1`, apiKey }),
  },
  {
    name: "Azure",
    wire: "chat",
    model: ({ url }, name = "gpt-5-mini") =>
      azureOpenAI(name, { endpoint: url, apiKey, apiVersion: "2025-04-01-preview" }),
  },
  {
    name: "Anthropic",
    wire: "anthropic",
    model: ({ url }, name = "claude-sonnet-4-5") =>
      aiSdk(createAnthropic({ baseURL: `${url}/v1`, apiKey })(name)),
  },
  {
    name: "Google",
    wire: "gemini",
    model: ({ url }, name = "gemini-3.5-flash") =>
      aiSdk(createGoogleGenerativeAI({ baseURL: `${url}/v1beta`, apiKey })(name)),
  },
];

/** The adapters again, on the models whose rules differ most from the usual ones. */
export const variants: Adapter[] = [
  ...["gemini-3-pro", "deepseek-reasoner"].map((name) => ({
    name: `OpenAI Chat at ${name}`,
    wire: "chat" as const,
    model: (provider: { url: string }) => adapters[0]!.model(provider, name),
  })),
  {
    name: "Anthropic with thinking",
    wire: "anthropic",
    model: ({ url }) =>
      aiSdk(createAnthropic({ baseURL: `${url}/v1`, apiKey })("claude-sonnet-4-5"), {
        providerOptions: { anthropic: { thinking: { type: "enabled", budgetTokens: 1024 } } },
      }),
  },
  {
    name: "Anthropic with no response format",
    wire: "anthropic",
    model: (provider) => adapters[3]!.model(provider, "claude-sonnet-4-0"),
  },
  {
    name: "Google at Gemini 2",
    wire: "gemini",
    model: (provider) => adapters[4]!.model(provider, "gemini-2.5-flash"),
  },
];
