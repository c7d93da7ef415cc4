import type { State, Transition } from "./graph.js";

export const doneOfActor = (id: string): string => `xstate.done.actor.${id}`;
export const errorOfActor = (id: string): string => `xstate.error.actor.${id}`;
export const doneOfState = ({ id }: State): string => `xstate.done.state.${id}`;

/** A handler of this type takes other events too. An id that is `*`, or ends in `.*`, makes an `onDone` one. */
export const isWildcard = (type: string): boolean => type === "*" || type.endsWith(".*");

/** Whether `transition` is a candidate for an event of this type. */
export function handles({ event }: Transition, type: string): boolean {
  return (
    event === type || event === "*" || (event.endsWith(".*") && `${type}.`.startsWith(event.slice(0, -1)))
  );
}

/** Whether it is the `onDone` of its own compound or parallel state. */
export function isCompletion({ event, source }: Pick<Transition, "event" | "source">): boolean {
  return event === doneOfState(source);
}

/** Whether its event can come again and again while the state stays active, as a user's message can. */
export function isRecurring({ event }: Transition): boolean {
  return !/^(xstate\.(done|error|after)\.|$)/.test(event);
}

/** Names a transition as its author wrote it. */
export function describe(transition: Pick<Transition, "event" | "source">): string {
  const { event, source } = transition;
  const owner = source.name ? `"${source.name}"` : "the root";
  if (event === "") return `the "always" of ${owner}`;
  if (event.startsWith("xstate.after.")) return `the "after" of ${owner}`;
  if (isCompletion(transition) || source.invokes.some(({ id }) => event === doneOfActor(id)))
    return `the "onDone" of ${owner}`;
  if (source.invokes.some(({ id }) => event === errorOfActor(id))) return `the "onError" of ${owner}`;
  return `the event "${event}" on ${owner}`;
}
