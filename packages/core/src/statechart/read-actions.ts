import type { AnyActorLogic, AnyStateMachine, AnyStateNode } from "xstate";

/** What a machine's actions do that shows without calling them. */
export interface ActionFacts {
  /** The types of the literal events that it raises, or sends to any actor. */
  sends: string[];
  /** The types of those that it raises with no delay, and so takes before it settles. */
  raises: string[];
  /** Whether a function decides what it raises. */
  raisesAny: boolean;
  spawns: Spawn[];
}

export interface Spawn {
  id: string | undefined;
  /** Its name in `setup({ actors })`, or else its id. */
  name: string;
  logic: AnyActorLogic | undefined;
  /** The id of the state whose `entry` spawns it. */
  onEntryTo: string | undefined;
}

/** XState's own actions are functions that carry their arguments as properties. */
interface BuiltInAction {
  type?: string;
  event?: { type?: string };
  delay?: unknown;
  id?: unknown;
  src?: string | AnyActorLogic;
}

export function readActions(machine: AnyStateMachine): ActionFacts {
  const named: Record<string, unknown> = machine.implementations.actions;
  const delays: Record<string, unknown> = machine.implementations.delays;
  const actors = machine.implementations.actors as Record<string, AnyActorLogic | undefined>;
  const facts: ActionFacts = { sends: [], raises: [], raisesAny: false, spawns: [] };

  for (const { action, onEntryTo } of actionsUnder(machine.root)) {
    const name = typeof action === "string" ? action : (action as BuiltInAction | undefined)?.type;
    const resolved = typeof action === "function" ? action : named[name ?? ""];
    const { type, event, delay, id, src } = (resolved ?? {}) as BuiltInAction;

    if (type === "xstate.enqueueActions") facts.raisesAny = true;
    if (type === "xstate.spawnChild") {
      const literal = typeof id === "string" ? id : undefined;
      const source =
        typeof src === "string"
          ? { name: src, logic: actors[src] }
          : { name: literal ?? "spawned", logic: src };
      facts.spawns.push({ id: literal, ...source, onEntryTo });
    }
    if (type !== "xstate.raise" && type !== "xstate.sendTo") continue;
    if (event?.type !== undefined) facts.sends.push(event.type);
    // A delay that turns out not to be a number is no delay.
    if (type === "xstate.sendTo" || typeof (typeof delay === "string" ? delays[delay] : delay) === "number")
      continue;
    if (event?.type === undefined) facts.raisesAny = true;
    else facts.raises.push(event.type);
  }
  return facts;
}

function actionsUnder(node: AnyStateNode): { action: unknown; onEntryTo?: string }[] {
  const transitions = [node.initial, ...[...node.transitions.values()].flat(), ...(node.always ?? [])];
  const others = [...node.exit, ...transitions.flatMap(({ actions }): readonly unknown[] => actions)];
  return [
    ...node.entry.map((action) => ({ action, onEntryTo: node.id })),
    ...others.map((action) => ({ action })),
    ...Object.values(node.states).flatMap(actionsUnder),
  ];
}
