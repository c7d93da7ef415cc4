import { checkOptions, is, type Rules } from "@waystate/core/extend";
import { REVIEW_RULES, type ReviewOptions } from "./review.js";

/** The options that every pattern has. */
export interface PatternOptions {
  /** The machine's id, and the workflow's name when it is served. */
  name: string;
  /** For the list of workflows, and for a model that may call it or hand over to it. Default: none. */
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

const PATTERN: Rules<PatternOptions> = {
  name: is.string,
  description: is.string,
  show: is.either(is.string, is.strings),
  review: is.either(
    is.strings,
    is.options<ReviewOptions>({ after: is.required(is.strings), message: is.function, ...REVIEW_RULES }),
  ),
  declinedReply: is.string,
};

/** The rules for the options that a pattern has beside those of every pattern. */
export type OwnRules<Options> = Rules<Omit<Options, keyof PatternOptions>>;

export function checkPattern<Options extends PatternOptions>(options: Options, own: OwnRules<Options>): void {
  checkOptions(options.name ? `the pattern "${options.name}"` : "a pattern", options, { ...PATTERN, ...own });
}
