import type { AnyActorLogic } from "xstate";
import { type Json, jsonEqual, WaystateError } from "../base/index.js";
import { ANY_APPROVAL } from "../contracts/index.js";
import { type ActorNode, type Leaf, members, type TaggedState } from "../statechart/index.js";
import { type Grant, pauseIdOf } from "./grant.js";

/** Beyond this many, the oldest unspent grant lapses. */
const MAX_GRANTS = 1000;

const isUnspent = ({ state, tool }: Grant): boolean => !state && !tool;
const nameOf = ({ via, approval }: Grant): string | undefined => via?.child ?? approval;

/**
 * A thread's grants, and the rules by which tagged states spend them. They are no part of the actor tree, so no
 * migration can reach them. `list` is replaced and never changed, which lets a failed move be taken back.
 */
export class Grants {
  list: Grant[];
  /** The machines as of the last move, since a holder may have ended by the next. */
  #machines = new Map<string, ActorNode>();
  readonly #root: AnyActorLogic;

  constructor(root: AnyActorLogic, stored: Grant[]) {
    this.#root = root;
    this.list = stored;
  }

  add(grant: Grant, holder: ActorNode): void {
    this.#machines.set(holder.id, holder);
    const oldest = this.list.length >= MAX_GRANTS ? this.list.find(isUnspent) : undefined;
    this.list = [...this.list.filter((other) => other !== oldest), grant];
  }

  /** Somebody has said no to `pause`, which ends an earlier yes to the same question. */
  revoke(pause: Leaf, data: Json | undefined): void {
    const { parent, invoke, setupName } = pause;
    const path = invoke?.state.path ?? [];
    this.list = this.list.filter(
      (grant) =>
        !(
          isUnspent(grant) &&
          grant.holder === parent?.id &&
          grant.approval === setupName &&
          jsonEqual(grant.data, data)
        ) ||
        (parent.isInRegion(path) && !jsonEqual(grant.from, path)),
    );
  }

  /** Spends the grants that a tagged state needs, or throws `APPROVAL_MISSING`. */
  enter(node: ActorNode, state: TaggedState): void {
    this.exit(node, state);
    this.#handOn();
    for (const need of state.needs) this.#spend(node, state.path, need);
  }

  exit({ id }: ActorNode, { path }: TaggedState): void {
    this.list = this.list.filter(({ holder, state }) => holder !== id || !jsonEqual(state, path));
  }

  /** For a restored tree: a deploy may have tagged or renamed an active state, or a migration put the thread in one. */
  resume(active: readonly ActorNode[]): void {
    this.#note(active);
    for (const node of active) {
      const tagged = node.taggedStates;
      const isLeft = ({ holder, state }: Grant): boolean =>
        holder === node.id && state !== undefined && !tagged.some(({ path }) => jsonEqual(path, state));
      for (const { path, needs } of tagged) {
        for (const need of needs) {
          const held = this.list.filter((grant) => grant.holder === node.id && meets(grant, need));
          if (held.some(({ state }) => jsonEqual(state, path))) continue;
          const renamed = held.find(isLeft);
          if (renamed) this.replace(renamed, { ...renamed, state: path });
          else this.#spend(node, path, need);
        }
      }
      if (this.list.some(isLeft)) this.list = this.list.filter((grant) => !isLeft(grant));
    }
  }

  /** After a move. `before` are the leaves that there were before it. */
  settle(active: readonly ActorNode[], before: ReadonlyMap<string, Leaf>): void {
    if (this.list.length === 0) return;
    this.#handOn();
    this.#note(active);
    const undelivered = ({ id }: Grant): boolean => active.some((node) => node.id === pauseIdOf(id));
    for (const pause of active) {
      if (pause.traits.leaf?.kind !== "approval" || before.has(pause.id)) continue;
      const { parent, invoke } = pause;
      // A yes may be waiting in another region, and nothing that happens in this one takes it back.
      if (!parent || !invoke || parent.isInRegion(invoke.state.path)) continue;
      for (const grant of this.list) {
        if (grant.holder !== parent.id || !isUnspent(grant) || undelivered(grant)) continue;
        this.#supersede(
          grant,
          nameOf(grant) === pause.setupName ? "by-same" : (grant.superseded ?? "by-other"),
        );
      }
    }
  }

  replace(grant: Grant, next: Grant | undefined): void {
    this.list = this.list.flatMap((other) => (other === grant ? (next ?? []) : other));
  }

  #spend(node: ActorNode, path: string[], need: string): void {
    const isFresh = ({ superseded }: Grant): boolean =>
      !superseded || (superseded === "by-other" && need !== ANY_APPROVAL);
    const fitting = this.list.filter(
      (grant) => grant.holder === node.id && isUnspent(grant) && isFresh(grant) && meets(grant, need),
    );
    const grant = fitting.findLast(({ from }) => !from || !node.areSideBySide(from, path)) ?? fitting.at(-1);
    if (grant) return this.replace(grant, { ...grant, state: path });
    const state = node.hidden ? "A state" : `The state "${path.join(".")}"`;
    const from = need === ANY_APPROVAL || node.hidden ? "" : ` from "${need}"`;
    throw new WaystateError(
      "APPROVAL_MISSING",
      `${state} needs a yes${from}, and this thread has none to spend.`,
    );
  }

  /** Only an `approvedBy` task can still use a grant that is superseded by its own approval. */
  #supersede(grant: Grant, superseded: Grant["superseded"]): void {
    const isOfUse = superseded === "by-other" || hasApprovedTasks(this.#root);
    this.replace(grant, isOfUse ? { ...grant, superseded } : undefined);
  }

  #handOn(): void {
    for (const first of this.list) {
      let grant: Grant | undefined = first;
      let node = this.#machines.get(first.holder);
      let leftBuiltIn = false;
      for (; grant && node?.status !== "active"; node = node?.parent) {
        if (node?.status !== "done" || !node.parent || !isUnspent(grant)) grant = undefined;
        else {
          const via: Grant["via"] = { machine: grant.via?.machine ?? node.name, child: node.setupName };
          grant = { ...grant, holder: node.parent.id, from: node.invoke?.state.path, via };
          leftBuiltIn ||= node.traits.format !== undefined;
        }
      }
      if (grant === first) continue;
      this.replace(first, grant);
      // A yes inside an agent or a pattern is about its own step, and lets no tagged state follow.
      if (grant && leftBuiltIn) this.#supersede(grant, "by-same");
    }
  }

  #note(active: readonly ActorNode[]): void {
    if (this.list.length > 0)
      this.#machines = new Map(active.filter((node) => node.isMachine).map((node) => [node.id, node]));
  }
}

function meets(grant: Grant, need: string): boolean {
  return need === ANY_APPROVAL || (nameOf(grant) ?? need) === need;
}

const approvedTasks = new WeakMap<AnyActorLogic, boolean>();

function hasApprovedTasks(root: AnyActorLogic): boolean {
  const has =
    approvedTasks.get(root) ??
    members(root).some(({ traits: { leaf } }) => leaf?.type === "work" && leaf.approvedBy);
  approvedTasks.set(root, has);
  return has;
}
