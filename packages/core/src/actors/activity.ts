import type { ActionArgs, EventObject, MachineContext, ParameterizedObject } from "xstate";
import { isJsonObject, type JsonObject, toJson } from "../base/index.js";
import { report } from "../statechart/index.js";
import type { Action } from "./say.js";

export function activityContent(content: unknown, type: string): JsonObject {
  const json = toJson(content, `the content of the activity "${type}"`);
  return isJsonObject(json) ? json : { value: json };
}

/**
 * An action that shows an activity, such as a plan or a progress bar, in the conversation. It is stored
 * with the messages, and no model reads it. With an `id`, it replaces the earlier activity of that id.
 */
export function activity<
  Context extends MachineContext,
  ExpressionEvent extends EventObject,
  Params extends ParameterizedObject["params"] | undefined,
  Event extends EventObject,
>(
  type: string,
  content: JsonObject | ((args: ActionArgs<Context, ExpressionEvent, Event>, params: Params) => object),
  { id }: { id?: string } = {},
): Action<Context, ExpressionEvent, Params, Event> {
  return function activity(args, params) {
    const given = typeof content === "function" ? content(args, params) : content;
    report(args.self, { type: "activity", id, activityType: type, content: activityContent(given, type) });
  };
}
