import type { AnyActorLogic } from "xstate";
import { isMachine, traitsOf } from "../statechart/index.js";

/**
 * Whether `logic` may be handed data that nobody has checked: a model only reads it, and a schema or an `input`
 * option stands before any of the author's code. A pattern may hand its input to any of its participants.
 */
export function takesUncheckedInput(logic: AnyActorLogic): boolean {
  const { agent, input, format, leaf } = traitsOf(logic);
  if (agent ?? input) return true;
  if (isMachine(logic)) {
    const parts = Object.values(logic.implementations.actors as Record<string, AnyActorLogic>);
    return format !== undefined && parts.every(takesUncheckedInput);
  }
  if (leaf?.type === "child") return false;
  if (leaf?.type !== "work" || leaf.kind !== "task") return leaf !== undefined;
  // A task's policy is its options.
  return (leaf.effect?.(undefined) as { input?: unknown } | undefined)?.input !== undefined;
}
