import type { RunAgentInput } from "@ag-ui/core";
import { RunAgentInputSchema } from "@ag-ui/core/schemas";
import type { core } from "zod";
import {
  checkDepth,
  checkId,
  checkSize,
  describeIssues,
  isRecord,
  type Limits,
  tooLarge,
  WaystateError,
} from "../base/index.js";
import { NO_ID, normaliseRequest } from "./normalise-request.js";

/** A request that has been normalised and validated. */
export interface RunRequest extends Omit<RunAgentInput, "state" | "forwardedProps"> {
  state?: unknown;
  forwardedProps?: Record<string, unknown>;
}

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

function invalid(message: string): WaystateError {
  return new WaystateError("INVALID_REQUEST", message);
}
