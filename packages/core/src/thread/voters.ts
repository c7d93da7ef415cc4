import { jsonEqual } from "../base/index.js";
import type { PauseSpec } from "../contracts/index.js";
import { type ActorNode, type Leaf, logicAt, type Member, members, traitsOf } from "../statechart/index.js";

/** Who has said yes to one approval of the chart, at any time in a thread's life. */
export type Voters = {
  /** The sources that lead to it from the root. Absent where the first format did not say. */
  route?: string[];
  users: string[];
};

export function withVoter(voters: Voters[], pause: Leaf<PauseSpec>, user: string): Voters[] {
  if (pause.traits.leaf.kind !== "approval") return voters;
  const route = routeOf(pause);
  const known = voters.find((each) => jsonEqual(each.route, route));
  if (!known) return [...voters, { route, users: [user] }];
  if (known.users.includes(user)) return voters;
  return voters.map((each) => (each === known ? { route, users: [...known.users, user] } : each));
}

/**
 * Those whom `distinctFrom` keeps from answering `pause`. It works both ways, since two approvals can be open at once.
 * An approval that the chart no longer has may have been any other.
 */
export function excludedFrom(
  voters: Voters[],
  pause: Leaf<PauseSpec>,
  root: ActorNode,
): string[] | undefined {
  if (voters.length === 0) return undefined;
  const own = pause.traits.leaf;
  const { distinctFrom = [] } = own;
  const ownRoute = routeOf(pause);
  const excluded = voters.flatMap(({ route, users }) => {
    const logic = route && logicAt(root.actor.logic, route);
    const other = logic && traitsOf(logic).leaf;
    if (other?.type !== "pause") return !jsonEqual(route, ownRoute) && isDistinct(own, root) ? users : [];
    return distinctFrom.includes(other) || other.distinctFrom?.includes(own) ? users : [];
  });
  return excluded.length > 0 ? [...new Set(excluded)] : undefined;
}

function isDistinct(own: PauseSpec, root: ActorNode): boolean {
  const namesIt = ({ traits: { leaf } }: Member): boolean =>
    leaf?.type === "pause" && leaf.distinctFrom?.includes(own) === true;
  return (
    Boolean(own.distinctFrom?.length) || (own.kind === "approval" && members(root.actor.logic).some(namesIt))
  );
}

function routeOf({ parent, source }: ActorNode): string[] {
  return parent ? [...routeOf(parent), source] : [];
}
