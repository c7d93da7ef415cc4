import type { AnyActorLogic } from "xstate";
import { approvalsNeeded } from "../contracts/index.js";
import { traitsOf } from "../statechart/index.js";
import type { State } from "./graph.js";

export const isTagged = ({ tags }: State): boolean => approvalsNeeded(tags).length > 0;

/** The approvals of which a task needs the yes of one. None for other logic. */
export function approvedBy(logic: AnyActorLogic | undefined): readonly object[] {
  const leaf = logic && traitsOf(logic).leaf;
  return (leaf?.type === "work" && leaf.approvedBy) || [];
}

export const invokesApprovedTask = ({ invokes }: State): boolean =>
  invokes.some(({ logic }) => approvedBy(logic).length > 0);
