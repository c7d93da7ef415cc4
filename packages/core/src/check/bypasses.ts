import { ANY_APPROVAL, approvalsNeeded } from "../contracts/index.js";
import type { Analysis } from "./analysis.js";
import { describe } from "./events.js";
import type { Finding } from "./finding.js";
import type { State } from "./graph.js";
import { lineage, subtree } from "./hierarchy.js";
import type { Step } from "./proof.js";
import { isTagged } from "./tag.js";

/** How many states of a path a message names. */
const SHOWN = 8;

/** The tagged states that can be entered without the yes that they need. */
export function bypasses(analysis: Analysis): Finding[] {
  const needs = ({ tags }: State): string[] => approvalsNeeded(tags);
  const found = new Map<State, Finding>();
  for (const need of new Set(analysis.graph.states.flatMap(needs))) {
    const requires = (state: State): boolean => needs(state).includes(need);
    // A state with the plain tag may take the yes of any approval.
    const spends = (state: State): boolean => requires(state) || needs(state).includes(ANY_APPROVAL);
    const proof =
      need === ANY_APPROVAL
        ? analysis.proof
        : analysis.prove({ gives: ({ setupName }) => setupName === need, requires, spends });
    const asks = analysis.graph.states.some((state) => proof.approvals.asks(state));
    for (const [state, steps] of proof.bypasses) {
      const hint =
        need === ANY_APPROVAL
          ? advice(analysis, state, steps)
          : asks
            ? `Only the onDone of "${need}" counts for its tag, for one entry.`
            : `Its tag names "${need}", and its machine invokes no approval of that name in setup({ actors }).`;
      found.set(state, bypass(analysis, state, steps, hint));
    }
  }
  return [...found.values()];
}

export function bypass({ nameOf }: Analysis, state: State, steps: Step[], hint: string): Finding {
  const path = steps.map(({ to }) => nameOf(to));
  const last = steps.at(-1)?.transition;
  const shown = path.length > SHOWN ? ["…", ...path.slice(-SHOWN)] : path;
  const way = last ? `${shown.join(" → ")}, by ${describe(last)}` : "it is entered when its machine starts";
  return {
    code: "approval-bypass",
    severity: "error",
    state: nameOf(state),
    message: `"${nameOf(state)}" can be entered without a fresh yes: ${way}. ${hint}`,
    path,
  };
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
