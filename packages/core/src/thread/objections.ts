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
  /** The actor's id. Absent if it was spawned, or if `from` is only a place where it may have been. */
  key?: string;
  /** Absent where the first format did not say, or a deploy has renamed the actor. */
  name?: string;
  /** The names of the other approvals that have followed it and said yes. It still stands against the yeses of its own. */
  passedBy?: string[];
  /** Only in storage: how the machines around the holder see it, innermost first. A migration may drop the holder. */
  outer?: Objection[];
};

/** An objection as each of the author's machines around it sees it, innermost first. */
type Route = { machine: ActorNode; objection: Objection }[];

/** What a thread is held with, if it has a yes that `objection` keeps it from spending. */
export class Opposed extends WaystateError {
  readonly from: string[] | undefined;

  constructor(need: string, machine: ActorNode, { from, key, name }: Objection) {
    const known = from?.length && key !== undefined ? `in "${from.join(".")}"` : name && `"${name}"`;
    const which = known && !machine.hidden ? `the approval ${known}` : "an approval";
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
  #asking = new Map<string, Route>();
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
    this.#ended = stored.flatMap(({ outer = [], ...own }) => {
      const objection = [own, ...outer].find(({ holder }) => machines.has(holder));
      const machine = objection && machines.get(objection.holder);
      if (!machine) return [];
      return placedToday(namedToday(objection, machine), machine).map((each) => [
        { machine, objection: each },
        ...routeOf(machine),
      ]);
    });
    this.settle(active);
    for (const grant of grants) this.withdraw(grant);
  }

  capture(): Objection[] {
    return this.#ended.flatMap((route) => {
      const [own, ...outer] = route.map(({ objection }) => objection);
      return own ? { ...own, ...(outer.length > 0 && !own.passedBy && { outer }) } : [];
    });
  }

  /** An open approval has said yes. That ends its own objection, and answers those that it follows. */
  withdraw({ id }: Grant): void {
    const asked = this.#asking.get(pauseIdOf(id));
    if (!asked) return;
    this.#asking.set(pauseIdOf(id), []);
    this.#ended = this.#ended.flatMap((route) => {
      const [first, ...rest] = route;
      const later = asked.find(({ machine }) => machine === first?.machine)?.objection;
      if (!first || !later || !takesPlaceOf(later, first)) return [route];
      const { name, passedBy = [] } = first.objection;
      if (name === undefined || name === later.name) return [];
      const objection = {
        ...first.objection,
        passedBy: [...new Set([...passedBy, later.name ?? ""])].sort(),
      };
      return [[{ ...first, objection }, ...rest]];
    });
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
    const distinct = new Map<string, Route>();
    for (const route of ended) {
      const rest = this.#from(route, (machine) => running.has(machine));
      if (rest[0]) distinct.set(JSON.stringify(rest[0].objection), rest);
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
      return from ? { holder: machine.id, from, key: actor.key, name: actor.setupName } : [];
    });
  }

  /**
   * Those that may keep `machine` from spending `grant` in the state at `path`: on the tag with `need`, or with none on a
   * task. Only a task knows whether the approvals that one was `passedBy` count for it.
   */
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
      isBeside(objection) &&
      !isBeside(grant) &&
      diverge(grant.from ?? [], objection.from ?? []) &&
      !isLost(grant.from ?? [], machine);
    const found = [...this.#ended, ...this.#asking.values()]
      .flatMap((route) => this.#from(route, (each) => each === machine)[0]?.objection ?? [])
      .concat(started)
      .filter(({ passedBy, name }) => !passedBy || need === undefined || name === nameOf(grant))
      .filter((objection) => !hasOwnFate(objection));
    return found.length === 0 || this.#proven(machine).covers(path, need) ? [] : found;
  }

  /** The rest of a route, from the first machine that is `wanted`. A child that is proved to end with a yes has the last word. */
  #from(route: Route, wanted: (machine: ActorNode) => boolean): Route {
    const index = route.findIndex(({ machine }) => wanted(machine));
    const isSettled = ({ machine, objection }: Route[0]): boolean =>
      objection.passedBy !== undefined || (machine.status === "done" && this.#proven(machine).endsWithYes);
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

/** Whether a deploy has renamed or removed a state around the one at `path`, which may have been a parallel state. */
function isLost(path: string[], machine: ActorNode): boolean {
  return machine.knownPartOf(path).length < path.length - 1;
}

/** One whose name `setup` no longer lists may be any of today's approvals. An inline machine's begins with "#". */
function namedToday(objection: Objection, { actors }: ActorNode): Objection {
  const { name, ...rest } = objection;
  return name && !name.startsWith("#") && !Object.hasOwn(actors, name) ? rest : objection;
}

/** One whose place is lost may have been in any region there that is not asking now. */
function placedToday(objection: Objection, machine: ActorNode): Objection[] {
  const { key: _, from, ...rest } = objection;
  if (!from || !isLost(from, machine)) return [objection];
  const known = machine.knownPartOf(from);
  const places = quietRegionsOf(machine).filter((path) => !diverge(known, path));
  return places.length > 0 ? places.map((path) => ({ ...rest, from: path })) : [objection];
}

/** The paths of a machine's innermost active states, in those of its regions that are not asking. */
export function quietRegionsOf(node: ActorNode): string[][] {
  const states = isAuthors(node) ? (node.machine?._nodes ?? []) : [];
  const asking = node.children.flatMap((child) =>
    asks(child) && child.invoke ? [child.invoke.state.path] : [],
  );
  return states
    .filter((state) => node.isInRegion(state.path) && !states.some(({ parent }) => parent === state))
    .map(({ path }) => path)
    .filter((path) => asking.every((other) => node.areSideBySide(other, path)));
}

const asks = (node: ActorNode): boolean => isApproval(node) || node.children.some(asks);

/** Whether an open approval asks an ended one again, or follows it. Of two that can be open at once, neither follows. */
function takesPlaceOf(later: Objection, { machine, objection: { from, key } }: Route[0]): boolean {
  if (!later.from || !from) return false;
  if (jsonEqual(later.from, from)) return key === undefined || key === later.key;
  return diverge(later.from, from) && !machine.areSideBySide(later.from, from);
}

/** Whether neither of two states is the other, or is inside it. */
export function diverge(a: string[], b: string[]): boolean {
  return a.some((key, depth) => depth < b.length && key !== b[depth]);
}
