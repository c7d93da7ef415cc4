import type { RunAgentInput } from "@ag-ui/core";
import { RunAgentInputSchema } from "@ag-ui/core/schemas";
import type { core } from "zod";
import type { Limits } from "../engine/engine-options.js";
import { WaystateError } from "../errors/waystate-error.js";
import { jsonSize } from "../json/json-size.js";
import { isRecord, type Json } from "../json/json.js";
import { describeIssues } from "../schema/schema.js";
import { NO_ID, normaliseRequest } from "./normalise-request.js";

/** A request that has been normalised and validated. */
export interface RunRequest extends Omit<RunAgentInput, "state" | "forwardedProps"> {
  state?: unknown;
  forwardedProps?: Record<string, unknown>;
}

const MAX_ID_LENGTH = 256;

/** Throws `INVALID_REQUEST`, naming the field at fault, or `BODY_TOO_LARGE`, naming the limit. */
export function parseRequest(body: unknown, limits: Required<Limits>, newId: () => string): RunRequest {
  if (!isRecord(body)) throw invalid("The body must be a JSON object with messages.");
  checkDepth(body, limits);
  checkSize(body.state, limits);
  if (Array.isArray(body.messages) && body.messages.length > limits.maxMessages) {
    throw tooLarge(
      `The request is over the limit of ${limits.maxMessages} messages (maxMessages). Send only the new ones.`,
    );
  }
  const parsed = RunAgentInputSchema.safeParse(normaliseRequest(body, newId));
  if (!parsed.success) throw invalid(describeIssues(parsed.error.issues.flatMap(withinUnion), ""));

  const request = parsed.data as RunAgentInput;
  checkId(request.threadId, "threadId");
  checkId(request.runId, "runId");
  request.messages.forEach(({ id }, index) => id === NO_ID || checkId(id, `messages[${index}].id`));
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
  return { ...request, forwardedProps };
}

/** Content is text or a list of parts. Of a list that is wrong, zod says only that it is neither. */
function withinUnion(issue: core.$ZodIssue): core.$ZodIssue[] {
  if (issue.code !== "invalid_union" || issue.errors.length === 0) return [issue];
  const inner = issue.errors.flat().filter(({ path }) => path.length > 0);
  if (inner.length === 0) return [{ ...issue, message: "expected a string or a list of parts" }];
  return inner.map((each) => ({ ...each, path: [...issue.path, ...each.path] }));
}

/** For a value from outside that may end up in a thread's state. */
export function checkSize(value: unknown, limits: Required<Limits>): void {
  checkDepth(value, limits);
  if (jsonSize(value as Json) > limits.maxStateBytes)
    throw tooLarge(
      `A value in the request is over the limit of ${limits.maxStateBytes} bytes (maxStateBytes).`,
    );
}

function checkDepth(value: unknown, { maxDepth }: Required<Limits>): void {
  if (isDeeperThan(maxDepth, value))
    throw tooLarge(`The body is nested more than ${maxDepth} levels deep (maxDepth).`);
}

/** Ids become database keys, where a NUL is refused and lone surrogates all turn into one character. */
export function checkId(id: unknown, field: string): asserts id is string {
  if (typeof id !== "string" || id.length === 0 || id.length > MAX_ID_LENGTH) {
    throw invalid(`${field}: expected a string of 1 to ${MAX_ID_LENGTH} characters`);
  }
  if (id.includes("\0") || /\p{Surrogate}/u.test(id))
    throw invalid(`${field}: holds a NUL or half of a surrogate pair`);
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (levels === 0) return true;
  if (Array.isArray(value)) return value.some((item) => isDeeperThan(levels - 1, item));
  for (const key in value) if (isDeeperThan(levels - 1, (value as Record<string, unknown>)[key])) return true;
  return false;
}

function invalid(message: string): WaystateError {
  return new WaystateError("INVALID_REQUEST", message);
}

function tooLarge(message: string): WaystateError {
  return new WaystateError("BODY_TOO_LARGE", message);
}
