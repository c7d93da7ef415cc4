import type { Model } from "@waystate/core";
import { is, type Rules } from "@waystate/core/extend";
import { AzureOpenAI, OpenAI } from "openai";
import { createModel } from "./create-model.js";
import { OpenAIModelError } from "./model-error.js";
import { checkModelOptions, MODEL_OPTIONS, type ModelOptions } from "./options.js";

/** Options for {@link azureOpenAI}. */
export type AzureOpenAIOptions = ModelOptions & {
  /** The resource's address, such as `https://my-resource.openai.azure.com`. Default: `AZURE_OPENAI_ENDPOINT`. */
  endpoint?: string;
  /** Default: `AZURE_OPENAI_API_KEY`. */
  apiKey?: string;
  /** Gives a Microsoft Entra token for each request, and is used in place of any key. Default: none. */
  tokenProvider?: () => Promise<string>;
  /** Selects a dated API, such as `"2025-04-01-preview"`. Default: `OPENAI_API_VERSION`, or else the v1 API. */
  apiVersion?: string;
};

const OPTIONS: Rules<AzureOpenAIOptions> = {
  ...MODEL_OPTIONS,
  endpoint: is.string,
  apiKey: is.string,
  tokenProvider: is.function,
  apiVersion: is.string,
};

/**
 * A model deployed on Azure OpenAI. The environment is first read when it is asked for a reply.
 *
 * @example
 * azureOpenAI("my-deployment", { endpoint: "https://my-resource.openai.azure.com", tokenProvider });
 */
export function azureOpenAI(deployment: string, options: AzureOpenAIOptions = {}): Model {
  checkModelOptions("azureOpenAI()", options, OPTIONS);
  return createModel(deployment, options, {
    provider: "azure",
    connect: (timeout) => connect(options, timeout),
    isOpenAI: () => true,
  });
}

function connect(options: AzureOpenAIOptions, timeout: number): OpenAI {
  const endpoint = options.endpoint ?? process.env.AZURE_OPENAI_ENDPOINT?.trim();
  if (!endpoint) {
    throw new OpenAIModelError("MODEL_MISCONFIGURED", "Pass endpoint, or set AZURE_OPENAI_ENDPOINT.");
  }
  const credential = options.tokenProvider ?? options.apiKey ?? process.env.AZURE_OPENAI_API_KEY?.trim();
  if (!credential) {
    throw new OpenAIModelError(
      "MODEL_MISCONFIGURED",
      "Pass apiKey or tokenProvider, or set AZURE_OPENAI_API_KEY.",
    );
  }
  const apiVersion = options.apiVersion ?? process.env.OPENAI_API_VERSION?.trim();
  const baseURL = `${endpoint.replace(/(\/openai(\/v1)?)?\/*$/, "")}/openai`;
  // Whatever is left unset, the SDK fills in from the variables that are meant for OpenAI itself.
  const shared = { timeout, organization: null, project: null };

  if (!apiVersion || apiVersion === "v1") {
    return new OpenAI({ ...shared, baseURL: `${baseURL}/v1`, apiKey: credential });
  }
  // The empty key stops the SDK from finding one in the environment, and refusing to have both.
  const auth =
    typeof credential === "string"
      ? { apiKey: credential }
      : { apiKey: "", azureADTokenProvider: credential };
  return new AzureOpenAI({ ...shared, ...auth, baseURL, apiVersion });
}
