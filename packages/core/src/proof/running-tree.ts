import type { AnyActorLogic, AnyStateMachine } from "xstate";
import { agentOf } from "../actors/index.js";
import { type ActorNode, traitsOf } from "../statechart/index.js";
import { analyse, type Analyses, type Analysis, isApprovalBlock } from "./analysis.js";
import { doneOfActor } from "./events.js";
import type { State } from "./graph.js";
import { lineage } from "./hierarchy.js";
import { initialMove } from "./move.js";
import { beforeNextYes } from "./onward.js";
import { mayBeError, type Proven, provenOf, type Suspect, suspectsOf } from "./suspects.js";
import { invokesApprovedTask, isTagged } from "./tag.js";

// What the chart says about the future of a thread that is under way.

const known = new WeakMap<AnyActorLogic, Analyses>();

function analysesOf({ parent, actor: { logic } }: ActorNode): Analyses {
  if (parent) return analysesOf(parent);
  const analyses = known.get(logic) ?? analyse(logic as AnyStateMachine);
  known.set(logic, analyses);
  return analyses;
}

const suspected = new WeakMap<Analyses, Suspect[]>();

function suspectsFor(node: ActorNode): Suspect[] {
  const analyses = analysesOf(node);
  const suspects = suspected.get(analyses) ?? suspectsOf(analyses);
  suspected.set(analyses, suspects);
  return suspects;
}

export function provenFor(machine: ActorNode): Proven {
  return provenOf(analysesOf(machine).get(machine.actor.logic), suspectsFor(machine));
}

function activeStates(node: ActorNode, { graph }: Analysis): State[] {
  const names = new Set(["", ...node.activeStates.map(({ path }) => path)]);
  return graph.states.filter(({ name }) => names.has(name));
}

/** Whether a tree can start an effect that changes something, or enter a tagged state, before somebody says yes. */
export function actsUnasked(root: ActorNode): boolean {
  const analyses = analysesOf(root);
  const seen = new Set<AnyActorLogic>();

  function fromStart(logic: AnyActorLogic | undefined): boolean {
    if (!logic || seen.has(logic)) return false;
    seen.add(logic);
    const traits = traitsOf(logic);
    const tools = Object.values(agentOf(traits)?.tools ?? {});
    if (traits.agent) {
      return tools.some(
        (tool) =>
          (tool.needsApproval ?? tool.approvers !== undefined) !== true &&
          ("logic" in tool ? fromStart(tool.logic) : !tool.readOnly),
      );
    }
    const analysis = analyses.get(logic);
    const { leaf } = traits;
    if (!analysis)
      return leaf?.type === "work"
        ? leaf.effect !== undefined && !leaf.effect(undefined).readOnly
        : leaf?.type === "child";
    const initial = [...initialMove(analysis.graph.root).entered];
    return initial.some(acts) || onwardFrom(analysis, initial);
  }

  const acts = (state: State): boolean =>
    isTagged(state) || state.invokes.some(({ logic }) => fromStart(logic));

  function onwardFrom({ graph, moves, approvals }: Analysis, active: State[]): boolean {
    const invoked = new Set(graph.states.flatMap(({ invokes }) => invokes.map(({ logic }) => logic)));
    // Nothing says when an action spawns one of these.
    const spawned = [...graph.spawns, ...graph.actors.filter(({ logic }) => !invoked.has(logic))];
    return (
      [...beforeNextYes(moves, approvals, active).entered].some(acts) ||
      spawned.some(({ logic }) => fromStart(logic))
    );
  }

  function fromHere(node: ActorNode): boolean {
    const { actor, traits, status, parent } = node;
    if (status !== "active") return false;
    // Whether a tool call acts unasked is known from its agent.
    if (traits.leaf) return !parent?.traits.toolCallId && fromStart(actor.logic);
    if (node.children.some(fromHere) || yesesHeld(node) > 0) return true;
    const analysis = analyses.get(actor.logic);
    if (traits.agent) return fromStart(actor.logic);
    return analysis !== undefined && !traits.toolCallId && onwardFrom(analysis, activeStates(node, analysis));
  }
  return fromHere(root);
}

/** How many yeses the chart says that a running machine is holding for later, at most. */
export function yesesHeld(node: ActorNode): number {
  const analysis = analysesOf(node).get(node.actor.logic);
  if (!analysis || analysis.builtIn) return 0;
  const { graph, moves, approvals, proof, top } = analysis;
  const active = activeStates(node, analysis);
  const { entered, completes } = beforeNextYes(moves, approvals, active);
  const spenders =
    [...entered].filter(isTagged).length + [...new Set([...entered, ...active])].filter(paysAlone).length;
  // Its parent takes its end for a yes.
  const handsOn = !top && proof.endsWithYes && completes(graph.root);
  return Math.min(spenders + Number(handsOn), active.filter(({ children }) => children.length === 0).length);
}

/** Whether the proof holds for a machine. Otherwise its state does not tell whether it stands on a yes. */
export function isProved(node: ActorNode): boolean {
  const analysis = analysesOf(node).get(node.actor.logic);
  return !suspectsFor(node).some((suspect) => suspect.analysis === analysis && mayBeError(suspect));
}

/** The states that need a yes among those that a machine is in when it has this value. */
export function spendersIn(node: ActorNode, value: unknown): string[] {
  const within = (state: State, inner: unknown): string[] => {
    const branches = typeof inner === "string" ? { [inner]: {} } : (inner as Record<string, unknown>);
    const below = Object.entries(branches).flatMap(([key, rest]) => {
      const child = state.children.find(({ name }) => name === (state.name ? `${state.name}.${key}` : key));
      return child ? within(child, rest) : [];
    });
    return isTagged(state) || paysAlone(state) ? [state.name, ...below] : below;
  };
  const root = analysesOf(node).get(node.actor.logic)?.graph.root;
  return root ? within(root, value) : [];
}

/** The name of the approval whose yes a machine hears as this event, if it is one. */
export function approvalBehind(node: ActorNode, event: string): string | undefined {
  const invokes =
    analysesOf(node)
      .get(node.actor.logic)
      ?.graph.states.flatMap((state) => state.invokes) ?? [];
  const [first, ...others] = invokes.filter(({ id }) => doneOfActor(id) === event);
  return isApprovalBlock(first?.logic) && others.every(({ logic }) => logic === first?.logic)
    ? first?.setupName
    : undefined;
}

function paysAlone(state: State): boolean {
  return invokesApprovedTask(state) && !lineage(state).some(isTagged);
}
