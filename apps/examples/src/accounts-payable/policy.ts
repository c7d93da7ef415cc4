const DAY = 86_400_000;

/** The company's rules for approving an invoice. */
export interface Policy {
  /** An invoice of more dollars than this needs two people. */
  threshold: number;
  remindEveryMs: number;
  /** After this long, a controller may answer too. */
  escalateAfterMs: number;
  /** An invoice that has waited this long for a clerk, or for its approval, is declined. */
  deadlineMs: number;
}

export const POLICY: Policy = {
  threshold: 5000,
  remindEveryMs: DAY,
  escalateAfterMs: 3 * DAY,
  deadlineMs: 14 * DAY,
};
