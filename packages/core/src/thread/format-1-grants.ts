import { jsonEqual } from "../base/index.js";
import { approvalBehind, isProved, spendersIn, yesesHeld } from "../proof/index.js";
import type { ActorNode, Leaf } from "../statechart/index.js";
import { type Grant, grantOf, pauseIdOf, type Yes } from "./grant.js";
import { type Objection, quietRegionsOf } from "./objections.js";
import type { RecordedYes } from "./recorded-yeses.js";

/**
 * The grants of a thread of the first format: each yes that it has recorded goes to the part of the tree that stands on
 * one, and the others are dropped. Where the record leaves a doubt, the machine's state settles it, unless a migration
 * has `moved` that, or the chart is not proved.
 */
export function grantsFrom(recorded: RecordedYes[], active: readonly ActorNode[], moved: boolean): Grant[] {
  const left = new Set(recorded.toReversed());
  const grants: Grant[] = [];
  function take(
    fits: (yes: RecordedYes) => boolean,
    grant: (yes: Yes, recorded: RecordedYes) => Grant,
  ): void {
    const found = [...left].find(fits);
    if (!found) return;
    left.delete(found);
    const { id, data, by, at } = found;
    grants.push(grant({ id, data, by, at }, found));
  }

  for (const node of active) {
    // An answer that its machine has not taken yet.
    take(
      ({ id }) => pauseIdOf(id) === node.id,
      (yes) => grantOf(node as Leaf, yes),
    );
    const args = node.traits.gatedArguments?.(node.context);
    if (args && !node.children.some(({ traits }) => traits.leaf?.type === "pause"))
      take(
        ({ data }) => jsonEqual(data, args),
        (yes) => ({ ...yes, holder: node.id, tool: true }),
      );
  }
  for (const node of active.toReversed()) {
    if (!node.isMachine || left.size === 0) continue;
    const spent = spentBy(node, recorded);
    const held = (yes: Yes, { transitions }: RecordedYes): Grant => {
      const done = transitions.find(({ machine = "" }) => machine === node.place)?.event ?? "";
      return { ...yes, holder: node.id, approval: approvalBehind(node, done) ?? (moved ? "" : undefined) };
    };
    for (let wanted = isProved(node) ? yesesHeld(node) : 0; wanted > 0; wanted--)
      take(
        (yes) => !spent.has(yes) && !(yes.overruled && (moved || !node.hasRegions)) && !(yes.acted && moved),
        held,
      );
    for (const { path, needs } of node.taggedStates)
      for (const _ of needs)
        take(
          () => true,
          (...yes) => ({ ...held(...yes), state: path }),
        );
  }
  return grants.sort((a, b) => a.at.localeCompare(b.at));
}

/** The first format does not say where a no was said, so it may have been in any region that is not asking now. */
export function objectionsFrom(active: readonly ActorNode[]): Objection[] {
  return active.flatMap((node) => quietRegionsOf(node).map((from) => ({ holder: node.id, from })));
}

/** The yeses that a machine has spent, by today's chart: each entry into a state that needs one has taken the latest. */
function spentBy(node: ActorNode, recorded: RecordedYes[]): Set<RecordedYes> {
  const [unspent, spent] = [[] as RecordedYes[], new Set<RecordedYes>()];
  const current = spendersIn(node, node.value);
  let before: string[] = [];
  const lastEntries = new Map<string, RecordedYes>();
  for (const yes of recorded) {
    unspent.push(yes);
    for (const { machine = "", value } of yes.transitions) {
      if (machine !== node.place) continue;
      const states = spendersIn(node, value);
      for (const state of states.filter((each) => !before.includes(each))) {
        const latest = unspent.pop();
        if (latest) lastEntries.set(state, latest);
        if (latest) spent.add(latest);
      }
      before = states;
    }
  }
  // A state that is still active has yet to be given its grant.
  for (const state of current) spent.delete(lastEntries.get(state) as RecordedYes);
  return spent;
}
