import type { AnyActorLogic } from "xstate";
import { type Json, jsonEqual, WaystateError } from "../base/index.js";
import { ANY_APPROVAL, approvalsNeeded } from "../contracts/index.js";
import { type Proven, provenFor } from "../proof/index.js";
import {
  type ActorNode,
  descend,
  isMachine,
  type Leaf,
  members,
  outlineOf,
  type TaggedState,
} from "../statechart/index.js";
import { type Grant, isFrom, isUnspent, nameOf, pauseIdOf } from "./grant.js";
import { type Objection, Objections, Opposed } from "./objections.js";

/** Beyond this many, the oldest unspent grant lapses. */
const MAX_GRANTS = 1000;

/** What is kept of them from one move to the next. */
export interface StoredGrants {
  grants?: Grant[];
  objections?: Objection[];
}

/**
 * A thread's grants, and the rules by which tagged states spend them. They are no part of the actor tree, so no
 * migration can reach them. `list` is replaced and never changed, which lets a failed move be taken back.
 */
export class Grants {
  list: Grant[];
  readonly objections: Objections;
  /** The machines as of the last move, since a holder may have ended by the next. */
  #machines = new Map<string, ActorNode>();
  readonly #root: AnyActorLogic;

  constructor(
    root: AnyActorLogic,
    { grants = [], objections = [] }: StoredGrants,
    active: readonly ActorNode[],
    proven: (machine: ActorNode) => Proven = provenFor,
  ) {
    this.#root = root;
    this.list = grants;
    this.objections = new Objections(objections, active, grants, proven);
    this.#note(active);
  }

  add(grant: Grant, holder: ActorNode): void {
    for (let node: ActorNode | undefined = holder; node; node = node.parent)
      this.#machines.set(node.id, node);
    const oldest = this.list.length >= MAX_GRANTS ? this.list.find(isUnspent) : undefined;
    this.list = [...this.list.filter((other) => other !== oldest), grant];
    this.objections.withdraw(grant);
  }

  /** Somebody has said no to `pause`, which ends an earlier yes to the same question, unless another region has it. */
  revoke(pause: Leaf, data: Json | undefined): void {
    for (let child: ActorNode = pause; child.parent && child.invoke; child = child.parent) {
      const { parent: holder, invoke } = child;
      const isOverruled = (grant: Grant): boolean =>
        grant.holder === holder.id &&
        isUnspent(grant) &&
        jsonEqual(grant.data, data) &&
        isFrom([pause.traits.leaf], grant, holder) &&
        (!holder.isInRegion(invoke.state.path) || jsonEqual(grant.from, invoke.state.path));
      this.list = this.list.filter((grant) => !isOverruled(grant));
    }
  }

  /** Spends the grants that a tagged state needs, or throws `APPROVAL_MISSING`. `actors` include those that the move has started. */
  enter(node: ActorNode, state: TaggedState, actors: readonly ActorNode[]): void {
    this.exit(node, state);
    this.#handOn();
    const started = this.objections.startedAround(node, state.path, actors);
    for (const need of state.needs) this.#spend(node, state.path, need, started);
  }

  exit({ id }: ActorNode, { path }: TaggedState): void {
    this.list = this.list.filter(({ holder, state }) => holder !== id || !jsonEqual(state, path));
  }

  /** For a restored tree: a deploy may have tagged or renamed an active state, or a migration put the thread in one. */
  resume(active: readonly ActorNode[]): void {
    for (const node of active) {
      const tagged = node.taggedStates;
      const isLeft = ({ holder, state }: Grant): boolean =>
        holder === node.id && state !== undefined && !tagged.some(({ path }) => jsonEqual(path, state));
      for (const { path, needs } of tagged) {
        for (const need of needs) {
          const held = this.list.filter((grant) => grant.holder === node.id && meets(grant, need));
          if (held.some(({ state }) => jsonEqual(state, path))) continue;
          // A state that the machine still has, and has left, was not renamed.
          const renamed = held.find((grant) => isLeft(grant) && !node.hasInactiveState(grant.state ?? []));
          if (renamed) this.replace(renamed, { ...renamed, state: path });
          else this.#spend(node, path, need, []);
        }
      }
      if (this.list.some(isLeft)) this.list = this.list.filter((grant) => !isLeft(grant));
    }
  }

  /** After a move. `before` are the leaves that there were before it. */
  settle(active: readonly ActorNode[], before: ReadonlyMap<string, Leaf>): void {
    this.objections.settle(active);
    if (this.list.length === 0) return;
    this.#handOn();
    this.#note(active);
    for (const pause of active) {
      if (pause.traits.leaf?.kind !== "approval" || before.has(pause.id)) continue;
      const { parent, invoke, setupName } = pause;
      // A yes may be waiting in another region, and nothing that happens in this one takes it back.
      if (!parent || !invoke || parent.isInRegion(invoke.state.path)) continue;
      const undelivered = new Set(parent.children.map(({ id }) => id));
      this.list = this.list.flatMap((grant) => {
        if (grant.holder !== parent.id || !isUnspent(grant) || undelivered.has(pauseIdOf(grant.id)))
          return grant;
        return this.#superseded(
          grant,
          nameOf(grant) === setupName ? "by-same" : (grant.superseded ?? "by-other"),
        );
      });
    }
  }

  /** Whether one is being spent, or is of an approval that a tag or an `approvedBy` task names. */
  get areNeeded(): boolean {
    const tasks = members(this.#root).flatMap(
      ({ traits: { leaf } }) => (leaf?.type === "work" && leaf.approvedBy) || [],
    );
    return this.list.some((grant) => {
      const holder = this.#machines.get(grant.holder);
      if (!isUnspent(grant) || !holder) return true;
      const named =
        grant.superseded === "by-same" ? [] : approvalsNamedBy(holder).filter((need) => meets(grant, need));
      return named.length > 0 || (tasks.length > 0 && isFrom(tasks, grant, holder));
    });
  }

  replace(grant: Grant, next: Grant | undefined): void {
    this.list = this.list.flatMap((other) => (other === grant ? (next ?? []) : other));
  }

  #spend(node: ActorNode, path: string[], need: string, started: Objection[]): void {
    const isFresh = ({ superseded }: Grant): boolean =>
      !superseded || (superseded === "by-other" && need !== ANY_APPROVAL);
    const fitting = this.list.filter(
      (grant) => grant.holder === node.id && isUnspent(grant) && isFresh(grant) && meets(grant, need),
    );
    const objectionTo = (grant: Grant): Objection | undefined =>
      this.objections
        .against(grant, node, path, need, started)
        .find(({ name = need }) => need === ANY_APPROVAL || name === need);
    const isFree = (grant: Grant): boolean => !objectionTo(grant);
    const grant =
      fitting.findLast((each) => !(each.from && node.areSideBySide(each.from, path)) && isFree(each)) ??
      fitting.findLast(isFree);
    if (grant) return this.replace(grant, { ...grant, state: path });
    const state = node.hidden ? "A state" : `The state "${path.join(".")}"`;
    const lack = `${state} needs a yes${need === ANY_APPROVAL || node.hidden ? "" : ` from "${need}"`}`;
    const objection = fitting[0] && objectionTo(fitting[0]);
    if (objection) throw new Opposed(lack, node, objection);
    throw new WaystateError("APPROVAL_MISSING", `${lack}, and this thread has none to spend.`);
  }

  /** Only an `approvedBy` task can still use a grant that is superseded by its own approval. */
  #superseded(grant: Grant, superseded: Grant["superseded"]): Grant[] {
    if (superseded === "by-same" && !hasApprovedTasks(this.#root)) return [];
    return [grant.superseded === superseded ? grant : { ...grant, superseded }];
  }

  /** Moves the grants of machines that have finished to their parents. Those of one that was stopped, or failed, lapse. */
  #handOn(): void {
    const handed = (grant: Grant): Grant[] => {
      const node = this.#machines.get(grant.holder);
      if (node?.status === "active") return [grant];
      if (node?.status !== "done" || !node.parent || !isUnspent(grant)) return [];
      const next = {
        ...grant,
        holder: node.parent.id,
        from: node.invoke?.state.path,
        via: [node.source, ...(grant.via ?? [])],
      };
      // A yes inside an agent or a pattern is about its own step, and lets no tagged state follow.
      return (node.traits.format ? this.#superseded(next, "by-same") : [next]).flatMap(handed);
    };
    if (this.list.some(({ holder }) => this.#machines.get(holder)?.status !== "active"))
      this.list = this.list.flatMap(handed);
  }

  #note(active: readonly ActorNode[]): void {
    if (this.list.length > 0)
      this.#machines = new Map(active.filter((node) => node.isMachine).map((node) => [node.id, node]));
  }
}

function approvalsNamedBy({ actor }: ActorNode): string[] {
  const states = isMachine(actor.logic) ? descend(outlineOf(actor.logic)) : [];
  return states.flatMap(({ tags }) => approvalsNeeded(tags)).filter((need) => need !== ANY_APPROVAL);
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
