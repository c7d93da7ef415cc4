import { ANY_APPROVAL, approvalsNeeded } from "../contracts/index.js";
import { describe, isTagged, lineage, sideBySide, type State, subtree } from "../proof/index.js";
import type { BypassStep, Finding } from "./finding.js";
import type { Miss, Move, Scene, Spot } from "./rehearsal.js";
import type { Played } from "./search.js";

/** How many of the last steps, and of the last states, a message names. */
const SHOWN = 8;
const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000, millisecond: 1 };

/** A miss, and the steps that lead to it. `need` is that of the tag for which the proof has failed. */
export interface Bypass {
  miss: Miss;
  last: Played;
  isError: boolean;
  need: string | undefined;
}

const nameOf = ({ analysis, state }: Spot): string => analysis.nameOf(state);
const cut = (items: string[]): string[] => (items.length > SHOWN ? ["…", ...items.slice(-SHOWN)] : items);

export function describeBypass(bypass: Bypass): Finding {
  const { miss, last, isError } = bypass;
  const played: Played[] = [];
  for (let each: Played | undefined = last; each; each = each.before) played.push(each);
  played.reverse();
  const trail = played
    .flatMap(({ scene }) => scene.trail.slice(0, scene === last.scene ? miss.after : undefined))
    .filter(({ analysis, state }) => analysis === miss.analysis && !sideBySide(state, miss.state));
  const leaves = trail.filter(({ event, state }) => event === undefined && state.children.length === 0);
  // A task's state has been entered by the time that the task starts.
  if (miss.of === "task" && lineage(leaves.at(-1)?.state).includes(miss.state)) leaves.pop();

  const path = [...leaves, miss].map(nameOf);
  const steps = played.map(stepOf);
  const { state: source, event } =
    trail.findLast((each) => each.event !== undefined || !each.state.parent) ?? (miss as Scene["trail"][0]);
  const way =
    event === undefined
      ? "it is entered when its machine starts"
      : `${cut(path).join(" → ")}, by ${describe({ source, event })}`;
  const fault = miss.against
    ? `can be entered though the approval in "${nameOf({ ...miss, state: miss.against })}" has not said yes`
    : "can be entered without a fresh yes";
  return {
    code: "approval-bypass",
    severity: isError ? "error" : "warning",
    state: nameOf(miss),
    message: `"${nameOf(miss)}" ${fault}: ${way}. The steps: ${cut(steps.map(({ text }) => text)).join("; ")}. ${advice(bypass, trail)}`,
    path,
    steps,
  };
}

function stepOf({ move, scene }: Played): BypassStep {
  const guards = scene.guards.map(({ name, at, passes }) => ({ name, state: nameOf(at), passes }));
  const results = guards.map(
    ({ name, state, passes }) =>
      `${name ? `the guard "${name}"` : "a guard"} of "${state}" ${passes ? "passes" : "fails"}`,
  );
  return {
    type: move.type,
    ...("actor" in move && { actor: move.actor }),
    ...("event" in move && { event: move.event }),
    ...("ms" in move && { ms: move.ms }),
    guards,
    text: [textOf(move), ...results].join(", and "),
  };
}

function textOf(move: Move): string {
  if (move.type === "start")
    return move.at?.analysis.top
      ? "the thread starts"
      : `"${move.at && nameOf(move.at).replace("/(root)", "")}" starts`;
  const where = move.at ? ` in "${nameOf(move.at)}"` : "";
  if (move.type === "event") return `the event "${move.event}" is sent`;
  if (move.type === "wait") {
    const [unit, ms] = Object.entries(UNITS).find(([, size]) => move.ms % size === 0) ?? ["millisecond", 1];
    return move.ms === ms ? `1 ${unit} passes${where}` : `${move.ms / ms} ${unit}s pass${where}`;
  }
  const verb = { yes: "gets a yes", no: "gets a no", done: "ends", error: "fails" }[move.type];
  return `${move.name ? `"${move.name}"` : "the actor"}${where} ${verb}`;
}

/** `trail` is the way through the miss's own machine. */
function advice({ miss, isError, need: unproved }: Bypass, trail: Scene["trail"]): string {
  const { analysis, state, against } = miss;
  const { approvals, graph, top } = analysis;
  const named = (each: State): string => `"${analysis.nameOf(each)}"`;
  if (against)
    return "An earlier yes, or one in another region, must not stand in for it. Lead its no and its deadline elsewhere.";
  if (miss.of === "task") {
    return isError
      ? "Its task has approvedBy, so every way there must come through the onDone of that approval."
      : "Its task has approvedBy, and holds the thread unless an earlier yes to the same data is unspent.";
  }
  const need = unproved ?? approvalsNeeded(state.tags)[0];
  if (need !== ANY_APPROVAL) {
    return graph.states.some((each) => approvals.askedIn(each).some(({ setupName }) => setupName === need))
      ? `Only the onDone of "${need}" counts for its tag, for one entry.`
      : `Its tag names "${need}", and its machine invokes no approval of that name in setup({ actors }).`;
  }
  const doubt = trail.map(({ event }) => approvals.doubtAbout(event ?? "")).find(Boolean);
  if (doubt) return doubt;

  const outer = lineage(state.parent).find(isTagged);
  if (outer) return `${named(outer)} around it has the tag too, and uses up the yes. Tag only one of them.`;
  const before = trail.flatMap((each) => (each.event === undefined ? each.state : []));
  if (subtree(state).some((each) => approvals.asks(each)) && !before.some(isTagged))
    return "The tag belongs on the state that acts after the yes, not on or around the one that asks.";

  const user = before.findLast((each) => isTagged(each) || approvals.asks(each));
  if (user && isTagged(user))
    return `${named(user)} has used up the yes. Ask again, or tag one parent state that holds all the steps of one yes.`;
  if (user) return `Only the onDone of the approval in ${named(user)} counts, for one entry.`;
  if (!top)
    return "A child machine needs an approval of its own. Or move the tag to the state that invokes it.";
  return "Every way there must come through the onDone of an approval(). For a case that needs no approval, add a state without the tag.";
}
