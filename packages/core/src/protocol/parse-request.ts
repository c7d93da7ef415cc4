import type { RunAgentInput } from "@ag-ui/core";
import { RunAgentInputSchema } from "@ag-ui/core/schemas";
import { WaystateError } from "../errors/waystate-error.js";
import { isRecord } from "../json/json.js";
import { describeIssues } from "../schema/schema.js";
import { NO_ID, normaliseRequest } from "./normalise-request.js";

/** A request that has been normalised and validated. */
export interface RunRequest extends Omit<RunAgentInput, "state" | "forwardedProps"> {
  state?: unknown;
  forwardedProps?: Record<string, unknown>;
}

const MAX_ID_LENGTH = 256;
const MAX_DEPTH = 100;

/** Throws `INVALID_REQUEST`, naming the field at fault. */
export function parseRequest(body: unknown): RunRequest {
  if (!isRecord(body)) throw invalid("The body must be a JSON object with threadId, runId and messages.");
  if (isDeeperThan(MAX_DEPTH, body)) throw invalid(`The body is nested more than ${MAX_DEPTH} levels deep.`);
  const parsed = RunAgentInputSchema.safeParse(normaliseRequest(body));
  if (!parsed.success) throw invalid(describeIssues(parsed.error.issues, ""));

  const request = parsed.data as RunAgentInput;
  checkId(request.threadId, "threadId");
  checkId(request.runId, "runId");
  request.messages.forEach(({ id }, index) => id === NO_ID || checkId(id, `messages[${index}].id`));
  request.resume?.forEach(({ interruptId }, index) => checkId(interruptId, `resume[${index}].interruptId`));
  const props: unknown = request.forwardedProps;
  return { ...request, forwardedProps: isRecord(props) ? props : undefined };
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
  return levels === 0 || Object.values(value).some((field) => isDeeperThan(levels - 1, field));
}

function invalid(message: string): WaystateError {
  return new WaystateError("INVALID_REQUEST", message);
}
