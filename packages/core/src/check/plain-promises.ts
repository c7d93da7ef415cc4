import type { AnyActorLogic } from "xstate";
import { type Analyses, type Analysis, isTagged, lineage, type State } from "../proof/index.js";
import { isMachine, traitsOf } from "../statechart/index.js";
import type { Finding } from "./finding.js";

/** Logic that XState starts again when a thread is restored. */
function restarts(logic: AnyActorLogic): boolean {
  const { leaf, passive } = traitsOf(logic);
  return !isMachine(logic) && !leaf && !passive && logic.start !== undefined;
}

/** The plain promises in and under tagged states, child machines included. */
export function plainPromises(analyses: Analyses): Finding[] {
  const covered = new Map<State, Analysis>();
  for (const analysis of analyses.values()) {
    for (const state of analysis.graph.states)
      if (lineage(state).some(isTagged)) covered.set(state, analysis);
  }

  const findings: Finding[] = [];
  for (const [state, { graph, nameOf }] of covered) {
    const spawns = graph.spawns.filter(({ onEntryTo }) => onEntryTo === state.id);
    for (const { name, logic } of [...state.invokes, ...spawns]) {
      const child = logic && analyses.get(logic);
      if (child) for (const each of child.graph.states) covered.set(each, child);
      if (!logic || !restarts(logic)) continue;
      findings.push({
        code: "plain-promise",
        severity: "warning",
        state: nameOf(state),
        message: `"${nameOf(state)}" starts "${name}", a plain promise or callback, which runs again after a crash on the same yes. Make it a task().`,
      });
    }
  }
  return findings;
}
