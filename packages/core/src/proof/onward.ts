import type { Approvals } from "./approvals.js";
import { isCompletion } from "./events.js";
import type { State, Transition } from "./graph.js";
import type { Moves } from "./moves.js";

/** Where a machine can get from the states in `active` before one of `approvals` says yes. */
export function beforeNextYes(
  moves: Moves,
  approvals: Pick<Approvals, "isYes">,
  active: Iterable<State>,
): { entered: Set<State>; completes: (state: State) => boolean } {
  const reached = new Set(active);
  const entered = new Set<State>();
  const completes = ({ type, children }: State): boolean =>
    type === "parallel"
      ? children.every(completes)
      : type === "final" || children.some((child) => child.type === "final" && reached.has(child));

  const open: Transition[] = [...reached].flatMap(({ transitions }) => transitions);
  let completions: Transition[] = [];
  while (open.length > 0) {
    for (let transition; (transition = open.pop());) {
      if (isCompletion(transition) && !completes(transition.source)) completions.push(transition);
      else if (!approvals.isYes(transition)) moves.all.get(transition)?.entered.forEach(enter);
    }
    open.push(...completions.filter(({ source }) => completes(source)));
    completions = completions.filter(({ source }) => !completes(source));
  }
  return { entered, completes };

  function enter(state: State): void {
    entered.add(state);
    if (!reached.has(state)) open.push(...state.transitions);
    reached.add(state);
  }
}
