import type { AnyStateMachine } from "xstate";
import { type Analyses, approvedBy, mayBeError, specOf, type Suspect } from "../proof/index.js";
import { isMachine } from "../statechart/index.js";
import { sharedStateOf, type Workflow } from "../workflow/index.js";
import { type Bypass, describeBypass } from "./describe-bypass.js";
import type { Finding } from "./finding.js";
import { type Miss, Rehearsal } from "./rehearsal.js";
import { type Played, search } from "./search.js";

/** What the search of one workflow may cost, as `search` counts. `docs/check.md` says how long that takes. */
const BUDGET = 30_000;

/**
 * Looks for a way to each state for which the proof has failed. One that is found is an error. A state to which none is
 * found gets a warning, unless the search has tried everything. Errors come first.
 */
export function bypasses(
  workflow: Workflow | AnyStateMachine,
  analyses: Analyses,
  all: Suspect[],
): Finding[] {
  const isUnlisted = (suspect: Suspect): boolean => suspect.of === "task" && suspect.way === "unlisted";
  const suspects = all.filter((suspect) => !isUnlisted(suspect));
  const found: Bypass[] = [];
  const foundFor = ({ state, of }: Suspect | Miss): Bypass | undefined =>
    found.find(({ miss }) => miss.state === state && miss.of === of);
  const isShown = (suspect: Suspect): boolean => {
    const bypass = foundFor(suspect);
    return bypass !== undefined && (isPlain(bypass) || !mayBeError(suspect));
  };

  function note(miss: Miss, last: Played): void {
    const suspect = suspects.find(({ state, of }) => state === miss.state && of === miss.of);
    // Where regions compete for a yes, the one that goes without may not be the one that the proof has named.
    if (!suspect && miss.of === "task") return;
    const isError =
      !suspect ||
      (mayBeError(suspect) && (miss.of === "tag" || miss.against !== undefined || !hasYesFor(miss, last)));
    const bypass = { miss, last, isError, need: suspect?.of === "tag" ? suspect.need : undefined };
    const known = foundFor(miss);
    if (!known) found.push(bypass);
    else if (isPlain(bypass) ? !isPlain(known) : isError && !known.isError) Object.assign(known, bypass);
  }

  const gaps = new Set<string>();
  if (suspects.some(({ analysis }) => analysis.builtIn))
    gaps.add("it does not look into agents and patterns");
  const budget = { left: BUDGET };
  for (const root of suspects.length > 0 ? rootsOf(analyses) : []) {
    const isTop = "builtIn" in workflow && root === workflow.machine;
    const rehearsal = new Rehearsal(
      root,
      analyses,
      suspects,
      isTop ? sharedStateOf(workflow).editable.fields : [],
    );
    const goals = suspects.filter(({ analysis }) => rehearsal.analyses.has(analysis));
    if (goals.length === 0) continue;
    const isEnough = search(rehearsal, goals, budget, (...args) => (note(...args), goals.every(isShown)));
    if (!isEnough) gaps.add("there are too many ways to try");
    for (const gap of rehearsal.assumptions.gaps) gaps.add(gap);
  }

  const open = new Map(
    suspects.filter((each) => gaps.size > 0 && !foundFor(each)).map((each) => [each.state, each]),
  );
  return [
    ...all.filter(isUnlisted).map((suspect) => ({
      ...about(
        suspect,
        "starts a task whose approvedBy is not among the workflow's actors. List that approval in setup({ actors }), and invoke it.",
      ),
      severity: "error" as const,
    })),
    ...found.filter(({ isError }) => isError).map(describeBypass),
    ...found.filter(({ isError }) => !isError).map(describeBypass),
    ...[...open.values()].map((suspect) =>
      about(
        suspect,
        `is not proved to have a yes each time. No way there without one was found, but the search may have missed it: ${[...gaps].join(", and ")}. A thread that gets there with no yes, or past a no, is held with APPROVAL_MISSING.`,
      ),
    ),
  ];
}

function about({ analysis, state }: Suspect, text: string): Finding {
  const name = analysis.nameOf(state);
  return { code: "approval-bypass", severity: "warning", state: name, message: `"${name}" ${text}` };
}

/** Whether it needs no further explaining: the thread has no yes at all. */
const isPlain = ({ isError, miss }: Bypass): boolean => isError && !miss.against;

function hasYesFor({ state }: Miss, last: Played | undefined): boolean {
  const wanted = state.invokes.flatMap(({ logic }) => approvedBy(logic));
  for (; last; last = last.before) {
    const { move } = last;
    if (move.type === "yes" && wanted.some((spec) => spec === specOf(move.logic))) return true;
  }
  return false;
}

/** A search does not look into agents and patterns, so it begins anew at each of the author's machines that they start. */
function rootsOf(analyses: Analyses): Set<AnyStateMachine> {
  const started = [...analyses].flatMap(([logic, { top, builtIn, graph }]) =>
    builtIn ? graph.actors.map((actor) => actor.logic) : top ? [logic] : [],
  );
  return new Set(started.filter(isMachine).filter((logic) => analyses.get(logic)?.builtIn === false));
}
