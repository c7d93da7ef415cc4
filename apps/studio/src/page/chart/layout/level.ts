import type { Box, Graph, Link } from "../graph.js";
import { Simplex } from "./simplex.js";

/** The upper side of something, or its lower side. */
export type Side = 0 | 1;
export const SIDES = [0, 1] as const;
export const opposite = (side: Side): Side => (side === 0 ? 1 : 0);

/** A place in a layer: a box, a link's label, or a point that a link runs through. */
export interface Slot {
  box?: Box;
  /** For a box with boxes in it. */
  inner?: Level;
  /** For a label or a point. */
  link?: Link;
  isLabel?: boolean;
  /** At each side, from left to right. */
  legs: [Leg[], Leg[]];
  /** `x` is its middle, and `y` its top. */
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The part of a link between two layers. Each pair is for its upper and its lower end. */
export interface Leg {
  link: Link;
  slots: [Slot, Slot];
  /** Its place among all the legs at that layer. */
  ranks: [number, number];
  xs: [number, number];
  /** The height at which it runs across, if it is not straight. */
  turn: number;
}

/**
 * The inside of one box. The first and the last layer are its borders, with a point for each link that crosses them.
 * Between those, layers of boxes and layers of labels take turns.
 */
export interface Level {
  /** Absent for the drawing as a whole. */
  box: Box | undefined;
  layers: Slot[][];
  /** Pairs of regions of which the second belongs below the first. */
  stacked: [Slot, Slot][];
  width: number;
  height: number;
  /** See `PlacedBox`. */
  headingX: number;
}

/** A link within one level, the way that the drawing flows. An end that is absent is the level's border. */
interface Passage {
  link: Link;
  from?: Box;
  to?: Box;
}

export function borderOf({ layers }: Level, side: Side): Slot[] {
  return layers.at(side === 0 ? 0 : -1) ?? [];
}

/** A level and those inside it, as far as `enters` lets it go. */
export function levelsIn(level: Level, enters: (inner: Level) => boolean = () => true): Level[] {
  return [
    level,
    ...level.layers.flat().flatMap(({ inner }) => (inner && enters(inner) ? levelsIn(inner, enters) : [])),
  ];
}

/** Puts `boxes` and all inside them into layers, with no more than `columns` regions side by side. */
export function levelOf(boxes: Box[], links: Graph["links"], columns: number): Level {
  const lineages = new Map<Box, Box[]>();
  const note = (box: Box, above: Box[]): void => {
    const lineage = [...above, box];
    lineages.set(box, lineage);
    for (const child of box.boxes) note(child, lineage);
  };
  for (const box of boxes) note(box, []);

  const passages = new Map<Box | undefined, Passage[]>();
  const add = (box: Box | undefined, passage: Passage): unknown =>
    passages.get(box)?.push(passage) ?? passages.set(box, [passage]);
  for (const link of links) {
    const [upper = [], lower = []] = (link.back ? link.ends.toReversed() : link.ends).map((end) =>
      lineages.get(end),
    );
    const depth = upper.findIndex((box, index) => box !== lower[index]);
    add(upper[depth - 1], { link, from: upper[depth], to: lower[depth] });
    for (let at = depth + 1; at < upper.length; at++) add(upper[at - 1], { link, from: upper[at] });
    for (let at = depth + 1; at < lower.length; at++) add(lower[at - 1], { link, to: lower[at] });
  }

  function build(box: Box | undefined, children: Box[]): Level {
    const slots = new Map(
      children.map((child) => [
        child,
        slotOf({ box: child, inner: child.boxes.length > 0 ? build(child, child.boxes) : undefined }),
      ]),
    );
    const own = (passages.get(box) ?? []).map(({ link, from, to }) => ({
      link,
      from: from && slots.get(from),
      to: to && slots.get(to),
    }));
    const arrows = own.flatMap(({ from, to }): Level["stacked"] => (from && to ? [[from, to]] : []));
    const regions = [...slots.values()].filter((slot) => slot.box?.region);
    // Links between regions decide for themselves which is below which.
    const isLinked = arrows.some(([from, to]) => from.box?.region && to.box?.region);
    const stacked = regions.flatMap((above, index): Level["stacked"] => {
      const below = regions[index + columns];
      return below && !isLinked ? [[above, below]] : [];
    });
    const rows = rowsOf([...slots.values()], [...arrows, ...stacked]);
    return { box, layers: layersOf(rows, own), stacked, width: 0, height: 0, headingX: 0 };
  }
  return build(undefined, boxes);
}

function slotOf({ box, inner, link, isLabel }: Pick<Slot, "box" | "inner" | "link" | "isLabel">): Slot {
  return { box, inner, link, isLabel, legs: [[], []], x: 0, y: 0, width: 0, height: 0 };
}

/** Gives each box a row, so that every arrow points down and their sum is as short as can be. They have no circle. */
function rowsOf(slots: Slot[], arrows: [Slot, Slot][]): Map<Slot, number> {
  const simplex = new Simplex();
  const top = simplex.variable(0);
  const rows = new Map(slots.map((slot) => [slot, simplex.variable(0)]));
  // Of two rows that are as good for the arrows, the higher one is taken.
  for (const row of rows.values()) simplex.bound(top, row, 0, 1);
  for (const [from, to] of arrows) simplex.bound(rows.get(from) ?? top, rows.get(to) ?? top, 1, slots.length);
  simplex.raise();
  simplex.solve();
  return new Map([...rows].map(([slot, { value }]) => [slot, value - top.value]));
}

function layersOf(rows: Map<Slot, number>, passages: { link: Link; from?: Slot; to?: Slot }[]): Slot[][] {
  const last = 2 * Math.max(...rows.values()) + 2;
  const layers = Array.from({ length: last + 1 }, (): Slot[] => []);
  const layerOf = (slot: Slot): number => 2 * (rows.get(slot) ?? 0) + 1;
  for (const slot of rows.keys()) layers[layerOf(slot)]?.push(slot);
  for (const { link, from, to } of passages) {
    const [start, end] = [from ? layerOf(from) : 0, to ? layerOf(to) : last];
    // A label says why a state is left, so it belongs beside that state.
    const labelled = from && to && (link.back ? end - 1 : start + 1);
    let upper: Slot | undefined;
    for (let at = start; at <= end; at++) {
      const lower =
        (at === start && from) || (at === end && to) || slotOf({ link, isLabel: at === labelled });
      if (!lower.box) layers[at]?.push(lower);
      if (upper) {
        const leg: Leg = { link, slots: [upper, lower], ranks: [0, 0], xs: [0, 0], turn: 0 };
        upper.legs[1].push(leg);
        lower.legs[0].push(leg);
      }
      upper = lower;
    }
  }
  return layers;
}
