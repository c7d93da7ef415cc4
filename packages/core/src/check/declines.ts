import {
  type Analyses,
  type Analysis,
  coexist,
  errorOfActor,
  handles,
  isApprovalBlock,
} from "../proof/index.js";
import type { Finding } from "./finding.js";

/** The approvals whose no reaches the top of the workflow. A child's error is first its parent's to handle. */
export function unhandledDeclines(analyses: Analyses): Finding[] {
  const known = new Map<Analysis, string[]>();

  function escaping(analysis: Analysis): string[] {
    if (known.has(analysis)) return known.get(analysis) ?? [];
    known.set(analysis, []);
    const { graph, proof, nameOf } = analysis;
    const states = graph.states.flatMap((state) =>
      (proof.reaches(state) ? state.invokes : []).flatMap(({ id, logic }) => {
        const child = logic && analyses.get(logic);
        const askers = child ? escaping(child) : isApprovalBlock(logic) ? [nameOf(state)] : [];
        const handled = (): boolean =>
          graph.transitions.some((each) => handles(each, errorOfActor(id)) && coexist(each.source, state));
        return askers.length === 0 || handled() ? [] : askers;
      }),
    );
    known.set(analysis, [...new Set(states)]);
    return known.get(analysis) ?? [];
  }

  const invoked = new Set(
    [...analyses.values()].flatMap(({ graph }) =>
      graph.states.flatMap(({ invokes }) => invokes.map(({ logic }) => logic)),
    ),
  );
  // A machine that is never invoked is spawned, so there is no onError to look for.
  const tops = [...analyses].filter(([logic, { top }]) => top || !invoked.has(logic));
  return [...new Set(tops.flatMap(([, analysis]) => escaping(analysis)))].map((state) => ({
    code: "unhandled-decline",
    severity: "warning",
    state,
    message: `The approval in "${state}" has no onError, so a no ends the run with an error. Add one.`,
  }));
}
