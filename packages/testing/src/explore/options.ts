import type { Tool } from "@ag-ui/core";
import type { Identity, Json, Schema, Store, ThreadStatus, Workflow } from "@waystate/core";
import { checkOptions, invalidOption, is, isRecord, type Rules } from "@waystate/core/extend";

/** Where the thread stands after a step. */
export interface Standing {
  status: ThreadStatus;
  /** The paths of its active states, with the states around them. */
  states: string[];
  /** Its machine's context, private fields included. */
  // The options are not generic in the workflow, so that a test needs no cast to read a field.
  // oxlint-disable-next-line typescript/no-explicit-any
  context: any;
  /** The steps that have led here. */
  steps: readonly string[];
}

/** What one run is made on. */
export interface Subject {
  workflow: Workflow;
  /** Called after each step. It fails the run by returning `false`, or by throwing. */
  invariant?: (thread: Standing) => unknown;
  /** Called when the run is over, however it has ended. */
  cleanup?: () => unknown;
}

/** How far a search has come. */
export interface ExploreProgress {
  run: number;
  runs: number;
  /** How many of the `states` some run has entered. */
  visited: number;
  states: number;
  /** It has found a failure, and is looking for a shorter way to it. */
  shrinking: boolean;
}

/** The options of `explore`. */
export interface ExploreOptions {
  /** Builds the workflow, and all that its effects change, anew for each run. */
  setup: () => Subject | PromiseLike<Subject>;
  /** The first message, or what `engine.start` is given. Default: generated, from the `input` schema if there is one. */
  start?: string | { input?: Json; message?: string };
  /** Ids, amounts, messages and whole objects that are worth trying wherever they fit. */
  values?: Json[];
  /** The events that your own code sends, each with the schema of its fields. The workflow's `events` need no entry. */
  events?: Record<string, Schema<unknown, unknown>>;
  /** The tools that the client offers to run. Default: none. */
  frontendTools?: Tool[];
  /** The thread's owner. Default `{ user: "owner" }`, with the roles of the workflow's `access`. */
  identity?: Identity;
  /** Runs no task, tool, `reconcile` or plain actor, and makes up their results. Default `false`. */
  standIns?: boolean;
  /** Default 1. */
  seed?: number;
  /** Default 500. */
  runs?: number;
  /** A run ends after this many steps. Default 100. */
  maxSteps?: number;
  /** How much real time an effect gets to return before it counts as hanging. Default 1000. */
  patienceMs?: number;
  /** Ends the search, which then reports what it has found so far. */
  signal?: AbortSignal;
  /** Called after each run. */
  onProgress?: (progress: ExploreProgress) => void;
}

/** The options of `replay`. It takes those of `explore` too, so that a test can share them. */
export interface ReplayOptions extends ExploreOptions {
  /** The `steps` of a failure. */
  steps: readonly string[];
  /** Keeps the thread here, for the Studio. It must have no thread of the workflow yet. */
  store?: Store;
  /** Default `"explored"`. */
  threadId?: string;
}

type Start = Extract<ExploreOptions["start"], object>;

const EXPLORE: Rules<ExploreOptions> = {
  setup: is.required(is.function),
  start: is.either(is.string, is.options<Start>({ input: is.checkedLater, message: is.string })),
  values: is.list,
  events: is.rule(
    "an object with a schema for each type of event",
    (value) => isRecord(value) && Object.values(value).every((schema) => "~standard" in Object(schema)),
  ),
  frontendTools: is.rule(
    "a list of tools, each with a name and a description",
    (value) =>
      Array.isArray(value) &&
      value.every((tool) => isRecord(tool) && [tool.name, tool.description].every(is.string.accepts)),
  ),
  identity: is.options<Identity>({
    user: is.required(is.string),
    tenant: is.string,
    roles: is.strings,
    privilege: is.oneOf("operator", "all"),
  }),
  standIns: is.boolean,
  seed: is.rule("a whole number", Number.isSafeInteger),
  runs: is.finite(is.count(1)),
  maxSteps: is.finite(is.count(1)),
  patienceMs: is.finite(is.positive),
  signal: is.rule("an AbortSignal", (value) => value instanceof AbortSignal),
  onProgress: is.function,
};

const REPLAY: Rules<ReplayOptions> = {
  ...EXPLORE,
  steps: is.required(is.strings),
  store: is.object,
  threadId: is.string,
};

const SUBJECT: Rules<Subject> = {
  workflow: is.required(
    is.rule("what workflow() returns", (value) => (Object(value) as Partial<Workflow>).builtIn !== undefined),
  ),
  invariant: is.function,
  cleanup: is.function,
};

export function checkExploreOptions(options: ExploreOptions): void {
  checkOptions("explore()", options, EXPLORE, invalidOption);
}

export function checkReplayOptions(options: ReplayOptions): void {
  checkOptions("replay()", options, REPLAY, invalidOption);
}

export async function subjectOf({ setup }: ExploreOptions): Promise<Subject> {
  const subject = await setup();
  if (!isRecord(subject) || "builtIn" in subject)
    throw invalidOption("setup() must return an object, such as { workflow, invariant }.");
  checkOptions("the result of setup()", subject, SUBJECT, invalidOption);
  return subject;
}
