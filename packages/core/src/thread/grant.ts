import type { AnyActorLogic } from "xstate";
import type { Json } from "../base/index.js";
import { type ActorNode, type Leaf, logicAt, traitsOf } from "../statechart/index.js";

/** One yes. Only `takeAnswer` makes one, and the upgrade of a thread that had recorded one in the first format. */
export type Yes = {
  /** That of the interrupt which was answered. */
  id: string;
  data?: Json;
  by: string[];
  /** ISO 8601. */
  at: string;
  /** The approval's name in its machine's `setup`. Absent for a tool's, and where the first format did not say. */
  approval?: string;
};

/** A yes that is waiting for its effect, or whose tagged state or approved call has not ended. */
export type Grant = Yes & {
  /** The id of the machine that has it. A machine that finishes hands its unspent grants to its parent. */
  holder: string;
  /** The path of the holder's state from which it came. */
  from?: string[];
  /** Once it has been handed on: the sources that lead from the holder to the machine that asked. */
  via?: string[];
  /** It is for the tool call that holds it. */
  tool?: true;
  /** Its holder has started another approval since, or the same one. */
  superseded?: "by-other" | "by-same";
  /** The path of the tagged state that has spent it, and is still active. */
  state?: string[];
  /** An `approvedBy` task in that state has had its share. */
  used?: true;
  /** The effects that have run since, and asked for no yes. A later deploy may gate one, which this yes has paid for. */
  ran?: string[];
  /** A migration has put the thread in another state since those ran. */
  moved?: true;
};

/** An answer to an earlier round was given on other data, so it has another id. */
export const pauseIdOf = (interruptId: string): string => interruptId.replace(/~\d+$/, "");

export const isUnspent = ({ state, tool }: Grant): boolean => !state && !tool;

/** How the holder's tags name the approval that gave it. */
export const nameOf = ({ via, approval }: Grant): string | undefined => via?.[0] ?? approval;

export function grantOf(pause: Leaf, yes: Yes): Grant {
  const { id: holder = "", traits } = pause.parent ?? {};
  if (traits?.toolCallId) return { ...yes, holder, tool: true };
  return { ...yes, holder, approval: pause.setupName, from: pause.invoke?.state.path };
}

/** Whether the approval that gave `grant` is, in today's chart, one of those that have these specs. */
export function isFrom(
  specs: readonly object[],
  { approval, via = [] }: Pick<Grant, "approval" | "via">,
  holder: ActorNode,
): boolean {
  const logic: AnyActorLogic | undefined =
    approval === undefined ? undefined : logicAt(holder.actor.logic, [...via, approval]);
  return approval === undefined || specs.some((spec) => logic && spec === traitsOf(logic).leaf);
}
