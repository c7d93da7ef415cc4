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
];
