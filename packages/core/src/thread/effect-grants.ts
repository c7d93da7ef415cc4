import { type Json, jsonEqual, WaystateError } from "../base/index.js";
import type { Terms } from "../contracts/index.js";
import type { ActorNode } from "../statechart/index.js";
import { type Grant, isFrom, isUnspent, nameOf, type Yes } from "./grant.js";
import type { Grants } from "./grants.js";
import { type WorkLeaf, workName } from "./ledger.js";
import { diverge, type Objection, Opposed } from "./objections.js";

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
  const name = workName(leaf);
  const missing = (what: string): WaystateError =>
    new WaystateError(
      "APPROVAL_MISSING",
      `"${name}" needs a yes ${what}, and this thread has none to spend.`,
    );
  for (let { parent } = leaf; parent; { parent } = parent) {
    const { id, traits, context } = parent;
    const args = traits.gatedArguments?.(context);
    if (args && !grants.list.some(({ holder, tool, data }) => holder === id && tool && jsonEqual(data, args)))
      throw missing("to this call");
  }
  const reach = reachOf(grants, leaf);
  const around = [...reach.keys()].filter((grant) => !isUnspent(grant));
  if (around.some(({ moved, ran }) => moved && ran?.includes(routeOf(leaf))))
    throw missing("that it has not run on before");

  const { approvedBy } = leaf.traits.leaf;
  if (!approvedBy) {
    if (reach.size > 0 && around.length === 0 && !leaf.traits.leaf.effect?.(leaf.input).readOnly)
      noteRun(grants, reach, routeOf(leaf));
    return { around };
  }
  const covers = ({ data }: Yes): boolean => terms?.isCoveredBy?.(data) === true;
  if (spent) {
    if (covers(spent)) return { around, own: spent };
    throw missing("to this input");
  }
  const covering = [...reach].flatMap(([grant, holder]) =>
    !grant.tool &&
    !grant.used &&
    !grant.ran?.includes(routeOf(leaf)) &&
    isFrom(approvedBy, grant, holder) &&
    covers(grant)
      ? grant
      : [],
  );
  const fitting = covering.filter((grant) => !objectionTo(grant, grants, leaf));
  // A wide grant is kept for an input that no other covers.
  const grant =
    fitting.find(({ state }) => state) ??
    fitting.find(({ data }) => jsonEqual(data, leaf.input as Json)) ??
    fitting[0];
  if (!grant) {
    const objection = covering[0] && objectionTo(covering[0], grants, leaf);
    if (objection && leaf.parent) throw new Opposed(`"${name}" needs a yes`, leaf.parent, objection);
    throw missing("to this input");
  }
  grants.replace(grant, grant.state && { ...grant, used: true });
  const { id, approval, data, by, at } = grant;
  return { around, own: { id, approval, data, by, at } };
}

/** An approval that follows a yes, outside any region, asks about the next item. Only a no to the same data ends that yes. */
function objectionTo(grant: Grant, { objections }: Grants, leaf: WorkLeaf): Objection | undefined {
  const { parent: machine, invoke, traits } = leaf;
  if (!machine || !invoke) return undefined;
  const isNamed = (approval: string | undefined): boolean =>
    isFrom(traits.leaf.approvedBy ?? [], { approval }, machine);
  const isOwn = ({ name }: Objection): boolean => name === nameOf(grant);
  const isAboutNext = ({ from = [] }: Objection, isSame: boolean): boolean =>
    (grant.superseded ?? grant.state) !== undefined &&
    !machine.isInRegion(from) &&
    // Two approvals of one state, or of a state and one inside it, are asked together.
    (!grant.from || diverge(grant.from, from) || (isSame && grant.superseded !== "by-other"));
  return objections
    .against(grant, machine, invoke.state.path, undefined)
    .filter((each) => isNamed(each.name) && (isOwn(each) || !each.passedBy?.some(isNamed)))
    .find((each) => !isAboutNext(each, isOwn(each)));
}

/** The yes of the innermost tagged state or approved call around a leaf. */
export function yesBehind(grants: Grants, leaf: WorkLeaf): Yes | undefined {
  return [...reachOf(grants, leaf).keys()].find((grant) => !isUnspent(grant));
}

/** The grants within an effect's reach, each with its holder. */
function reachOf(grants: Grants, leaf: WorkLeaf): Map<Grant, ActorNode> {
  const reach = new Map<Grant, ActorNode>();
  for (let child: ActorNode = leaf; child.parent; child = child.parent)
    for (const grant of grants.list)
      if (grant.holder === child.parent.id && (!grant.state || isWithin(child, grant.state)))
        reach.set(grant, child.parent);
  return reach;
}

/** A spawned actor belongs to no state, so it counts as within all that are active. */
function isWithin({ invoke }: ActorNode, state: string[]): boolean {
  return !invoke || state.every((key, depth) => invoke.state.path[depth] === key);
}

/** Tells an effect from every other of the chart, as a name alone does not. */
function routeOf(leaf: WorkLeaf): string {
  let route = workName(leaf);
  for (let node: ActorNode = leaf; node.parent; node = node.parent) route = `${node.source}/${route}`;
  return route;
}

function noteRun(grants: Grants, reach: Map<Grant, ActorNode>, route: string): void {
  const isNews = (grant: Grant): boolean => reach.has(grant) && !grant.ran?.includes(route);
  if (!grants.list.some(isNews)) return;
  grants.list = grants.list.map((grant) =>
    isNews(grant) ? { ...grant, ran: [...(grant.ran ?? []), route] } : grant,
  );
}
