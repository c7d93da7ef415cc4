import { type Draft, Immer } from "immer";
import {
  type ActionFunction,
  assign,
  type AssignArgs,
  type EventObject,
  type MachineContext,
  type ParameterizedObject,
  type ProvidedActor,
} from "xstate";

// A recipe may put in objects that the application still owns. The engine freezes a copy of them.
const immer = new Immer({ autoFreeze: false });

/** The fields that turn `context` into what `recipe` makes of it, when merged as `assign` does. */
export function applyRecipe<Context extends object>(
  context: Context,
  recipe: (draft: Draft<Context>) => void,
): Context {
  const next = immer.produce(context, (draft) => {
    recipe(draft);
  });
  const deleted = Object.keys(context).filter((key) => !Object.hasOwn(next, key));
  return deleted.length === 0
    ? next
    : { ...Object.fromEntries(deleted.map((key) => [key, undefined])), ...next };
}

/**
 * An action that changes context, written as an immer recipe: change the draft in place. What the
 * recipe returns is ignored.
 *
 * @example update((draft, { event }) => { draft.notes.push(event.output); })
 */
export function update<
  Context extends MachineContext,
  ExpressionEvent extends EventObject,
  Params extends ParameterizedObject["params"] | undefined,
  Event extends EventObject,
  Actor extends ProvidedActor,
>(
  recipe: (
    draft: Draft<Context>,
    args: AssignArgs<Context, ExpressionEvent, Event, Actor>,
    params: Params,
  ) => unknown,
): ActionFunction<Context, ExpressionEvent, Event, Params, Actor, never, never, never, never> {
  return assign<Context, ExpressionEvent, Params, Event, Actor>((args, params) =>
    applyRecipe(args.context, (draft) => recipe(draft, args, params)),
  );
}
