import type { ActionArgs, EventObject, MachineContext, ParameterizedObject } from "xstate";
import { type Json, toJson } from "../base/index.js";
import { report } from "../statechart/index.js";
import type { Action } from "./say.js";

/** An action that sends the client a `CUSTOM` event, once its transition is committed. It is not stored. */
export function custom<
  Context extends MachineContext,
  ExpressionEvent extends EventObject,
  Params extends ParameterizedObject["params"] | undefined,
  Event extends EventObject,
>(
  name: string,
  value: Json | ((args: ActionArgs<Context, ExpressionEvent, Event>, params: Params) => unknown) = {},
): Action<Context, ExpressionEvent, Params, Event> {
  return function custom(args, params) {
    const given = typeof value === "function" ? value(args, params) : value;
    report(args.self, { type: "custom", name, value: toJson(given, `the value of "${name}"`) });
  };
}
