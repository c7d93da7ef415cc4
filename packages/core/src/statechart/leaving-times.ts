import type { AnyStateMachine, AnyStateNode } from "xstate";
import type { ActorNode } from "./actor-node.js";
import { isDelay } from "./delays.js";
import type { InternalActor } from "./internals.js";
import type { Timer } from "./timers.js";

/** Tells for any actor when an `after` may first leave the state that runs it, in its own machine or in one above. */
export function leavingTimes(timers: readonly Timer[]): (node: ActorNode) => number | undefined {
  const byActor = new Map<InternalActor, Map<string, number>>();
  for (const { source, id, dueAt } of timers)
    if (isDelay(id)) byActor.set(source, (byActor.get(source) ?? new Map<string, number>()).set(id, dueAt));

  function timesOf(node: ActorNode): number[] {
    const { parent } = node;
    if (!parent) return [];
    const due = byActor.get(parent.actor);
    if (!due) return timesOf(parent);
    // An actor that was spawned belongs to no state.
    const home = node.invoke?.state ?? (parent.actor.logic as AnyStateMachine).root;
    const own = lineage(home).flatMap((state) =>
      state.after.flatMap(({ eventType, target = [], reenter }) => {
        const leaves = target.some((next) => state !== home || reenter || !lineage(next).includes(home));
        return (leaves ? due.get(eventType) : undefined) ?? [];
      }),
    );
    return [...own, ...timesOf(parent)];
  }
  return (node) => {
    const time = Math.min(...timesOf(node));
    return time < Infinity ? time : undefined;
  };
}

function lineage(state: AnyStateNode): AnyStateNode[] {
  return state.parent ? [state, ...lineage(state.parent)] : [state];
}
