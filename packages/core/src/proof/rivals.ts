import { ANY_APPROVAL } from "../contracts/index.js";
import { type Analyses, type Analysis, isApprovalBlock } from "./analysis.js";
import type { Invoke, State } from "./graph.js";
import { coexist, lineage } from "./hierarchy.js";
import { beforeNextYes } from "./onward.js";
import type { Suspect } from "./suspects.js";
import { approvedBy, specOf } from "./tag.js";

type Actor = Pick<Invoke, "logic"> & Partial<Pick<Invoke, "setupName">>;

/**
 * A state whose approval may get a no while the thread has a grant that opens the suspect. Grants would not hold that
 * thread, so only the proof can clear the suspect. It is the root state for an approval that is spawned.
 */
export function rivalOf(suspect: Suspect, analyses: Analyses): State | undefined {
  const tasks = suspect.state.invokes.flatMap(({ logic }) => approvedBy(logic));
  const isNamed = suspect.of === "tag" && suspect.need !== ANY_APPROVAL;
  const authored = ({ logic }: Actor): Analysis | undefined => {
    const analysis = logic && analyses.get(logic);
    return analysis && !analysis.builtIn ? analysis : undefined;
  };

  function asks(actor: Actor): boolean {
    const actors = new Set([actor]);
    for (const each of actors) for (const inner of authored(each)?.graph.actors ?? []) actors.add(inner);
    return [...actors].some(({ logic }) => isApprovalBlock(logic));
  }
  function counts(actor: Actor): boolean {
    if (suspect.of === "task") return tasks.some((spec) => spec === specOf(actor.logic));
    return asks(actor) && (!isNamed || actor.setupName === suspect.need);
  }

  const seen = new Set<Analysis>();
  function rivalIn(analysis: Analysis, isTop: boolean): State | undefined {
    if (seen.has(analysis)) return undefined;
    seen.add(analysis);
    const { graph, moves } = analysis;
    if (graph.spawns.some(suspect.of === "task" ? counts : asks)) return graph.root;
    const askers = graph.states.flatMap((state) =>
      state.invokes.filter(isTop ? counts : asks).map((actor) => ({ state, actor })),
    );
    // The start of such an approval takes back the earlier yeses of its machine. A tag that names a child overlooks that.
    const takesBack = ({ state, actor }: (typeof askers)[number]): boolean =>
      isApprovalBlock(actor.logic) &&
      (isTop || !isNamed) &&
      lineage(state.parent).every(({ type }) => type !== "parallel");
    const others = askers.filter((asker) => !takesBack(asker));

    for (const first of askers) {
      const child = authored(first.actor);
      if (child && !child.proof.endsWithYes && rivalIn(child, false)) return first.state;
      const beside = askers.find((other) => other !== first && coexist(first.state, other.state));
      if (beside) return beside.state;
      if (others.length === 0) continue;
      const active = graph.states.filter((state) => coexist(state, first.state));
      const { entered } = beforeNextYes(moves, { isYes: () => false }, active);
      const later = others.find(({ state }) => entered.has(state));
      if (later) return later.state;
    }
    return undefined;
  }
  return rivalIn(suspect.analysis, true);
}
