import type { ChartMachine, ChartState, ChartTransition } from "@waystate/core";

/** A line of text, and the transitions that it stands for. */
export interface Line {
  text: string;
  transitions: ChartTransition[];
}

/** One box of the drawing. */
export interface Box {
  /** The state's id, or for a stand-in that of the state whose transitions it carries, after a marker. */
  id: string;
  /** Absent for the "any state" stand-in, which is where a transition from a state to its own child starts. */
  state?: ChartState;
  initial: boolean;
  /** Whether it is a region of a parallel state. */
  region: boolean;
  /** The transitions that have no other box to point at. */
  notes: Line[];
  /** Whether so many links cross its border that they are drawn only up to it. */
  sealed?: boolean;
  boxes: Box[];
}

/** All the transitions from one box to another. */
export interface Link {
  id: string;
  source: string;
  target: string;
  transitions: ChartTransition[];
  /** The boxes that its line joins: the source and the target, or sealed boxes around them. */
  ends: [Box, Box];
  /** Whether it points against the flow of the drawing. */
  back: boolean;
}

export interface Graph {
  root: Box;
  links: Link[];
}

// No state's id starts with a dot, except for that of a child of a state with an empty key.
const ANY = ".\0any ";

const MOST_CROSSINGS = 5;

/** The state that a link's source stands for. */
const stateIdOf = (boxId: string): string => boxId.replace(ANY, "");

/** Turns a machine into boxes and links. Every transition becomes part of a link, or a note in its state. */
export function graphOf(machine: ChartMachine): Graph {
  const lineages = new Map<string, Box[]>();
  function boxOf(state: ChartState, above: Box[]): Box {
    const parent = above.at(-1)?.state;
    const box: Box = {
      id: state.id,
      state,
      initial: parent?.initial === state.id,
      region: parent?.type === "parallel",
      notes: [],
      boxes: [],
    };
    lineages.set(box.id, [...above, box]);
    box.boxes = state.states.map((child) => boxOf(child, [...above, box]));
    return box;
  }
  const root = boxOf(machine.root, []);
  const lineage = (id: string): Box[] => lineages.get(id) ?? [];

  function standIn(owner: Box): string {
    const id = ANY + owner.id;
    if (lineages.has(id)) return id;
    const box: Box = { id, initial: false, region: false, notes: [], boxes: [] };
    owner.boxes.push(box);
    lineages.set(id, [...lineage(owner.id), box]);
    return id;
  }

  const links = new Map<string, Link>();
  for (const transition of machine.transitions) {
    const from = lineage(transition.source);
    const box = from.at(-1);
    if (!box) continue;
    if (transition.targets.length === 0)
      box.notes.push({ text: transition.label, transitions: [transition] });
    for (const target of transition.targets) {
      const outer = from.find(({ id }) => id === target);
      if (outer) {
        const text = `${transition.label} ↻${outer === box ? "" : ` ${outer.state?.key}`}`;
        box.notes.push({ text, transitions: [transition] });
        continue;
      }
      const source = lineage(target).includes(box) ? standIn(box) : box.id;
      const id = JSON.stringify([source, target]);
      const ends: Link["ends"] = [lineage(source).at(-1) ?? box, lineage(target).at(-1) ?? box];
      const link = links.get(id) ?? { id, source, target, ends, transitions: [], back: false };
      links.set(id, link);
      link.transitions.push(transition);
    }
  }
  seal([...links.values()], lineage);
  markBackLinks([...links.values()], lineage, root);
  return { root, links: [...links.values()] };
}

/** Ends the links of a busy compound state at its border, where they would otherwise tangle with its own. */
function seal(links: Link[], lineage: (id: string) => Box[]): void {
  /** The boxes that a link leaves on its way from `end`, outermost first. */
  const crossed = (end: string, other: string): Box[] =>
    lineage(end)
      .slice(0, -1)
      .filter((box) => !lineage(other).includes(box));
  const crossings = new Map<Box, number>();
  for (const { source, target } of links) {
    for (const box of [...crossed(source, target), ...crossed(target, source)]) {
      crossings.set(box, (crossings.get(box) ?? 0) + 1);
      box.sealed = (crossings.get(box) ?? 0) > MOST_CROSSINGS;
    }
  }
  // Siblings are drawn alike.
  for (const box of crossings.keys())
    box.sealed ||= lineage(box.id)
      .at(-2)
      ?.boxes.some(({ sealed }) => sealed);
  for (const link of links) {
    const { source, target, ends } = link;
    link.ends = [
      crossed(source, target).find(({ sealed }) => sealed) ?? ends[0],
      crossed(target, source).find(({ sealed }) => sealed) ?? ends[1],
    ];
  }
}

/** A link's label, which names the states that its line stops short of. */
export function linesOf({ source, target, ends: [from, to], transitions }: Link): Line[] {
  const below = (box: Box, id: string): string => stateIdOf(id).slice(box.id.length + 1);
  const leaves = from.id === source ? "" : below(from, source);
  const enters = to.id === target || to.state?.initial === target ? "" : below(to, target);
  const labels = [...new Set(transitions.map(({ label }) => label))];
  return [
    ...(leaves ? [{ text: `from ${leaves}`, transitions }] : []),
    ...labels.map((text) => ({ text, transitions: transitions.filter(({ label }) => label === text) })),
    ...(enters ? [{ text: `to ${enters}`, transitions }] : []),
  ];
}

/** Walks each level depth first from its initial state, so that the drawing flows the way the machine does. */
function markBackLinks(links: Link[], lineage: (id: string) => Box[], root: Box): void {
  // A link across levels counts between the two siblings that hold its ends.
  const leaving = new Map<Box, { link: Link; to: Box }[]>();
  for (const link of links) {
    const [sources, targets] = [lineage(link.source), lineage(link.target)];
    const depth = sources.findIndex((box, index) => box !== targets[index]);
    const [from, to] = [sources[depth], targets[depth]];
    if (from && to) leaving.set(from, [...(leaving.get(from) ?? []), { link, to }]);
  }
  const open = new Map<Box, boolean>();
  function visit(box: Box): void {
    if (open.has(box)) return;
    open.set(box, true);
    for (const { link, to } of leaving.get(box) ?? []) {
      link.back = open.get(to) === true;
      visit(to);
    }
    open.set(box, false);
    for (const child of [...box.boxes.filter(({ initial }) => initial), ...box.boxes]) visit(child);
  }
  visit(root);
}
