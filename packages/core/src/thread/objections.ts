import { jsonEqual, WaystateError } from "../base/index.js";
import type { Proven } from "../proof/index.js";
import type { ActorNode } from "../statechart/index.js";
import { type Grant, nameOf, pauseIdOf } from "./grant.js";

/** An approval that has not said yes, as one machine sees it: as its own actor, or as the child that has asked. */
export type Objection = {
  /** The id of that machine. */
  holder: string;
  /** The path of the state that has invoked the actor. Absent if it was spawned. */
  from?: string[];
  /** The actor's id and its name. Absent where the first format did not say. */
  key?: string;
  name?: string;
  /** Another approval has been asked in its place, so it only stands against the yeses of its own. */
  replaced?: true;
};

/** An objection as each of the author's machines around it sees it, innermost first. */
type Route = { machine: ActorNode; objection: Objection }[];

/** What a thread is held with, if it has a yes that `objection` keeps it from spending. */
export class Opposed extends WaystateError {
  readonly from: string[] | undefined;

  constructor(need: string, machine: ActorNode, { from }: Objection) {
    const which = from?.length && !machine.hidden ? `the approval in "${from.join(".")}"` : "an approval";
    super("APPROVAL_MISSING", `${need}, and ${which} has not said yes. No other yes stands in for it.`);
    this.from = from;
  }
}

/**
 * The approvals that are open, or have ended without a yes. A yes from beside one, or from before it, must not carry a
 * thread past it. That only applies where the proof has failed: a proved chart itself says whose yes is enough.
 */
export class Objections {
  /** The approvals in the tree as of the last move, by id. One that has said yes has an empty route. */
  #asking: Map<string, Route>;
  #ended: Route[];
  readonly #proven: (machine: ActorNode) => Proven;

  constructor(
    stored: Objection[],
    active: readonly ActorNode[],
    grants: Grant[],
    proven: (machine: ActorNode) => Proven,
  ) {
    this.#proven = proven;
    const machines = new Map(stored.length > 0 ? active.map((node) => [node.id, node]) : []);
    this.#ended = stored.flatMap((objection) => {
      const machine = machines.get(objection.holder);
      return machine ? [[{ machine, objection }, ...routeOf(machine)]] : [];
    });
    this.#asking = new Map(grants.map(({ id }) => [pauseIdOf(id), []]));
    this.settle(active);
  }

  capture(): Objection[] {
    return this.#ended.flatMap(([first]) => first?.objection ?? []);
  }

  withdraw({ id }: Grant): void {
    this.#asking.set(pauseIdOf(id), []);
  }

  /** After a move. */
  settle(active: readonly ActorNode[]): void {
    const asking = new Map<string, Route>();
    for (const node of active)
      if (isApproval(node)) asking.set(node.id, this.#asking.get(node.id) ?? routeOf(node));
    const ended = [...this.#ended];
    for (const [id, route] of this.#asking) if (!asking.has(id) && route.length > 0) ended.push(route);
    this.#asking = asking;
    if (ended.length === 0) return;

    const running = new Set(active);
    const asked = new Map<ActorNode, Objection[]>();
    for (const { machine, objection } of [...asking.values()].flat())
      if (objection.from) asked.set(machine, [...(asked.get(machine) ?? []), objection]);
    const distinct = new Map<string, Route>();
    for (const route of ended) {
      const [first, ...rest] = this.#from(route, (machine) => running.has(machine));
      if (!first) continue;
      const successors = (asked.get(first.machine) ?? []).filter((later) => takesPlaceOf(later, first));
      const { name } = first.objection;
      if (successors.some((later) => name === undefined || later.name === name)) continue;
      const objection: Objection = { ...first.objection, ...(successors.length > 0 && { replaced: true }) };
      distinct.set(JSON.stringify(objection), [{ ...first, objection }, ...rest]);
    }
    this.#ended = [...distinct.values()];
  }

  /** During a move: the approvals that the states around `path` have started on the way there. */
  startedAround(machine: ActorNode, path: string[], active: readonly ActorNode[]): Objection[] {
    return active.flatMap((pause) => {
      if (!isApproval(pause) || this.#asking.has(pause.id)) return [];
      let actor = pause;
      while (actor.parent !== machine && isAuthors(actor.parent)) actor = actor.parent;
      const from = actor.parent === machine && machine.invokerAround(path, actor.key);
      return from ? { holder: machine.id, from, name: actor.setupName } : [];
    });
  }

  /** Those that may keep `machine` from spending `grant` in the state at `path`: on the tag with `need`, or with none on a task. */
  against(
    grant: Grant,
    machine: ActorNode,
    path: string[],
    need: string | undefined,
    started: Objection[] = [],
  ): Objection[] {
    const isBeside = ({ from }: Pick<Grant, "from">): boolean => !!from && machine.areSideBySide(from, path);
    // A region may act on a yes of its own, or on one from before the regions began.
    const hasOwnFate = (objection: Objection): boolean =>
      isBeside(objection) && !isBeside(grant) && diverge(grant.from ?? [], objection.from ?? []);
    const found = [...this.#ended, ...this.#asking.values()]
      .flatMap((route) => this.#from(route, (each) => each === machine)[0]?.objection ?? [])
      .concat(started)
      .filter(({ replaced, name }) => !replaced || name === nameOf(grant))
      .filter((objection) => !hasOwnFate(objection));
    return found.length === 0 || this.#proven(machine).covers(path, need) ? [] : found;
  }

  /** The rest of a route, from the first machine that is `wanted`. A child that is proved to end with a yes has the last word. */
  #from(route: Route, wanted: (machine: ActorNode) => boolean): Route {
    const index = route.findIndex(({ machine }) => wanted(machine));
    const isSettled = ({ machine, objection }: Route[0]): boolean =>
      objection.replaced ?? (machine.status === "done" && this.#proven(machine).endsWithYes);
    return index < 0 || route.slice(0, index).some(isSettled) ? [] : route.slice(index);
  }
}

const isApproval = ({ traits }: ActorNode): boolean => traits.leaf?.kind === "approval";

/** An agent or a pattern is not. Its calls and items each have their own fate, so no objection gets past it. */
function isAuthors(machine: ActorNode | undefined): machine is ActorNode {
  return machine !== undefined && machine.traits.format === undefined;
}

function routeOf(actor: ActorNode): Route {
  const { parent: machine, invoke, key, setupName, source, isMachine } = actor;
  if (!isAuthors(machine)) return [];
  const name = isMachine ? source : setupName;
  const objection = { holder: machine.id, ...(invoke && { from: invoke.state.path, key }), name };
  return [{ machine, objection }, ...routeOf(machine)];
}

/** Whether an open approval asks an ended one again, or follows it. Of two that can be open at once, neither follows. */
function takesPlaceOf(later: Objection, { machine, objection: { from, key } }: Route[0]): boolean {
  if (!later.from || !from) return false;
  if (jsonEqual(later.from, from)) return key === undefined || key === later.key;
  return diverge(later.from, from) && !machine.areSideBySide(later.from, from);
}

/** Whether neither of two states is the other, or is inside it. */
function diverge(a: string[], b: string[]): boolean {
  return a.some((key, depth) => depth < b.length && key !== b[depth]);
}
