/** What {@link checkWorkflow} can find. `docs/check.md` gives the cause and the fix of each. */
export type FindingCode =
  | "approval-bypass"
  | "dead-end"
  | "misspelt-tag"
  | "plain-promise"
  | "unhandled-decline"
  | "unreachable-state";

/** One fault in a workflow. */
export interface Finding {
  code: FindingCode;
  /** `createEngine` refuses a workflow that has an error. */
  severity: "error" | "warning";
  /** Such as `"checking.fraud"`. In a child machine, its actor's name comes first: `"payout/paying"`. */
  state: string;
  /** What is wrong, and how to fix it. */
  message: string;
  /** For a bypass: the states on the way, from the start of the machine to `state`. */
  path?: string[];
}
