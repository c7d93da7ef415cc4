import { type Json, jsonEqual } from "../base/index.js";
import { yesesHeld } from "../check/index.js";
import type { Store, ThreadKey } from "../contracts/index.js";
import type { ActorNode, Leaf } from "../statechart/index.js";
import { type Grant, grantOf, pauseIdOf, type RecordedYes } from "./grant.js";
import type { CommitLog } from "./journal.js";
import { allRows } from "./read-history.js";
import { fromStored } from "./stored-json.js";

// The first format stored no grants. Its audit trail has the answers, and its history says which settled an approval.

type Answer = {
  action: string;
  by: string;
  interruptId: string;
  approved?: boolean;
  shown?: Json;
  edited?: Json;
};

/** The yeses that a thread of the first format has had by `revision`, latest first. */
export async function recordedYeses(
  store: Store,
  key: ThreadKey,
  revision: number,
  open: string[],
): Promise<RecordedYes[]> {
  const answers = new Map<string, { last: Answer; at: number; by: string[] }>();
  for await (const { json, at } of allRows((query) => store.audit(key, query))) {
    const last = fromStored<Answer>(json);
    if (last.action !== "answer") continue;
    const id = pauseIdOf(last.interruptId);
    const earlier = last.edited === undefined ? (answers.get(id)?.by ?? []) : [];
    answers.delete(id);
    if (last.approved) answers.set(id, { last, at, by: [...earlier, last.by] });
  }
  for (const id of open) answers.delete(pauseIdOf(id));
  if (answers.size === 0) return [];

  const marks: { mark: string; at: number }[] = [];
  for await (const { cursor, json, at } of allRows((query) => store.history(key, query)))
    if (cursor <= revision)
      for (const mark of fromStored<CommitLog>(json).marks ?? []) marks.push({ mark, at });
  const candidates = [...answers.values()];
  const yeses: RecordedYes[] = [];
  let acted = false;
  for (const { mark, at } of marks.reverse()) {
    acted ||= mark === "spent";
    const index = mark === "yes" ? candidates.findLastIndex((answer) => answer.at === at) : -1;
    for (const { last, by } of index < 0 ? [] : candidates.splice(index, 1))
      yeses.push({
        id: last.interruptId,
        data: last.edited ?? last.shown,
        by,
        at: new Date(at).toISOString(),
        acted,
      });
  }
  return yeses;
}

/**
 * Gives each recorded yes to the part of the tree that stands on one, and drops the others. Once an effect has ended,
 * only the machine's state says that a yes is unspent, so that counts for nothing if a migration has `moved` it.
 */
export function grantsFrom(recorded: RecordedYes[], active: readonly ActorNode[], moved: boolean): Grant[] {
  const left = [...recorded];
  const grants: Grant[] = [];
  function take(fits: (yes: RecordedYes) => boolean, grant: (yes: RecordedYes) => Grant): void {
    const index = left.findIndex(fits);
    for (const yes of index < 0 ? [] : left.splice(index, 1)) {
      const { acted: _, ...made } = grant(yes) as Grant & RecordedYes;
      grants.push(made);
    }
  }

  for (const node of active)
    take(
      ({ id }) => pauseIdOf(id) === node.id,
      (yes) => grantOf(node as Leaf, yes),
    );
  for (const node of active) {
    const args = node.traits.gatedArguments?.(node.context);
    if (args && !node.children.some(({ traits }) => traits.leaf?.type === "pause"))
      take(
        ({ data }) => jsonEqual(data, args),
        (yes) => ({ ...yes, holder: node.id, tool: true }),
      );
  }
  for (const node of active.toReversed()) {
    const holder = node.id;
    for (let wanted = left.length > 0 ? yesesHeld(node) : 0; wanted > 0; wanted--)
      take(
        ({ acted }) => !acted || !moved,
        (yes) => ({ ...yes, holder }),
      );
    for (const { path, needs } of node.taggedStates)
      for (const _ of needs)
        take(
          () => true,
          (yes) => ({ ...yes, holder, state: path }),
        );
  }
  return grants.sort((a, b) => a.at.localeCompare(b.at));
}
