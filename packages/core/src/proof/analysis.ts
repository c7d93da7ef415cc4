import type { AnyActorLogic, AnyStateMachine } from "xstate";
import { isMachine, traitsOf } from "../statechart/index.js";
import { Approvals } from "./approvals.js";
import { type Graph, graphOf, type Invoke, type State } from "./graph.js";
import { Moves } from "./moves.js";
import { type Demand, Proof } from "./proof.js";
import { isTagged } from "./tag.js";

/** What is known about one machine of a workflow. */
export interface Analysis {
  graph: Graph;
  moves: Moves;
  approvals: Approvals;
  /** For tagged states, and a yes of any approval. */
  proof: Proof;
  /** The proof for another demand, and the yes of those approvals that `gives` picks. */
  prove: (demand: Demand & { gives: (invoke: Invoke) => boolean }) => Proof;
  /** Whether it is the workflow's own machine, and not a child. */
  top: boolean;
  /** Whether Waystate built it, as for an agent. */
  builtIn: boolean;
  /** A state's name in a finding. */
  nameOf: (state: State) => string;
}

/** The analysis of each machine of a workflow. */
export type Analyses = Map<AnyActorLogic, Analysis>;

export function isApprovalBlock(logic: AnyActorLogic | undefined): boolean {
  return logic !== undefined && traitsOf(logic).leaf?.kind === "approval";
}

function isBuiltIn(logic: AnyActorLogic): boolean {
  return traitsOf(logic).format !== undefined;
}

/** Analyses the `wanted` ones among `root` and the machines under it, parents first. */
export function analyse(root: AnyStateMachine, wanted: (graph: Graph) => boolean = () => true): Analyses {
  const found = new Map<AnyActorLogic, { graph: Graph; place: string[] }>();
  found.set(root, { graph: graphOf(root), place: [] });
  for (const { graph, place } of found.values()) {
    for (const { name, logic } of graph.actors)
      if (isMachine(logic) && !found.has(logic))
        found.set(logic, { graph: graphOf(logic), place: [...place, name] });
  }
  const sent = new Set([...found.values()].flatMap(({ graph }) => graph.sends));

  const known = new Map<AnyActorLogic, Analysis | undefined>();
  function analysisOf(logic: AnyActorLogic): Analysis | undefined {
    const machine = found.get(logic);
    if (!machine || known.has(logic)) return known.get(logic);
    // A machine that invokes itself is not assumed to end with a yes.
    known.set(logic, undefined);
    const { graph, place } = machine;
    // A yes inside an agent or a pattern is about its own step, and says nothing of what follows it.
    const givesYes = ({ logic: child }: Invoke): boolean =>
      isApprovalBlock(child) ||
      (child !== undefined && !isBuiltIn(child) && analysisOf(child)?.proof.endsWithYes === true);
    const moves = new Moves(graph);
    const approvals = new Approvals(graph, givesYes, sent);
    known.set(logic, {
      graph,
      moves,
      approvals,
      proof: new Proof(graph, moves, approvals, sent, { requires: isTagged, spends: isTagged }),
      prove: ({ gives, ...demand }) =>
        new Proof(
          graph,
          moves,
          new Approvals(graph, (invoke) => gives(invoke) && givesYes(invoke), sent),
          sent,
          demand,
        ),
      top: logic === root,
      builtIn: isBuiltIn(logic),
      nameOf: ({ name }) => [...place, name || "(root)"].join("/"),
    });
    return known.get(logic);
  }

  const analyses: Analyses = new Map();
  for (const [logic, { graph }] of found) {
    const analysis = wanted(graph) && analysisOf(logic);
    if (analysis) analyses.set(logic, analysis);
  }
  return analyses;
}
