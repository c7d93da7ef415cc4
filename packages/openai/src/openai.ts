import type { Model } from "@waystate/core";
import { is, type Rules } from "@waystate/core/extend";
import { OpenAI } from "openai";
import { createModel } from "./create-model.js";
import { checkModelOptions, MODEL_OPTIONS, type ModelOptions } from "./options.js";

const OPENAI_ADDRESS = /^https:\/\/([\w-]+\.)*(api\.openai|openai\.azure)\.com(:443)?(\/|$)/i;

/** Options for {@link openai}. */
export type OpenAIOptions = ModelOptions & {
  /** The address of a compatible server. Default: `OPENAI_BASE_URL`, or else OpenAI itself. */
  baseURL?: string;
  /** Not needed with a base URL, where `""` sends no key at all. Default: `OPENAI_API_KEY`. */
  apiKey?: string;
};

const OPTIONS: Rules<OpenAIOptions> = { ...MODEL_OPTIONS, baseURL: is.string, apiKey: is.string };

/**
 * A model on OpenAI or a compatible server. The environment is first read when it is asked for a reply.
 *
 * @example
 * openai("gpt-5-mini");
 * openai("qwen3", { baseURL: "http://localhost:11434/v1" });
 * openai("gpt-5", { api: "responses", hostedTools: [{ type: "web_search" }] });
 */
export function openai(model: string, options: OpenAIOptions = {}): Model {
  checkModelOptions("openai()", options, OPTIONS);
  const address = (): string | undefined =>
    options.client?.baseURL ?? options.baseURL ?? process.env.OPENAI_BASE_URL?.trim();
  return createModel(model, options, {
    provider: "openai",
    isOpenAI: () => OPENAI_ADDRESS.test(address() || "https://api.openai.com"),
    connect(timeout) {
      const baseURL = address();
      const apiKey = options.apiKey ?? process.env.OPENAI_API_KEY?.trim();
      if (apiKey || !baseURL) return new OpenAI({ baseURL, apiKey, timeout });
      // The SDK insists on a key. The null header keeps this one off the wire.
      return new OpenAI({ baseURL, apiKey: "unused", defaultHeaders: { Authorization: null }, timeout });
    },
  });
}
