import {
  approval,
  type ApprovalDeclinedError,
  type Approved,
  type Approvers,
  type Block,
  type Schema,
  WaystateError,
} from "@waystate/core";
import { APPROVERS, is, type Rules } from "@waystate/core/extend";
import { paragraphs } from "./briefing.js";
import { textOf } from "./output-text.js";

/** Who reviews, and what they may do. */
export interface ReviewRules {
  /** Default: the thread's owner. */
  approvers?: Approvers;
  /** Whether the reviewer may change what they are shown. Default `true`. */
  editable?: boolean;
}

/** Which participants a person reviews, and how. */
export interface ReviewOptions extends ReviewRules {
  /** The names of the participants. */
  after: readonly string[];
  /** The question, from the participant's name. The default explains the three answers. */
  message?: (participant: string) => string;
}

export const REVIEW_RULES: Rules<ReviewRules> = { approvers: APPROVERS, editable: is.boolean };

export function reviewQuestion(subject: string): string {
  return `Approve ${subject}? To send it back, decline with a comment. To stop, decline without one.`;
}

/** An approval of data, which can be edited only where there is a schema to check the edit. */
export function reviewStep<Data>(
  message: string,
  schema: Schema<unknown, Data> | undefined,
  { approvers, editable = true }: ReviewRules,
): Block<Approved<Data>, unknown> {
  return approval<Data, unknown>({
    message,
    approvers,
    ...(schema && editable && { data: schema, editable }),
  });
}

export function isDeclined(error: unknown): error is ApprovalDeclinedError {
  return WaystateError.is(error, "APPROVAL_DECLINED");
}

/** The comment of a no. A cancel or an expiry sends nothing back, whatever came with it. */
export function feedbackOf(error: unknown): string {
  return (isDeclined(error) && error.reason === "declined" && error.comment?.trim()) || "";
}

/** Tells an author to do `draft` again. Earlier feedback still applies, so it is all repeated. */
export function revisionCue(draft: unknown, feedback: string[]): string {
  if (feedback.length === 0) return "";
  return paragraphs(
    `A reviewer has sent this back:\n${textOf(draft)}`,
    `Do it again in full, following the feedback:\n${feedback.map((line) => `- ${line}`).join("\n")}`,
  );
}
