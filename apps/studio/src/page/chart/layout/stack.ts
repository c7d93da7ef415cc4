import type { Leg, Level, Slot } from "./level.js";

/** From a line that runs across to the layers on either side, and to the next such line. */
const [BESIDE_LAYER, BETWEEN_LINES] = [13, 9];
/** Two lines that are nearer than this read as one. */
const NEAR = 6;

/** Gives every slot and every turn its y, and the level its height. `gap` is between two layers with no turn. */
export function stack(level: Level, gap: number, [top, bottom]: [number, number], leastHeight: number): void {
  const { layers } = level;
  let y = top;
  for (const [index, layer] of layers.entries()) {
    const height = Math.max(0, ...layer.map((slot) => slot.height));
    for (const slot of layer) slot.y = y + Math.floor((height - slot.height) * sinkingOf(slot));
    y += height;
    const lanes = lanesOf(layer.flatMap(({ legs }) => legs[1]).filter(({ xs }) => xs[0] !== xs[1]));
    // The heading has room of its own below it.
    const first = index === 0 ? y + 2 : y + BESIDE_LAYER;
    for (const [leg, lane] of lanes) leg.turn = first + lane * BETWEEN_LINES;
    const least = index === 0 || index === layers.length - 1 ? 0 : index === layers.length - 2 ? bottom : gap;
    y = Math.max(y + least, ...[...lanes.keys()].map(({ turn }) => turn + BESIDE_LAYER));
  }
  level.height = Math.max(y, leastHeight);
}

/** How far down a higher layer a slot sits, from 0 to 1: toward the side that has more of its lines. */
function sinkingOf({ box, legs: [upper, lower] }: Slot): number {
  return box?.region || lower.length === 0 ? 0 : lower.length / (upper.length + lower.length);
}

/** Shares out the lanes between two layers, counted from the top, among the legs that run across. */
function lanesOf(legs: Leg[]): Map<Leg, number> {
  const ordered: Leg[] = [];
  for (const leg of legs) {
    let [cost, least, place] = [0, 0, 0];
    for (const [index, other] of ordered.entries()) {
      cost += costOf(other, leg) - costOf(leg, other);
      if (cost <= least) [least, place] = [cost, index + 1];
    }
    ordered.splice(place, 0, leg);
  }
  const lanes = new Map<Leg, number>();
  for (const leg of ordered) {
    let lane = 0;
    for (const [other, taken] of lanes) if (meet(leg, other)) lane = Math.max(lane, taken + 1);
    lanes.set(leg, lane);
  }
  return lanes;
}

const spans = ({ xs: [a, b] }: Leg, x: number): boolean =>
  x > Math.min(a, b) - NEAR && x < Math.max(a, b) + NEAR;

const meet = (a: Leg, b: Leg): boolean => a.xs.some((x) => spans(b, x)) || spans(a, b.xs[0]);

/** How often two legs cross if `upper` turns first. It is far worse for them to run along each other. */
function costOf(upper: Leg, lower: Leg): number {
  if (Math.abs(upper.xs[1] - lower.xs[0]) < NEAR) return 100;
  return Number(spans(lower, upper.xs[1])) + Number(spans(upper, lower.xs[0]));
}
