import { approvalsNeeded, NEEDS_APPROVAL } from "../contracts/index.js";
import { type Analysis, contains, isCompletion, isRecurring, lineage, type State } from "../proof/index.js";
import type { Finding } from "./finding.js";

/** The outermost states that nothing leads to. */
export function unreachableStates({ graph, proof, nameOf }: Analysis): Finding[] {
  return graph.states
    .filter((state) => !proof.reaches(state) && state.parent && proof.reaches(state.parent))
    .map((state) => ({
      code: "unreachable-state",
      severity: "warning",
      state: nameOf(state),
      message: `Nothing leads to "${nameOf(state)}". Add a transition to it, or remove it.`,
    }));
}

/** The states in which a thread would stay for ever, unfinished and with nothing to do. */
export function deadEnds({ graph, moves, proof, nameOf }: Analysis): Finding[] {
  function hasFuture(state: State): boolean {
    const { type, parent } = state;
    // A final state ends the machine, or a region that waits for the others.
    if (type === "final" && (!parent?.parent || [parent.type, parent.parent.type].includes("parallel")))
      return true;
    // A whole region, such as one that hosts a listener, has nowhere to go unless the others wait for it.
    if (parent?.type === "parallel" && !parent.transitions.some(isCompletion)) return true;
    if (state.transitions.some(isRecurring)) return true;
    const exits = lineage(state).flatMap(({ transitions }) =>
      transitions.filter(({ targets }) => targets.length > 0),
    );
    if (exits.some((each) => !isCompletion(each) || (type === "final" && each.source === parent)))
      return true;
    return graph.transitions.some(
      (each) => !contains(each.source, state) && proof.reaches(each.source) && moves.leaves(each, state),
    );
  }

  return graph.states
    .filter((state) => state.children.length === 0 && proof.reaches(state) && !hasFuture(state))
    .map((state) => ({
      code: "dead-end",
      severity: "warning",
      state: nameOf(state),
      message:
        state.type === "final" && state.parent
          ? `"${nameOf(state)}" ends only "${nameOf(state.parent)}", which has no way out. Give that an onDone.`
          : `"${nameOf(state)}" has no way out, and is not final. Add a transition, or type: "final".`,
    }));
}

/** A tag that is nearly right protects nothing, and nothing else would show it. */
export function misspeltTags({ graph, nameOf }: Analysis): Finding[] {
  const nearMiss = (tag: string): boolean =>
    approvalsNeeded([tag]).length === 0 && /^(needs?|requires?)[\W_]*app?rov(al|e)s?($|\W)/i.test(tag.trim());
  return graph.states.flatMap((state) =>
    state.tags.filter(nearMiss).map((tag) => ({
      code: "misspelt-tag",
      severity: "warning",
      state: nameOf(state),
      message: `"${nameOf(state)}" has the tag "${tag}", which is not checked. Write "${NEEDS_APPROVAL}".`,
    })),
  );
}
