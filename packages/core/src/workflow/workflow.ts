import type { AnyActorLogic, AnyStateMachine, InputFrom, StateValue } from "xstate";
import { checkOptions, is, type Rules, type Schema, WaystateError } from "../base/index.js";
import { CONFIRMATION, type Confirmation, type InputOption, type ThreadStatus } from "../contracts/index.js";
import { isMachine, traitsOf, withTraits } from "../statechart/index.js";
import { BUDGET, type Budget } from "./budget.js";
import type {
  CheckedChanges,
  CheckedEvents,
  ContextOf,
  DeclaredEvent,
  DeclaredInput,
  DeclaredName,
  DeclaredServerInput,
  DeclaredState,
  StatesOf,
  StoredValue,
} from "./declared.js";
import type { EditableOption } from "./editable.js";
import type { FieldValue } from "./terms.js";

/** A stored machine, as `migrate` sees it. Keep any fields that are not listed here. */
export interface StoredMachine {
  value: StateValue;
  context: Record<string, unknown>;
  /** The running children, by id. `src` is the name in `setup({ actors })`. */
  children?: Record<string, Partial<StoredMachine> & { src: string }>;
  /** The ids of the active states' invokes that the thread goes on without. */
  stopped?: string[];
}

/** It was stored in any state, and can be put only in one of today's chart. */
interface Migrating<Logic> extends Omit<StoredMachine, "value"> {
  get value(): StoredValue;
  set value(state: StoredValue | StatesOf<Logic>);
}

/** Returns the fields that change, or changes `stored` in place. */
export type Migrate = (stored: StoredMachine, from: number | string) => Partial<StoredMachine> | void;

/** The options of {@link workflow}. */
export interface WorkflowOptions<Context, Input = unknown> {
  /** Its route, and part of each thread's key. Default: the machine's id. */
  name?: string;
  /** Default: the machine's description. */
  description?: string;
  /** Raise it when stored threads need `migrate`. A thread of a later version is refused. Default 1. */
  version?: number | string;
  /** Brings a thread of an earlier version up to this one. It must be pure: it runs on every read until the next commit. */
  migrate?: Migrate;
  /**
   * The machine's input: a schema for `forwardedProps.input`, or a function of what starts the thread.
   * Default: `{ text, message }`, and `forwardedProps.input` is refused, unless only models and schemas would read it.
   */
  input?: InputOption<Input>;
  /** Who may start it, find it and see its chart: anybody with one of these roles. Default: every user. */
  access?: { roles: string[] };
  /** Who may find and read every thread of it in their tenant, as its owner may, and change none. Default: nobody. */
  readers?: { roles: string[] };
  /** What a list of threads calls one. Whoever may list the thread sees it. */
  title?: (context: Context) => string | null | undefined;
  /** The fields by which `threads.list` finds a thread. Whoever may list the thread sees them. */
  index?: (context: Context) => Record<string, FieldValue | null | undefined>;
  /** What a stored thread's context must fit, or an agent's or a pattern's state. It is checked at each restore, and changes nothing. */
  context?: Schema<unknown, unknown>;
  /** The part of context that clients may see. Default: nothing, or all the state of an agent or pattern. */
  state?: (context: Context) => object;
  /** The fields of context that a client may change, with their schemas and defaults. They are published. */
  editable?: EditableOption;
  /** The events that a client may send, by type, each with the schema of its fields. Default: none. */
  events?: Record<string, Schema<unknown, unknown>>;
  /** The state that an agent or a pattern starts with. Its tools change it with `update`. */
  initialState?: Context;
  /** The wording around its approvals, where nothing nearer gives it. */
  confirmation?: Confirmation;
  /**
   * Puts approvals and questions as frontend tool calls, for clients that have no interrupts. The names
   * default to `request_approval` and `request_input`. Default `false`.
   */
  pauseWithTools?: boolean | { approval?: string; input?: string };
  /** With `"client"`, models see the request's messages in place of the stored ones. Default `"server"`. */
  transcript?: "server" | "client";
  /** What one run may spend. It overrides the engine's `budget`. */
  budget?: Budget;
  /** What a message does to a finished machine. Default: `"restart"` for agents and patterns, else `"stay"`. */
  onFinished?: "stay" | "restart";
  /** The reply to a message that nothing accepts: text, or a function. Default: a short English sentence. */
  fallbackReply?: string | ((args: { text: string; status: ThreadStatus; interrupted: boolean }) => string);
  /** Whether a run closes with a `MESSAGES_SNAPSHOT`. Default `true`. */
  emitMessagesSnapshot?: boolean;
}

/** A machine that is ready to be served. It is also actor logic, so another machine can invoke it. */
export interface Workflow {
  readonly name: string;
  readonly description: string | undefined;
  readonly machine: AnyStateMachine;
  /** Whether the machine is one of Waystate's own, such as an agent. */
  readonly builtIn: boolean;
  readonly options: WorkflowOptions<Record<string, unknown>>;
}

/** What `workflow()` returns: the logic, as a `Workflow` whose type remembers what its options declare. */
export type TypedWorkflow<Logic, Declared> = Workflow &
  Logic & {
    /** Only in the types. Read it with `StateOf` and the like. */
    readonly "~workflow"?: Declared & { logic: Logic };
  };
const ROLES = is.options<{ roles: string[] }>({ roles: is.required(is.strings) });

const OPTIONS: Rules<WorkflowOptions<unknown>> = {
  name: is.string,
  description: is.string,
  version: is.either(is.finite(is.nonNegative), is.string),
  migrate: is.function,
  input: is.either(is.object, is.function),
  access: ROLES,
  readers: ROLES,
  title: is.function,
  index: is.function,
  context: is.checkedLater,
  state: is.function,
  editable: is.either(is.object, is.function),
  events: is.object,
  initialState: is.object,
  confirmation: CONFIRMATION,
  pauseWithTools: is.either(
    is.boolean,
    is.options<Extract<WorkflowOptions<unknown>["pauseWithTools"], object>>({
      approval: is.string,
      input: is.string,
    }),
  ),
  transcript: is.oneOf("server", "client"),
  budget: BUDGET,
  onFinished: is.oneOf("stay", "restart"),
  fallbackReply: is.either(is.string, is.function),
  emitMessagesSnapshot: is.boolean,
};

const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_. -]{0,127}$/u;

type Inferred = "name" | "input" | "state" | "index" | "editable" | "events" | "initialState" | "migrate";

/** The options that `workflow()` infers types from keep only their comments here. */
type Uninferred<Options> = { [Name in keyof Options]: Name extends Inferred ? unknown : Options[Name] };

/** Makes a machine, an agent or a pattern into something that an engine can serve. */
export function workflow<
  Logic extends AnyActorLogic,
  Initial extends object = never,
  Annotated = Record<string, unknown>,
  const Name extends string = never,
  Input extends InputOption<InputFrom<Logic>> = never,
  Selected extends object = never,
  Editable extends EditableOption = never,
  Events extends Record<string, Schema<unknown, unknown>> = Record<never, never>,
  Fields extends Record<string, FieldValue | null | undefined> = Record<never, never>,
  const Changes extends Partial<StoredMachine> | void = void,
>(
  logic: Logic,
  options?: Uninferred<WorkflowOptions<ContextOf<Logic, Initial, Annotated>>> & {
    name?: Name;
    input?: Input | InputOption<InputFrom<Logic>>;
    state?: (context: ContextOf<Logic, Initial, Annotated>) => Selected;
    index?: (context: ContextOf<Logic, Initial, Annotated>) => Fields;
    editable?: Editable;
    events?: CheckedEvents<Logic, Events>;
    initialState?: Initial;
    migrate?: (stored: Migrating<Logic>, from: number | string) => CheckedChanges<Logic, Changes>;
  },
): TypedWorkflow<
  Logic,
  {
    name: DeclaredName<Logic, Name>;
    state: DeclaredState<Logic, Initial, Selected, Editable>;
    input: DeclaredInput<Logic, Input>;
    serverInput: DeclaredServerInput<Logic, Input>;
    fields: Fields;
    event: DeclaredEvent<Events>;
  }
>;
export function workflow(machine: AnyActorLogic, given: object = {}): Workflow {
  const options: Workflow["options"] = given;
  if (!isMachine(machine)) {
    throw new WaystateError(
      "INVALID_WORKFLOW",
      "workflow() takes a machine or an agent. Invoke other actors from a machine.",
    );
  }
  const name = options.name ?? machine.config.id;
  checkOptions(name ? `the workflow "${name}"` : "a workflow", options, OPTIONS);
  if (name === undefined) {
    throw new WaystateError(
      "INVALID_WORKFLOW",
      "A workflow needs a name. Give the machine an id, or pass { name }.",
    );
  }
  if (!NAME.test(name)) {
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `${JSON.stringify(name)} cannot be part of a URL. Pass a { name } of up to 128 letters, digits, spaces, "_", "-" and ".".`,
    );
  }
  const description = options.description ?? machine.config.description;
  const fields: Workflow = {
    name,
    description,
    machine,
    builtIn: traitsOf(machine).format !== undefined,
    options,
  };
  const input = fields.builtIn ? undefined : options.input;
  return Object.assign(withTraits(machine, { name, description, input }), fields);
}

/** Whether a message starts its machine again once that has finished. */
export function restarts({ options, builtIn }: Workflow): boolean {
  return (options.onFinished ?? (builtIn ? "restart" : "stay")) === "restart";
}
