import { diagnose, type ModelFailure, modelFailure } from "@waystate/core";
import type { OpenAI } from "openai";
import { isObject } from "./json.js";

const diagnosing = new WeakSet<OpenAI>();

/**
 * Has a client mark its HTTP errors with their kind. The SDK keeps only a body's `error` member, which vLLM,
 * Mistral and Gemini do not send, and this method is the one place that sees the rest.
 */
export function withDiagnosis(client: OpenAI): OpenAI {
  if (diagnosing.has(client)) return client;
  diagnosing.add(client);
  const makeError = client["makeStatusError"].bind(client);
  client["makeStatusError"] = (status, body, message, headers) => {
    const text = message ?? JSON.stringify(body);
    return modelFailure(makeError(status, body, text, headers), diagnose({ status, text, headers }));
  };
  return client;
}

/** Marks what the SDK threw before any response. A missing key or a failed token provider stays lasting. */
export function markUnanswered(error: unknown, client: OpenAI): unknown {
  // A client of the user's may come from another copy of the SDK.
  const { APIConnectionError } = client.constructor as typeof OpenAI;
  return error instanceof APIConnectionError ? modelFailure(error, { kind: "passing" }) : error;
}

/** Marks what the SDK threw while it read a stream: the provider's own error, or else a body that broke off. */
export function markBrokenStream(error: unknown): unknown {
  if (!isObject(error)) return error;
  return modelFailure(error, error.error ? diagnoseInStream(error.error) : { kind: "passing" });
}

/** The kind of an error inside a stream. Gateways give the status that it would have had as its code. */
export function diagnoseInStream(error: unknown): ModelFailure {
  const { code, status, status_code } = isObject(error) ? error : {};
  return diagnose({
    status: [code, status, status_code].map(Number).find((value) => value >= 400 && value < 600),
    text: JSON.stringify(error),
  });
}
