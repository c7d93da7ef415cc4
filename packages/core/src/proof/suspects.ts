import { ANY_APPROVAL, approvalsNeeded } from "../contracts/index.js";
import type { Analyses, Analysis } from "./analysis.js";
import type { Invoke, State } from "./graph.js";
import { sideBySide, subtree } from "./hierarchy.js";
import { initialMove } from "./move.js";
import { beforeNextYes } from "./onward.js";
import { approvedBy, isTagged, specOf } from "./tag.js";

/** A state for which the proof fails. That does not show that a thread can get there without a yes. */
export type Suspect = { analysis: Analysis; state: State } & (
  | { of: "tag"; need: string }
  | {
      of: "task";
      /**
       * An `approvedBy` task finds its grant by its data, also among several or in another machine, which no chart
       * shows. It is `unasked` if some way there meets no yes at all, and `unlisted` if no yes could ever count.
       */
      way: "unlisted" | "unasked" | "spent";
    }
);

/** Whether a way there that has no yes is reason to refuse the workflow. */
export const mayBeError = (suspect: Suspect): boolean => suspect.of === "tag" || suspect.way !== "spent";

/** What the proof has shown for one machine. */
export interface Proven {
  endsWithYes: boolean;
  /** Whether it has no error to fear in the state at `path`, for the tag with this need, or with none for its tasks. */
  covers(path: string[], need: string | undefined): boolean;
}

export function provenOf(analysis: Analysis | undefined, suspects: Suspect[]): Proven {
  return {
    endsWithYes: analysis?.proof.endsWithYes === true,
    covers(path, need) {
      const name = path.join(".");
      return !suspects.some(
        (suspect) =>
          suspect.analysis === analysis &&
          suspect.state.name === name &&
          (suspect.of === "tag" ? suspect.need : undefined) === need &&
          mayBeError(suspect),
      );
    },
  };
}

export function suspectsOf(analyses: Analyses): Suspect[] {
  return [...analyses.values()].flatMap((analysis) => {
    const needs = new Map<string, readonly object[]>();
    for (const { logic } of analysis.graph.actors) {
      const approvals = approvedBy(logic);
      const key = approvals.map((approval) => namesOf(approval, analyses).join()).join("|");
      if (approvals.length > 0) needs.set(key, approvals);
    }
    const tasks = [...needs.values()].flatMap((approvals) => taskSuspects(approvals, analysis, analyses));
    return [...tagSuspects(analysis), ...tasks];
  });
}

function tagSuspects(analysis: Analysis): Suspect[] {
  const needs = ({ tags }: State): string[] => approvalsNeeded(tags);
  return [...new Set(analysis.graph.states.flatMap(needs))].flatMap((need) => {
    const requires = (state: State): boolean => needs(state).includes(need);
    // A state with the plain tag may take the yes of any approval.
    const spends = (state: State): boolean => requires(state) || needs(state).includes(ANY_APPROVAL);
    const { unproved } =
      need === ANY_APPROVAL
        ? analysis.proof
        : analysis.prove({ gives: ({ setupName }) => setupName === need, requires, spends });
    return [...unproved].map((state): Suspect => ({ analysis, state, of: "tag", need }));
  });
}

function namesOf(approval: object, analyses: Analyses): string[] {
  return [...analyses.values()].flatMap(({ graph }, index) =>
    graph.named.flatMap(({ name, logic }) => (specOf(logic) === approval ? `${index} ${name}` : [])),
  );
}

function taskSuspects(wanted: readonly object[], analysis: Analysis, analyses: Analyses): Suspect[] {
  const { graph, moves } = analysis;
  const isWanted = ({ logic }: Pick<Invoke, "logic">): boolean =>
    wanted.some((spec) => spec === specOf(logic));
  const needsThem = ({ logic }: Invoke): boolean =>
    approvedBy(logic).length === wanted.length && approvedBy(logic).every((one) => wanted.includes(one));
  const requires = ({ invokes }: State): boolean => invokes.some(needsThem);

  if (wanted.some((approval) => namesOf(approval, analyses).length === 0))
    return graph.states.filter(requires).map((state) => ({ analysis, state, of: "task", way: "unlisted" }));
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
  return [...proof.unproved].map((state) => {
    const isUnasked = (entered.has(state) || initial.has(state)) && !mayComeOtherwise(state);
    return { analysis, state, of: "task", way: isUnasked ? "unasked" : "spent" };
  });
}
