import type { Message, RunAgentInput } from "@ag-ui/core";
import {
  checkBytes,
  checkCarried,
  checkId,
  checkShape,
  checkSize,
  haveMoreValues,
  isRecord,
  type Limits,
  tooLarge,
  WaystateError,
} from "../base/index.js";
import { NO_ID, normaliseRequest } from "./normalise-request.js";
import { validateRequest } from "./validate-request.js";

/** A request that has been normalised and validated. */
export interface RunRequest extends Omit<RunAgentInput, "state" | "forwardedProps"> {
  state?: unknown;
  forwardedProps?: Record<string, unknown>;
  /** About how many bytes it takes. */
  size: number;
}

/** Throws `INVALID_REQUEST`, naming the field at fault, or `BODY_TOO_LARGE`, naming the limit. */
export function parseRequest(body: unknown, limits: Required<Limits>, newId: () => string): RunRequest {
  if (!isRecord(body)) throw invalid("The body must be a JSON object with messages.");
  const size = checkShape(body, limits);
  // A client sends back all that is published, so only its edits count as a value to be checked.
  checkBytes(body.state, limits);
  if (Array.isArray(body.messages) && body.messages.length > limits.maxMessages) {
    throw tooLarge(
      `The request is over the limit of ${limits.maxMessages} messages (maxMessages). Send only the new ones.`,
    );
  }
  const request = validateRequest(normaliseRequest(body, newId));
  checkId(request.threadId, "threadId");
  checkId(request.runId, "runId");
  request.messages.forEach(({ id }, index) => id === NO_ID || checkId(id, `messages[${index}].id`));
  if (haveMoreValues(limits.maxValues, jsonTextsIn(request.messages)))
    throw tooLarge(
      `The arguments and signatures of the request's messages are over the limit of ${limits.maxValues} JSON values (maxValues).`,
    );
  checkCarried(request.tools ?? [], "tools", limits);
  checkCarried(metadataIn(request.messages), "The metadata of messages", limits);
  request.resume?.forEach(({ interruptId, payload }, index) => {
    checkId(interruptId, `resume[${index}].interruptId`);
    checkSize(payload, limits);
  });
  const props: unknown = request.forwardedProps;
  const forwardedProps = isRecord(props) ? props : undefined;
  checkSize(forwardedProps?.event, limits);
  checkSize(forwardedProps?.input, limits);
  if (forwardedProps?.rewindTo !== undefined && forwardedProps.rewindTo !== null)
    checkId(forwardedProps.rewindTo, "forwardedProps.rewindTo");
  return { ...request, forwardedProps, size };
}

/** What may be parsed on its way to a model. */
function jsonTextsIn(messages: Message[]): string[] {
  const texts: string[] = [];
  for (const message of messages) {
    if ("encryptedValue" in message && message.encryptedValue) texts.push(message.encryptedValue);
    if (message.role === "assistant" && message.toolCalls)
      for (const call of message.toolCalls) texts.push(call.function.arguments, call.encryptedValue ?? "");
  }
  return texts;
}

function metadataIn(messages: Message[]): unknown[] {
  const found: unknown[] = [];
  const note = ({ metadata }: { metadata?: unknown }): unknown =>
    metadata !== undefined && found.push(metadata);
  for (const message of messages) {
    note(message);
    if (Array.isArray(message.content)) message.content.forEach(note);
    if (message.role === "assistant") message.toolCalls?.forEach(note);
  }
  return found;
}

function invalid(message: string): WaystateError {
  return new WaystateError("INVALID_REQUEST", message);
}
