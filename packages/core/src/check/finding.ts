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
  /** For a bypass that was found: the states on the way, from the start to `state`. */
  path?: string[];
  /** For a bypass that was found: what takes a thread along `path`. */
  steps?: BypassStep[];
}

/** One thing that happens to a thread on its way around an approval. */
export interface BypassStep {
  /** An approval gets a `yes` or a `no`. Any other actor is `done`, or has an `error`. */
  type: "start" | "yes" | "no" | "done" | "error" | "event" | "wait";
  /** The id of that actor, after those of the child machines around it: `"payout/review"`. */
  actor?: string;
  /** The type of the event that is sent. */
  event?: string;
  /** How long the wait is. */
  ms?: number;
  /** What the guards return during this step, where the check cannot know. `state` is the one that has the guard. */
  guards: { name: string; state: string; passes: boolean }[];
  /** The step in plain words. */
  text: string;
}
