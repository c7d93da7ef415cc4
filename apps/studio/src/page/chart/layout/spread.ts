import { borderOf, type Leg, type Level, opposite, type Side, SIDES, type Slot } from "./level.js";
import { Simplex, type Variable } from "./simplex.js";

/** The least distances within a layer. */
export interface Spacing {
  boxes: number;
  boxAndLine: number;
  lines: number;
  /** From a box to the level's first and last edge. */
  margins: [number, number];
}

/** What a unit of each flaw costs. A bend in a long line is the worst, and width matters least. */
const COSTS = { longBend: 32, bend: 12, offCentre: 2, width: 1 };
/** From the end of a line to the corner of its box, or to the next end, where there is room. */
const CLEARANCE = 14;

/** A position that is `offset` to the right of a variable. */
type Spot = { of: Variable; offset: number };

/** Gives every slot and every end of a leg its x, and the level its width. No line enters it left of `firstEntry`. */
export function spread(level: Level, spacing: Spacing, least: { width: number; firstEntry: number }): void {
  const { layers, stacked } = level;
  const simplex = new Simplex();
  const left = simplex.variable(0);
  const right = simplex.variable(0);
  const middles = middlesOf(level, simplex);
  for (const [index, layer] of layers.entries()) {
    let before: Slot | undefined;
    for (const slot of layer) {
      const edge = Math.max(marginOf(slot, spacing, 0), index === 0 ? least.firstEntry : 0);
      const gap = before ? before.width / 2 + gapOf(before, slot, spacing) : edge;
      simplex.bound(
        (before && middles.get(before)) ?? left,
        middles.get(slot) ?? right,
        gap + slot.width / 2,
      );
      before = slot;
    }
    if (before)
      simplex.bound(middles.get(before) ?? left, right, before.width / 2 + marginOf(before, spacing, 1));
  }
  simplex.raise();
  simplex.bound(left, right, 0, COSTS.width);

  const ends = new Map<Leg, Spot[]>();
  for (const [slot, middle] of middles)
    for (const side of SIDES)
      for (const [leg, spot] of portsOf(slot, side, middle, simplex))
        ends.set(leg, Object.assign(ends.get(leg) ?? [], { [opposite(side)]: spot }));
  for (const [{ slots }, [upper, lower]] of ends) {
    const cost = slots.some(({ box }) => box) ? COSTS.bend : COSTS.longBend;
    if (upper && lower && upper.of !== lower.of)
      simplex.attract(upper.of, lower.of, upper.offset - lower.offset, cost);
  }
  for (const pair of stacked) {
    const [above, below] = pair.map((slot) => middles.get(slot));
    if (above && below) simplex.attract(above, below, 0, COSTS.offCentre);
  }
  simplex.solve();

  const width = right.value - left.value;
  level.width = Math.max(width, least.width);
  const origin = left.value - Math.floor((level.width - width) / 2);
  for (const [slot, { value }] of middles) slot.x = value - origin;
  for (const [leg, spots] of ends)
    Object.assign(
      leg.xs,
      spots.map(({ of, offset }) => of.value + offset - origin),
    );
  for (const slot of middles.keys()) for (const side of SIDES) saveJogs(slot, side);
}

/** A variable for each slot. Those of a long line share one, up to where it crosses another, which keeps it straight. */
function middlesOf({ layers }: Level, simplex: Simplex): Map<Slot, Variable> {
  const middles = new Map<Slot, Variable>();
  let places = new Map<Slot, number>();
  for (const layer of layers) {
    let taken = -1;
    for (const slot of layer) {
      const above = slot.box ? undefined : slot.legs[0][0]?.slots[0];
      const place = above?.link ? (places.get(above) ?? -1) : -1;
      middles.set(slot, (above && place > taken && middles.get(above)) || simplex.variable(0));
      taken = Math.max(taken, place);
    }
    places = new Map(layer.map((slot, place) => [slot, place]));
  }
  return middles;
}

/** The end of a line gives up half of its clearance, if that saves the line a jog. */
function saveJogs({ box, inner, x, width, legs }: Slot, side: Side): void {
  if (!box) return;
  const end = opposite(side);
  const fixed = new Set(inner && borderOf(inner, side).map(({ link }) => link));
  for (const [index, { link, xs }] of legs[side].entries()) {
    const low = legs[side][index - 1]?.xs[end] ?? x - width / 2;
    const high = legs[side][index + 1]?.xs[end] ?? x + width / 2;
    if (!fixed.has(link) && Math.min(xs[side] - low, high - xs[side]) >= CLEARANCE / 2) xs[end] = xs[side];
  }
}

function gapOf(a: Slot, b: Slot, { boxes, boxAndLine, lines }: Spacing): number {
  return a.box && b.box ? boxes : (a.box ?? b.box) ? boxAndLine : lines;
}

function marginOf({ box }: Slot, { margins }: Spacing, edge: 0 | 1): number {
  return box || margins[0] !== margins[1] ? margins[edge] : Math.min(margins[edge], CLEARANCE);
}

/** Where the legs at one side of a slot end. On a box they may slide, unless they go on inside it. */
function portsOf(
  { box, inner, width, legs }: Slot,
  side: Side,
  middle: Variable,
  simplex: Simplex,
): [Leg, Spot][] {
  if (!box) return legs[side].map((leg) => [leg, { of: middle, offset: 0 }]);
  const fixed = new Map(inner && borderOf(inner, side).map(({ link, x }) => [link, x - width / 2]));
  const ports: [Leg, Spot][] = [];
  let sliding: Leg[] = [];
  let start = -width / 2;
  function slideUpTo(end: number): void {
    const step = (end - start) / (sliding.length + 1);
    const gap = Math.min(Math.floor(step), CLEARANCE);
    let before: Spot = { of: middle, offset: start };
    for (const [index, leg] of sliding.entries()) {
      const even = start + Math.floor(2 * step * (index + 1)) / 2;
      const port = simplex.variable(middle.value + even);
      simplex.bound(before.of, port, before.offset + gap);
      simplex.attract(middle, port, even, COSTS.offCentre);
      ports.push([leg, (before = { of: port, offset: 0 })]);
    }
    if (sliding.length > 0) simplex.bound(before.of, middle, gap - end);
    [sliding, start] = [[], end];
  }
  for (const leg of legs[side]) {
    const offset = fixed.get(leg.link);
    if (offset === undefined) sliding.push(leg);
    else {
      slideUpTo(offset);
      ports.push([leg, { of: middle, offset }]);
    }
  }
  slideUpTo(width / 2);
  return ports;
}
