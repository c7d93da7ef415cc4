import type { Author, Entry } from "../contracts/index.js";
import type { ActorNode } from "../statechart/index.js";

// What is said under a private actor, or for a tool call, has a scope. Only the agents inside that
// scope read it. A private scope goes by name, so that an agent remembers its own earlier turns.

const callScope = (id: string): string => `call ${id}`;
const privateScope = (node: ActorNode): string => `private ${node.owner.name}`;

function scopeOf(node: ActorNode | undefined): string | undefined {
  if (!node) return undefined;
  if (node.traits.private) return privateScope(node);
  const { toolCallId } = node;
  return toolCallId === undefined ? scopeOf(node.parent) : callScope(toolCallId);
}

/** The branch that `node` is in, for each fan-out above it, by the id of the machine that fans out. */
function branchesOf(node: ActorNode): Author["branches"] {
  const { parent } = node;
  if (!parent) return undefined;
  return node.traits.branch ? { ...branchesOf(parent), [parent.id]: node.id } : branchesOf(parent);
}

/** Who is speaking when `node` does, and who may see it. */
export function authorOf(node: ActorNode): Author {
  const { id, name } = node.owner;
  const scope = scopeOf(node);
  const branches = branchesOf(node);
  return {
    agent: { id, name },
    ...(node.hidden && { hidden: true }),
    ...(scope !== undefined && { scope }),
    ...(branches && { branches }),
  };
}

/** Tells the entries that a model working for `node` may read. */
export function readableBy(node: ActorNode): (entry: Entry) => boolean {
  const scopes = new Set<string>();
  for (let above: ActorNode | undefined = node; above; above = above.parent) {
    scopes.add(privateScope(above));
    if (above.toolCallId !== undefined) scopes.add(callScope(above.toolCallId));
  }
  const own = Object.entries(branchesOf(node) ?? {});
  return ({ scope, aside, branches }) =>
    !aside &&
    (scope === undefined || scopes.has(scope)) &&
    own.every(([fanOut, branch]) => (branches?.[fanOut] ?? branch) === branch);
}
