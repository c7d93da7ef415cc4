import { borderOf, type Level, levelsIn, opposite, type Side, SIDES, type Slot } from "./level.js";

/** About how many slots the tries at one order may go through. A small drawing gets more tries than a large one. */
const EFFORT = 3000;
const MOST_TRIES = 40;

/** Orders every layer so that few lines cross. States that are alike inside get the same order. */
export function order(whole: Level): void {
  for (const top of levelsIn(whole).filter((level) => !isCrossed(level))) {
    const levels = levelsIn(top, isCrossed);
    search(top, levels, Infinity);
    // One try at them all is seldom the best for each.
    if (levels.length > 1) for (const level of levels) search(level, [level], crossingsIn(level));
  }
}

/** Whether a link crosses its border, which ties its order to that of the level around it. */
const isCrossed = (level: Level): boolean => SIDES.some((side) => borderOf(level, side).length > 0);

/** Sweeps down and up from several starts, for an order with fewer crossings than `toBeat`. Only `levels` change. */
function search(top: Level, levels: Level[], toBeat: number): void {
  let seed = 1;
  const random = (): number => (seed = (seed * 48271) % 0x7fffffff);
  const isDeep = levels.length > 1;
  const layers = levels.flatMap((level) => (isDeep ? level.layers : level.layers.slice(1, -1)));
  const slots = layers.flat();
  const lists: unknown[][] = [...layers, ...slots.flatMap(({ legs }) => legs)].filter(
    ({ length }) => length > 1,
  );
  const count = (): number => levels.reduce((sum, level) => sum + crossingsIn(level), 0);
  let best = { crossings: toBeat, lists: lists.map((list) => [...list]) };
  const tries = Math.min(Math.ceil(EFFORT / slots.length), MOST_TRIES);
  for (let attempt = 0; attempt < tries && best.crossings > 0; attempt++) {
    if (attempt > 0) for (const list of lists) sortBy(list, random);
    let side: Side = attempt % 2 === 0 ? 0 : 1;
    for (let least = Infinity, misses = 0; misses < 2 && least > 0; side = opposite(side)) {
      sweep(top, side, isDeep);
      const crossings = count();
      if (crossings < best.crossings) best = { crossings, lists: lists.map((list) => [...list]) };
      if (crossings >= least) misses++;
      least = Math.min(least, crossings);
    }
  }
  for (const [index, list] of lists.entries()) Object.assign(list, best.lists[index]);
}

/** Goes through the layers from `side`, and puts each slot near the middle of where its legs come from. */
function sweep(level: Level, side: Side, isDeep: boolean): void {
  const far = opposite(side);
  const layers = side === 0 ? level.layers : level.layers.toReversed();
  let before: Slot[] = [];
  for (const [index, layer] of layers.entries()) {
    rank(before, far);
    if (index > 0 && (isDeep || index < layers.length - 1))
      sortBy(layer, ({ legs }) =>
        legs[side].length === 0
          ? undefined
          : legs[side].reduce((sum, { ranks }) => sum + ranks[side], 0) / legs[side].length,
      );
    // Regions keep the order in which they were written.
    if (level.box?.state?.type === "parallel")
      sortBy(layer, ({ box }) => (box?.region ? level.box?.boxes.indexOf(box) : undefined));
    for (const slot of layer) {
      const { inner, legs } = slot;
      sortBy(legs[side], ({ ranks }) => ranks[side]);
      if (inner && isDeep && isCrossed(inner)) {
        sortBy(borderOf(inner, side), ({ link }) => legs[side].findIndex((leg) => leg.link === link));
        sweep(inner, side, true);
      }
      for (const each of SIDES) followBorder(slot, each);
    }
    rank(layer, side);
    for (const slot of before) {
      sortBy(slot.legs[far], ({ ranks }) => ranks[far]);
      followBorder(slot, far);
    }
    before = layer;
  }
}

/** Numbers the legs at one side of a layer. */
function rank(layer: Slot[], side: Side): void {
  const end = opposite(side);
  let next = 0;
  for (const { legs } of layer) for (const { ranks } of legs[side]) ranks[end] = next++;
}

/** The links that go on inside a box must reach it in the order that they have there. */
function followBorder({ inner, legs }: Slot, side: Side): void {
  if (!inner) return;
  const places = new Map(borderOf(inner, side).map(({ link }, index) => [link, index]));
  sortBy(legs[side], ({ link }) => places.get(link));
}

/** Sorts in place. An item with no key stays where it is. */
function sortBy<Item>(list: Item[], keyOf: (item: Item) => number | undefined): void {
  if (list.length < 2) return;
  const keyed: { item: Item; index: number; key: number }[] = [];
  list.forEach((item, index) => {
    const key = keyOf(item);
    if (key !== undefined) keyed.push({ item, index, key });
  });
  keyed
    .toSorted((a, b) => a.key - b.key)
    .forEach(({ item }, place) => (list[keyed[place]?.index ?? 0] = item));
}

function crossingsIn({ layers }: Level): number {
  let crossings = 0;
  for (const layer of layers) rank(layer, 0);
  for (const layer of layers) {
    // An insertion sort by the lower ends passes each pair that crosses once.
    const ends: number[] = [];
    for (const { legs } of layer) {
      for (const { ranks } of legs[1]) {
        let at = ends.length;
        for (; at > 0 && (ends[at - 1] ?? 0) > ranks[1]; at--) crossings++;
        ends.splice(at, 0, ranks[1]);
      }
    }
  }
  return crossings;
}
