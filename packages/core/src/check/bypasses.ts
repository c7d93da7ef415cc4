import type { Analysis } from "./analysis.js";
import { describe } from "./events.js";
import type { Finding } from "./finding.js";
import type { State } from "./graph.js";
import { lineage, subtree } from "./hierarchy.js";
import type { Step } from "./proof.js";
import { isTagged } from "./tag.js";

/** How many states of a path a message names. */
const SHOWN = 8;

export function bypasses(analysis: Analysis): Finding[] {
  return [...analysis.proof.bypasses].map(([state, steps]) => {
    const name = analysis.nameOf(state);
    const path = steps.map(({ to }) => analysis.nameOf(to));
    const last = steps.at(-1)?.transition;
    const shown = path.length > SHOWN ? ["…", ...path.slice(-SHOWN)] : path;
    const way = last ? `${shown.join(" → ")}, by ${describe(last)}` : "it is entered when its machine starts";
    return {
      code: "approval-bypass",
      severity: "error",
      state: name,
      message: `"${name}" can be entered without a fresh yes: ${way}. ${advice(analysis, state, steps)}`,
      path,
    };
  });
}

function advice({ approvals, nameOf, top }: Analysis, state: State, steps: Step[]): string {
  const doubt = steps.map(({ transition }) => transition && approvals.doubtAbout(transition)).find(Boolean);
  if (doubt) return doubt;

  if (
    subtree(state).some((each) => approvals.asks(each)) &&
    steps.every(({ to }) => to === state || !isTagged(to))
  )
    return "The tag belongs on the state that acts after the yes, not on or around the one that asks.";

  const outer = lineage(state.parent).find(isTagged);
  if (outer)
    return `"${nameOf(outer)}" around it has the tag too, and uses up the yes. Tag only one of them.`;

  const before = steps.slice(0, -1).flatMap(({ to }) => lineage(to));
  const user = before.findLast((each) => isTagged(each) || approvals.asks(each));
  if (user && isTagged(user))
    return `"${nameOf(user)}" has used up the yes. Ask again, or tag one parent state that holds all the steps of one yes.`;
  if (user)
    return `Only the onDone of the approval in "${nameOf(user)}" counts, for one entry. A guard or an earlier yes does not stand in for it.`;
  if (!top)
    return "A child machine needs an approval of its own. Or move the tag to the state that invokes it.";
  return "Every way there must come through the onDone of an approval(), and a guard proves nothing. For a case that needs no approval, add a state without the tag.";
}
