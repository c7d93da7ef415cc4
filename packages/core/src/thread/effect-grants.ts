import { jsonEqual, WaystateError } from "../base/index.js";
import type { Terms } from "../contracts/index.js";
import { type ActorNode, isMachine, members } from "../statechart/index.js";
import type { Grant, Yes } from "./grant.js";
import type { Grants } from "./grants.js";
import { type WorkLeaf, workName } from "./ledger.js";

/** The yeses on which an effect starts. */
export interface Backing {
  /** Those of the tagged states and the approved calls around it. */
  around: Yes[];
  /** The one that an `approvedBy` task has for itself. */
  own?: Yes;
}

/**
 * Spends what an effect needs to start, or throws `APPROVAL_MISSING`. Every effect comes through here. `spent` is
 * the grant of an earlier attempt at the same invocation.
 */
export function spendGrants(
  grants: Grants,
  leaf: WorkLeaf,
  terms: Terms | undefined,
  spent: Yes | undefined,
): Backing {
  const missing = (what: string): WaystateError =>
    new WaystateError(
      "APPROVAL_MISSING",
      `"${workName(leaf)}" needs a yes ${what}, and this thread has none to spend.`,
    );
  const around: Grant[] = [];
  const unspent: [Grant, ActorNode][] = [];
  for (let child: ActorNode = leaf; child.parent; child = child.parent) {
    const { parent } = child;
    const held = grants.list.filter(({ holder }) => holder === parent.id);
    const args = parent.traits.gatedArguments?.(parent.context);
    if (args && !held.some(({ tool, data }) => tool && jsonEqual(data, args))) throw missing("to this call");
    for (const grant of held) {
      const isAround = grant.tool ?? (grant.state && isWithin(child, grant.state));
      if (isAround) around.push(grant);
      if (!grant.tool && !grant.used && isAround !== false) unspent.push([grant, parent]);
    }
  }

  const { approvedBy } = leaf.traits.leaf;
  if (!approvedBy) return { around };
  const covers = ({ data }: Yes): boolean => terms?.isCoveredBy?.(data) === true;
  if (spent && covers(spent)) return { around, own: spent };
  const fitting = spent
    ? []
    : unspent.flatMap(([grant, holder]) => (isFrom(approvedBy, grant, holder) && covers(grant) ? grant : []));
  // A wide grant is kept for an input that no other covers.
  const grant =
    fitting.find(({ state }) => state) ??
    fitting.find(({ data }) => jsonEqual(data, leaf.input as never)) ??
    fitting[0];
  if (!grant) throw missing("to this input");
  grants.replace(grant, grant.state && { ...grant, used: true });
  const { id, approval, data, by, at } = grant;
  return { around, own: { id, approval, data, by, at } };
}

/** A spawned actor belongs to no state, so it counts as within all that are active. */
function isWithin({ invoke }: ActorNode, state: string[]): boolean {
  return !invoke || state.every((key, depth) => invoke.state.path[depth] === key);
}

function isFrom(approvals: readonly object[], { approval, via }: Grant, holder: ActorNode): boolean {
  if (approval === undefined) return true;
  if (!via) return approvals.includes(holder.actors[approval] as object);
  return members(holder.actor.logic).some(
    ({ logic, subagent }) =>
      subagent?.name === via.machine &&
      isMachine(logic) &&
      approvals.includes(logic.implementations.actors[approval] as object),
  );
}
