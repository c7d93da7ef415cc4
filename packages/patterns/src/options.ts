import type { ReviewOptions } from "./review.js";

/** The options that every pattern has. */
export interface PatternOptions {
  /** The machine's id, and the workflow's name when it is served. */
  name: string;
  description?: string;
  /**
   * Whose messages the user sees: everyone's, only the pattern's result, or those of the participants
   * that are named. Approvals and questions always surface. Default `"all"`.
   */
  show?: "all" | "result" | readonly string[];
  /** The participants whose output a person approves, edits or sends back. Default: none. */
  review?: readonly string[] | ReviewOptions;
  /** What a served pattern says when a review stops it. Default "That was not approved, so I have stopped." */
  declinedReply?: string;
}
