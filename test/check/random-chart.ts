import { type AnyActorLogic, type AnyStateMachine, createMachine, enqueueActions, raise } from "xstate";

/** A seeded source of numbers from 0 up to 1. */
export function seeded(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1) || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

export const EVENTS = ["A", "B", "C"];

/** Each chart has a lot of two of these, since a rare feature is seldom the only way into a state. */
const THEMES = ["reenter", "history", "parallel", "shared ids", "hurried finals", "children"] as const;

/** What a chart's actors and guards are, and who hears of each entry. */
export interface Cast {
  approval: AnyActorLogic;
  work: AnyActorLogic;
  coin: (guard: string) => boolean;
  entered: (state: string) => void;
}

interface Node {
  id: string;
  key: string;
  type: "atomic" | "compound" | "parallel" | "final" | "history";
  parent?: Node;
  children: Node[];
}

const below = (node: Node): Node[] => node.children.flatMap((child) => [child, ...below(child)]);

/**
 * A machine that mixes every way XState has to enter a state. The same seed gives the same machine, with
 * `tag` on the states in `tagged`.
 */
export function randomChart(seed: number, cast: Cast, tagged: string[] = [], tag = "needs-approval") {
  const random = seeded(seed);
  const chance = (share: number) => random() < share;
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)]!;
  const states: string[] = [];
  let sequential = true;
  let guards = 0;
  const guardNamed = (name: string) => Object.defineProperty(() => cast.coin(name), "name", { value: name });
  // Sparse charts are often safe, and dense ones find the corners.
  const density = pick([0.15, 0.3, 0.6, 1]);
  const themes = [pick(THEMES), pick(THEMES)];
  const themed = (theme: (typeof THEMES)[number], share: number) => themes.includes(theme) && chance(share);

  function grow(parent: Node | undefined, key: string, id: string, depth: number): Node {
    const nests = !parent || (depth > 0 && chance(parent.type === "parallel" ? 0.85 : 0.35));
    const parallel = parent?.type === "compound" ? chance(0.25) || themed("parallel", 0.7) : chance(0.1);
    const type = nests ? (parallel ? "parallel" : "compound") : "atomic";
    const node: Node = { id, key, type, parent, children: [] };
    if (!nests) return node;
    const count = parallel ? 2 : pick(parent ? [1, 2, 2, 3] : [2, 3, 4]);
    for (let n = 0; n < count; n++) node.children.push(grow(node, `s${n}`, `${id}_${n}`, depth - 1));
    const add = (kind: "final" | "history") =>
      node.children.push({ id: `${id}_${kind}`, key: kind, type: kind, parent: node, children: [] });
    if (chance(parallel ? 0.1 : 0.7)) add("final");
    if (chance(0.15) || themed("history", 0.8)) add("history");
    return node;
  }

  function machine(name: string, depth: number, children: number): AnyStateMachine {
    const root = grow(undefined, name, name, depth);
    // Most machines start with an approval, or else nearly every state would be open to anyone.
    const gate: Node = { id: `${name}_gate`, key: "gate", type: "atomic", parent: root, children: [] };
    if (root.type === "compound" && chance(name === "m" ? 0.8 : 0.6)) root.children.unshift(gate);
    // Only a history state whose default is to ask can be a way in by its record alone.
    if (themed("history", 0.7)) {
      for (const type of ["atomic", "history"] as const)
        gate.children.push({ id: `${gate.id}_${type}`, key: type, type, parent: gate, children: [] });
    }
    const nodes = below(root);
    const actors: Record<string, AnyActorLogic> = { approval: cast.approval, work: cast.work };
    if (children > 0) actors.child = machine(`${name}c`, pick([0, 0, 1]), children - 1);

    function transition(source: Node, guarded = chance(0.3)) {
      const siblings = source.parent?.type === "compound" ? source.parent.children : [];
      const next = siblings[siblings.indexOf(source) + 1];
      const anywhere = () => (chance(0.05) ? root : pick(nodes));
      const targets = [
        next && chance(0.6) ? next : siblings.length > 0 && chance(0.5) ? pick(siblings) : anywhere(),
      ];
      const histories = nodes.filter(({ type }) => type === "history");
      if (histories.length > 0 && themed("history", 0.25)) targets[0] = pick(histories);
      if (themed("reenter", 0.25)) targets[0] = pick([source, source.parent ?? source]);
      if (targets[0]!.type === "parallel" && chance(0.3))
        targets.splice(0, 1, ...targets[0]!.children.slice(0, 2).map((each) => pick([each, ...below(each)])));
      return {
        target: chance(0.05) ? undefined : targets.map(({ id }) => `#${id}`),
        reenter: chance(0.15) || themed("reenter", 0.5),
        guard: guarded ? guardNamed(`coin${guards++}`) : undefined,
        actions: chance(0.08 * density) ? raising() : [],
      };
    }
    const transitions = (source: Node) =>
      chance(0.2) ? [transition(source, true), transition(source)] : transition(source);

    function raising() {
      const event = { type: pick(EVENTS) };
      return pick([
        raise(event),
        raise(event),
        raise(() => event),
        enqueueActions(({ enqueue }) => enqueue.raise(event)),
      ]);
    }

    function asking() {
      const src = children > 0 && chance(0.7) ? "child" : "approval";
      const ends = name !== "m" && root.children.find(({ type }) => type === "final");
      const afterNo = ends && chance(0.5) ? ends : gate;
      const invoke = { src, onError: { target: `#${afterNo.id}`, reenter: true } };
      if (gate.children.length > 0) {
        const steps = Object.fromEntries(gate.children.map((child) => [child.key, config(child)]));
        const ask = { invoke: { ...invoke, onDone: "atomic" } };
        return { initial: "asking", states: { asking: ask, ...steps }, on: { A: transition(gate) } };
      }
      if (!themed("hurried finals", 0.8)) return { invoke: { ...invoke, onDone: transitions(gate) } };
      // This overtakes the done event, which may then be taken in a later visit.
      const hurry = chance(0.5)
        ? { always: transition(gate) }
        : { entry: raising(), on: Object.fromEntries(EVENTS.map((event) => [event, transition(gate)])) };
      const steps = { asking: { invoke: { ...invoke, onDone: "yes" } }, yes: { type: "final", ...hurry } };
      return { initial: "asking", states: steps, onDone: transitions(gate) };
    }

    function config(node: Node): object {
      const { id, type, children: kids } = node;
      if (type === "history") {
        const homes = below(node.parent!).filter((each) => each.type !== "history");
        return {
          id,
          type,
          history: pick(["shallow", "deep"]),
          target: chance(0.3) ? `#${pick(homes).id}` : undefined,
        };
      }
      states.push(id);
      const named = { id, tags: tagged.includes(id) ? [tag] : [] };
      if (gate === node) return { ...named, entry: () => cast.entered(id), ...asking() };
      const leaf = type === "atomic";
      const rarely = (share: number) =>
        chance(share * density * (leaf ? 1 : type === "final" || !node.parent ? 0.15 : 0.7));
      const on: Record<string, unknown> = {};
      for (const event of EVENTS) if (rarely(0.25)) on[event] = transitions(node);
      if (rarely(0.04))
        on[pick(["*", "xstate.done.*", "xstate.error.*", "xstate.done.actor.shared"])] = transition(
          node,
          true,
        );
      if (rarely(0.02)) on[`xstate.done.state.${pick(nodes).id}`] = transition(node, true);
      if (themed("shared ids", 0.15)) on["xstate.done.actor.shared"] = transition(node);
      const back = root.children[0] === gate && leaf && themed("hurried finals", 0.5);
      const invoke = type !== "final" &&
        chance(leaf ? 0.75 : 0.1) && {
          id: chance(0.05) || themed("shared ids", 0.7) ? "shared" : undefined,
          src: pick([
            "approval",
            "approval",
            "approval",
            "work",
            ...(children > 0 ? ["child", "child"] : []),
          ]),
          onDone: chance(0.95) ? transitions(node) : undefined,
          onError: rarely(0.8) ? transitions(node) : chance(0.7) ? {} : undefined,
        };
      const initial = kids.at(-1)?.type === "history" && chance(0.1) ? kids.at(-1) : kids[0];
      if (type === "parallel" || children > 0) sequential = false;
      const made = {
        ...named,
        type,
        entry: [() => cast.entered(id), ...(chance(0.08 * density) ? [raising()] : [])],
        on,
        invoke: invoke || [],
        always: back ? `#${gate.id}` : rarely(0.25) ? transition(node, true) : undefined,
        after: rarely(0.15) ? { 60_000: transition(node) } : undefined,
        onDone:
          kids.length > 0 && node.parent && chance(node.parent.type === "parallel" ? 0.15 : 0.85)
            ? transitions(node)
            : undefined,
        initial: type === "compound" ? initial!.key : undefined,
        states: Object.fromEntries(kids.map((child) => [child.key, config(child)])),
      };
      // An initial history state without a target would be its own default.
      if (initial?.type === "history") Object.assign(made.states.history!, { target: kids[0]!.key });
      return made;
    }

    return createMachine({ ...config(root), options: { maxIterations: 20 } } as never, { actors });
  }

  const top = machine("m", pick([1, 2, 2, 3]), themed("children", 1) ? pick([1, 2]) : 0);
  return { machine: top, states, sequential };
}
