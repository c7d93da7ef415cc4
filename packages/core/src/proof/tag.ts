import type { AnyActorLogic } from "xstate";
import { approvalsNeeded, type LeafSpec } from "../contracts/index.js";
import { traitsOf } from "../statechart/index.js";
import type { State } from "./graph.js";

export const isTagged = ({ tags }: State): boolean => approvalsNeeded(tags).length > 0;

/** What a building block is known by. A pattern wraps its logic, and leaves this as it is. */
export const specOf = (logic: AnyActorLogic | undefined): LeafSpec | undefined =>
  logic && traitsOf(logic).leaf;

/** The specs of the approvals of which a task needs the yes of one. None for other logic. */
export function approvedBy(logic: AnyActorLogic | undefined): readonly object[] {
  const leaf = specOf(logic);
  return (leaf?.type === "work" && leaf.approvedBy) || [];
}

export const invokesApprovedTask = ({ invokes }: State): boolean =>
  invokes.some(({ logic }) => approvedBy(logic).length > 0);
