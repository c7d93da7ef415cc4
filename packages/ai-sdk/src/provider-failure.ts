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

/** The kind of a Bedrock exception in a stream. Version 3 names it only in the raw event. */
const BEDROCK_STATUS: Record<string, number> = {
  validationException: 400,
  throttlingException: 429,
  internalServerException: 503,
  modelStreamErrorException: 503,
  serviceUnavailableException: 503,
};

/** The failure that an `error` part reports. `event` is the raw event that it came in. */
export function streamFailure(reported: unknown, event?: unknown): Error {
  if (reported instanceof Error) return providerFailure(reported);
  const { statusCode, code, message = reported } = Object(reported) as Record<string, unknown>;
  const named = Object.keys(Object(event) as object).map((key) => BEDROCK_STATUS[key]);
  const status = [...named, statusCode, code].map(Number).find((value) => value >= 400 && value < 600);
  const text = JSON.stringify(reported) ?? "";
  return new AiSdkModelError(
    "MODEL_REPLY_FAILED",
    `The provider stopped the reply: ${typeof message === "string" ? message : text}`,
    diagnose({ status, text }),
  );
}

/** Marks what a provider package threw with its kind. */
export function providerFailure(thrown: unknown, otherwise: ModelFailure = { kind: "lasting" }): Error {
  if (!(thrown instanceof Error)) return streamFailure(thrown);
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
