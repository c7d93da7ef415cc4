import type { ActionArgs, ActionFunction, EventObject, MachineContext, ParameterizedObject } from "xstate";
import { report } from "../statechart/index.js";

/** An action that works in any machine, whatever its actors, guards and delays. */
export type Action<
  Context extends MachineContext,
  ExpressionEvent extends EventObject,
  Params extends ParameterizedObject["params"] | undefined,
  Event extends EventObject,
> = ActionFunction<Context, ExpressionEvent, Event, Params, never, never, never, never, never>;

/** An action that adds an assistant message to the conversation, once its transition is committed. */
export function say<
  Context extends MachineContext,
  ExpressionEvent extends EventObject,
  Params extends ParameterizedObject["params"] | undefined,
  Event extends EventObject,
>(
  text: string | ((args: ActionArgs<Context, ExpressionEvent, Event>, params: Params) => string),
): Action<Context, ExpressionEvent, Params, Event> {
  return function say(args, params) {
    report(args.self, { type: "say", text: typeof text === "string" ? text : text(args, params) });
  };
}
