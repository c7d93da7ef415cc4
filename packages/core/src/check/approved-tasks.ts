import type { Analyses, Analysis } from "./analysis.js";
import { bypass } from "./bypasses.js";
import type { Finding } from "./finding.js";
import type { Invoke, State } from "./graph.js";
import { sideBySide, subtree } from "./hierarchy.js";
import { initialMove } from "./move.js";
import { beforeNextYes } from "./onward.js";
import { approvedBy, isTagged, specOf } from "./tag.js";

/**
 * The states that may start an `approvedBy` task with no yes for it. Such a task finds its grant by its data, also
 * among several or in another machine, which no chart shows. So only a way that meets no yes at all is an error.
 */
export function unapprovedTasks(analyses: Analyses): Finding[] {
  return [...analyses.values()].flatMap((analysis) => {
    const needs = new Map<string, readonly object[]>();
    for (const { logic } of analysis.graph.actors) {
      const approvals = approvedBy(logic);
      const key = approvals.map((approval) => namesOf(approval, analyses).join()).join("|");
      if (approvals.length > 0) needs.set(key, approvals);
    }
    return [...needs.values()].flatMap((approvals) => findingsFor(approvals, analysis, analyses));
  });
}

function namesOf(approval: object, analyses: Analyses): string[] {
  return [...analyses.values()].flatMap(({ graph }, index) =>
    graph.named.flatMap(({ name, logic }) => (specOf(logic) === approval ? `${index} ${name}` : [])),
  );
}

function findingsFor(wanted: readonly object[], analysis: Analysis, analyses: Analyses): Finding[] {
  const { graph, moves, nameOf } = analysis;
  const isWanted = ({ logic }: Pick<Invoke, "logic">): boolean =>
    wanted.some((spec) => spec === specOf(logic));
  const needsThem = ({ logic }: Invoke): boolean =>
    approvedBy(logic).length === wanted.length && approvedBy(logic).every((one) => wanted.includes(one));
  const requires = ({ invokes }: State): boolean => invokes.some(needsThem);

  if (wanted.some((approval) => namesOf(approval, analyses).length === 0)) {
    return graph.states.filter(requires).map((state) => ({
      code: "approval-bypass",
      severity: "error",
      state: nameOf(state),
      message: `"${nameOf(state)}" starts a task whose approvedBy is not among the workflow's actors. List that approval in setup({ actors }), and invoke it.`,
    }));
  }
  const elsewhere = [...analyses.values()].some(
    (other) => other !== analysis && other.graph.named.some(isWanted),
  );
  const askers = graph.states.filter(({ invokes }) => invokes.some(isWanted));
  if (elsewhere && askers.length === 0) return [];

  // A tagged state around the task shares its yes.
  const spends = (state: State): boolean =>
    requires(state) || (isTagged(state) && !subtree(state).some(requires));
  const proof = analysis.prove({ gives: isWanted, requires, spends });
  const initial = initialMove(graph.root).entered;
  const { entered } = beforeNextYes(moves, proof.approvals, initial);
  const mayComeOtherwise = (state: State): boolean =>
    elsewhere || graph.spawns.some(isWanted) || askers.some((asker) => sideBySide(asker, state));
  return [...proof.bypasses].map(([state, steps]) => {
    const isCertain = (entered.has(state) || initial.has(state)) && !mayComeOtherwise(state);
    const advice = isCertain
      ? "Its task has approvedBy, so every way there must come through the onDone of that approval."
      : "Its task has approvedBy, and holds the thread unless an earlier yes to the same data is unspent.";
    return { ...bypass(analysis, state, steps, advice), severity: isCertain ? "error" : "warning" };
  });
}
