import type { AnyActorRef, AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from "xstate";

const nodesOf = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(nodesOf),
];
const idsTo = ({ _parent, id }: AnyActorRef): string[] => (_parent ? [...idsTo(_parent), id] : []);

/**
 * Gives each transition of `root`, and of the machines under it, a unique description and an action that logs it.
 * The result has the log of each machine since its latest start, by the ids that lead to it. It uses XState alone.
 */
export function witness(root: AnyStateMachine) {
  const logs = new Map<string, string[]>();
  const exited = new Map<string, Set<AnyStateNode>>();
  const started = new WeakSet<AnyActorRef>();
  const placeOf = (self: AnyActorRef) => JSON.stringify(idsTo(self));
  let count = 0;

  function watch(machine: AnyStateMachine) {
    // A tool call is a part of its agent, and has no chart.
    if (machine.id === "toolCall") return;
    machine.root.entry.unshift(({ self, event }) => {
      if (event.type !== "xstate.init" || started.has(self)) return;
      started.add(self);
      logs.set(placeOf(self), []);
      exited.set(placeOf(self), new Set());
    });
    for (const node of nodesOf(machine.root)) {
      node.exit.unshift(({ self }) => void exited.get(placeOf(self))!.add(node));
      for (const transition of [...node.transitions.values(), node.always ?? []].flat()) mark(transition);
    }
    // A step that throws leaves the machine where it was.
    const step = machine.transition.bind(machine);
    machine.transition = (snapshot, event, scope) => {
      const log = logs.get(placeOf(scope.self)) ?? [];
      const { length } = log;
      try {
        return step(snapshot, event, scope);
      } catch (error) {
        log.length = length;
        throw error;
      }
    };
    for (const logic of Object.values(machine.implementations.actors))
      if ("root" in logic) watch(logic as AnyStateMachine);
  }

  function mark(transition: AnyTransitionDefinition) {
    const description = `${transition.source.id} ${transition.eventType} #${count++}`;
    const defaults = (transition.target ?? []).filter((state) => state.config.target && !isInitial(state));
    const log = ({ self }) => {
      const unvisited = defaults.filter(({ parent }) => !exited.get(placeOf(self))!.has(parent!));
      logs
        .get(placeOf(self))!
        .push(description, ...unvisited.map(({ path }) => `default of ${path.join(".")}`));
    };
    Object.assign(transition, { description, actions: [log, ...transition.actions] });
  }

  watch(root);
  return logs;
}

/** No action runs on the way through a history state that its parent starts in, so its default is not logged. */
function isInitial(state: AnyStateNode) {
  return state.parent?.initial.target[0] === state;
}
