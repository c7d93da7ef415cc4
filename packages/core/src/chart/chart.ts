/** A workflow's statechart as JSON. It holds structure and names: no prompts, context or private actors. */
export interface Chart {
  /** The version of this shape. */
  format: 1;
  /** The workflow's own machine, and then each machine that it may run, at any depth, once. */
  machines: [ChartMachine, ...ChartMachine[]];
}

/** One machine of a {@link Chart}. */
export interface ChartMachine {
  name: string;
  description?: string;
  kind: "agent" | "machine";
  root: ChartState;
  transitions: ChartTransition[];
  /** The actors that it names and no state invokes, so that it can only spawn them. */
  spawns: ChartActor[];
  /** An agent's tools. */
  tools?: { name: string; needsApproval: boolean }[];
}

/** One state of a {@link ChartMachine}, with those nested in it. */
export interface ChartState {
  /** The keys that lead to it, joined by dots, with dots and backslashes escaped. Empty for the root. */
  id: string;
  key: string;
  type: "atomic" | "compound" | "parallel" | "final" | "history";
  description?: string;
  /** The id of the child that a compound state starts in. */
  initial?: string;
  history?: "shallow" | "deep";
  tags: string[];
  invokes: ChartActor[];
  states: ChartState[];
}

/** What a state invokes. `actor` is any other XState logic, such as a promise. */
export type ChartActorKind =
  | "agent"
  | "machine"
  | "thread"
  | "approval"
  | "question"
  | "task"
  | "decision"
  | "model"
  | "actor";

/** An actor that a machine runs. */
export interface ChartActor {
  /** For an invoked machine, its key in `$machine.children`. */
  id: string;
  name: string;
  kind: ChartActorKind;
  /** Set for a task that has `approvedBy`. */
  needsApproval?: true;
  /** For an agent or a machine, the `src` that it has in `$machine.children` and in a transition's `path`. */
  src?: string;
  /** For an agent or a machine, its index in `machines`. */
  machine?: number;
}

/** One transition. Those of one state for one trigger are in the order in which their guards are tried. */
export interface ChartTransition {
  /** A state's id. */
  source: string;
  /** States' ids. Empty when the machine stays where it is. */
  targets: string[];
  /**
   * `done`, `error` and `snapshot` come from an invoked actor, `completed` is the `onDone` of a state,
   * and `default` is where a history state leads before there is any history.
   */
  trigger: "event" | "always" | "after" | "done" | "error" | "snapshot" | "completed" | "default";
  /**
   * For people, such as `approved`, `after 1d` or `user.message [isOpen]`. A guard with no name shows as the
   * transition's `description`, if that is one line of up to 40 characters. A guard that the machine uses with
   * different params shows those that differ, as in `[over(limit: 500)]`.
   */
  label: string;
  event?: string;
  /** Milliseconds, or the name of a delay that is computed. */
  delay?: number | string;
  /** The guard's name, or an empty string if it has none. Absent when there is no guard. */
  guard?: string;
  description?: string;
}
