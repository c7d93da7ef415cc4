import { type ActorNode, isMachine } from "../statechart/index.js";
import { analyse } from "./analysis.js";
import { isTagged } from "./tag.js";

/** Whether a running tree is in a tagged state, or could enter one on a yes that it has had already. */
export function restsOnYes(root: ActorNode): boolean {
  const { logic } = root.actor;
  const analyses = isMachine(logic) ? analyse(logic) : undefined;
  if (![...(analyses?.values() ?? [])].some(({ graph }) => graph.states.some(isTagged))) return false;

  function rests(node: ActorNode): boolean {
    const analysis = analyses?.get(node.actor.logic);
    if (!analysis || node.status !== "active") return false;
    const names = new Set(["", ...node.activeStates.map(({ path }) => path)]);
    const onward = analysis.proofFrom(new Set(analysis.graph.states.filter(({ name }) => names.has(name))));
    // Its parent takes its end for a yes.
    const handsOn = !analysis.top && !analysis.builtIn && analysis.proof.endsWithYes && onward.endsEmpty;
    return onward.bypasses.size > 0 || handsOn || node.children.some(rests);
  }
  return rests(root);
}
