import { is, type Rule } from "../base/index.js";

/** What one run may spend. Past any of these, it ends with `BUDGET_EXCEEDED`. `Infinity` lifts one. */
export interface Budget {
  /** Default 2000. */
  modelCalls?: number;
  /** Input and output together, as the models report them. No call starts past it. Default: no limit. */
  tokens?: number;
  /** Default one hour. */
  timeMs?: number;
  /** Of all the thread's machines, agents included. Default 50,000. */
  transitions?: number;
}

export const BUDGET: Rule = is.options<Budget>({
  modelCalls: is.nonNegative,
  tokens: is.nonNegative,
  timeMs: is.nonNegative,
  transitions: is.nonNegative,
});
