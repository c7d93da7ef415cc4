import { AISDKError, InvalidResponseDataError, JSONParseError } from "@ai-sdk/provider";
import { diagnose, modelFailure, type ModelFailure } from "@waystate/core";
import { AiSdkModelError } from "./model-error.js";

/** The fields of `APICallError`. The errors of the AI Gateway have some of them too. */
interface CallError extends Error {
  statusCode?: number;
  responseBody?: string;
  responseHeaders?: Record<string, string>;
  isRetryable?: boolean;
}

/** Marks what a provider package threw, or sent as an `error` part, with its kind. */
export function providerFailure(thrown: unknown, otherwise: ModelFailure = { kind: "lasting" }): Error {
  if (!(thrown instanceof Error)) {
    const text = typeof thrown === "string" ? thrown : JSON.stringify(thrown);
    return new AiSdkModelError(
      "MODEL_REPLY_FAILED",
      `The provider stopped the reply: ${text}`,
      diagnose({ text }),
    );
  }
  // This is the whole conversation, which a logger would otherwise write out with the error.
  if ("requestBodyValues" in thrown)
    Object.defineProperty(thrown, "requestBodyValues", { enumerable: false });
  return modelFailure(thrown, kindOf(thrown) ?? otherwise);
}

function kindOf(error: CallError): ModelFailure | undefined {
  const { statusCode: status, responseBody, responseHeaders: headers, message } = error;
  if (status !== undefined && status >= 400)
    return diagnose({ status, headers, text: responseBody || message });
  // With a good status, it was the body that broke off.
  if (status !== undefined || error.isRetryable) return { kind: "passing" };
  if (JSONParseError.isInstance(error) || InvalidResponseDataError.isInstance(error))
    return { kind: "passing" };
  return AISDKError.isInstance(error) ? diagnose({ text: message }) : undefined;
}
