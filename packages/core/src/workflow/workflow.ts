import type { UserMessage } from "@ag-ui/core";
import type { AnyActorLogic, AnyStateMachine, ContextFrom } from "xstate";
import type { RunInfo } from "../actors/leaf.js";
import type { ThreadStatus } from "../store/store.js";
import { WaystateError } from "../errors/waystate-error.js";
import type { Schema } from "../schema/schema.js";
import { isMachine } from "../statechart/internals.js";
import { traitsOf } from "../statechart/traits.js";

/** What starts a machine. */
export interface Start extends RunInfo {
  /** The text of `message`, or empty. */
  text: string;
  /** Absent when `forwardedProps.input` alone starts the thread. */
  message: UserMessage | undefined;
  /** `forwardedProps.input`, as the client sent it. */
  input: unknown;
}

/** The options of {@link workflow}. */
export interface WorkflowOptions<Context> {
  /** Its route, and part of each thread's key. Default: the machine's id. */
  name?: string;
  /** Default: the machine's description. */
  description?: string;
  /**
   * The machine's input: a schema for `forwardedProps.input`, or a function of what starts the thread.
   * Default: `forwardedProps.input` unchecked if there is one, and else `{ text, message }`.
   */
  input?: Schema<unknown, unknown> | ((start: Start) => unknown);
  /** The part of context that clients may see. Default: nothing. */
  state?: (context: Context) => object;
  /** What a message does to a finished machine. Default: `"restart"` for agents, else `"stay"`. */
  onFinished?: "stay" | "restart";
  /** The reply to a message that nothing accepts. */
  fallbackReply?: string | ((args: { text: string; status: ThreadStatus; interrupted: boolean }) => string);
  /** Whether a run closes with a `MESSAGES_SNAPSHOT`. Default `true`. */
  emitMessagesSnapshot?: boolean;
}

/** A machine that is ready to be served. */
export interface Workflow {
  readonly name: string;
  readonly description: string | undefined;
  readonly machine: AnyStateMachine;
  /** Whether the machine is one of Waystate's own, such as an agent. */
  readonly builtIn: boolean;
  readonly options: WorkflowOptions<Record<string, unknown>>;
}

const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_. -]{0,127}$/u;

/** Makes a machine, or an agent on its own, into something that an engine can serve. */
export function workflow<Machine extends AnyStateMachine>(
  machine: Machine,
  options?: WorkflowOptions<ContextFrom<Machine>>,
): Workflow;
export function workflow(agent: AnyActorLogic, options?: WorkflowOptions<Record<string, unknown>>): Workflow;
export function workflow(
  machine: AnyActorLogic,
  options: WorkflowOptions<Record<string, unknown>> = {},
): Workflow {
  if (!isMachine(machine)) {
    throw new WaystateError(
      "INVALID_WORKFLOW",
      "workflow() takes a machine or an agent. Invoke other actors from a machine.",
    );
  }
  const name = options.name ?? machine.config.id;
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
  return { name, description, machine, builtIn: traitsOf(machine).format !== undefined, options };
}
