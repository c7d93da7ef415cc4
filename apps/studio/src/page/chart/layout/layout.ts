import type { Box, Graph, Link } from "../graph.js";
import type { PlacedBox, PlacedLink, Point, Rect } from "../placed.js";
import { borderOf, type Level, levelOf } from "./level.js";
import { order } from "./order.js";
import { spread } from "./spread.js";
import { stack } from "./stack.js";

export interface Layout {
  width: number;
  height: number;
  /** Outer ones first. */
  boxes: PlacedBox[];
  links: PlacedLink[];
}

export type Size = Pick<Rect, "width" | "height">;

/** What a layout needs from the page. Sizes are whole numbers. */
export interface Surveyor {
  /** The size of the pane that the drawing will open in. */
  room: Size;
  /** The size of all that a box shows of its own, without the boxes in it. */
  heading(box: Box): Size;
  label(link: Link): Size;
}

const MOST_ACROSS = 4;
/** Regions go into more rows only if the drawing then opens this much larger. */
const WORTH_A_ROW = 1.1;

/** Places the boxes and routes the links, in the coordinates of the whole drawing. */
export function layOut(graph: Graph, surveyor: Surveyor): Layout {
  const { room } = surveyor;
  const scaleOf = ({ width, height }: Size): number => Math.min(room.width / width, room.height / height, 1);
  const most = mostRegions(graph.root);
  let best = inColumns(graph, surveyor, most);
  const narrower = new Set(Array.from({ length: most }, (_, rows) => Math.ceil(most / (rows + 1))).slice(1));
  for (const columns of narrower) {
    // More rows are never lower, so the height alone may rule them out.
    if (scaleOf({ ...best, width: 0 }) < scaleOf(best) * WORTH_A_ROW) break;
    const next = inColumns(graph, surveyor, columns);
    if (scaleOf(next) >= scaleOf(best) * WORTH_A_ROW) best = next;
    else if (scaleOf(next) < scaleOf(best)) break;
  }
  return best;
}

function mostRegions({ state, boxes }: Box): number {
  return Math.max(state?.type === "parallel" ? boxes.length : 1, ...boxes.map(mostRegions));
}

/** A layout with no more than `columns` regions side by side. */
function inColumns({ root, links }: Graph, surveyor: Surveyor, columns: number): Layout {
  // The machine itself is drawn only if it has something to show.
  const bare =
    root.boxes.length > 0 &&
    root.notes.length === 0 &&
    root.state?.invokes.length === 0 &&
    root.state.type !== "parallel";
  const whole = levelOf(bare ? root.boxes : [root], links, columns);
  order(whole);
  arrange(whole, surveyor);
  return { width: whole.width, height: whole.height, ...draw(whole, links) };
}

/** A few states that no link reaches from outside go in a row, since a drawing runs out of height first. */
function isAcross(box: Box | undefined): boolean {
  return (
    box?.sealed === true &&
    box.boxes.length <= MOST_ACROSS &&
    box.boxes.every(({ boxes }) => boxes.length === 0)
  );
}

/** A level that runs across is worked out as one that runs down, with the two axes swapped. */
function turned({ width, height }: Size, across: boolean): Size {
  return across ? { width: height, height: width } : { width, height };
}

/** Gives a level its size, and all in it their places, from the inside out. */
function arrange(level: Level, surveyor: Surveyor): Size {
  const { box } = level;
  const across = isAcross(box);
  for (const slot of level.layers.flat()) {
    const size = slot.inner
      ? arrange(slot.inner, surveyor)
      : slot.box
        ? surveyor.heading(slot.box)
        : slot.link && slot.isLabel && surveyor.label(slot.link);
    if (size) Object.assign(slot, turned(size, across));
  }
  const heading = box ? surveyor.heading(box) : { width: 0, height: 6 };
  const isParallel = box?.state?.type === "parallel";
  const side = isParallel ? 12 : 28;
  const sides: [number, number] = [side, side];
  const ends: [number, number] = [heading.height + 2, box ? Math.min(side, 16) : 8];
  const least = turned(heading, across);
  const spacing = across
    ? { boxes: 16, boxAndLine: 14, lines: 6, margins: ends }
    : { boxes: isParallel ? 12 : 44, boxAndLine: 28, lines: 12, margins: sides };

  spread(level, spacing, { width: least.width, firstEntry: 0 });
  const headingX = across ? 0 : freeSpot(level, heading.width);
  if (headingX === undefined) spread(level, spacing, { width: least.width, firstEntry: heading.width });
  level.headingX = headingX ?? 0;
  const hasLabels = level.layers.flat().some(({ isLabel }) => isLabel);
  stack(level, hasLabels ? 14 : 6, across ? sides : ends, least.height);
  return turned(level, across);
}

/** The leftmost place along the top of a level where no link runs through its heading. */
function freeSpot(level: Level, width: number): number | undefined {
  const entries = borderOf(level, 0).map(({ x }) => x);
  const fits = (start: number): boolean =>
    start + width <= level.width + 1 && !entries.some((x) => x > start + 6 && x < start + width - 6);
  return [0, ...entries].find(fits);
}

function draw(whole: Level, links: Link[]): Pick<Layout, "boxes" | "links"> {
  const boxes: PlacedBox[] = [];
  const lines = new Map(
    links.map((link): [Link, PlacedLink] => [
      link,
      { link, points: [], label: { x: 0, y: 0, width: 0, height: 0 } },
    ]),
  );
  // From the top down, so that each line meets its legs in order.
  function visit({ box: around, layers }: Level, origin: Point): void {
    const across = isAcross(around);
    const at = (x: number, y: number): Point => ({
      x: origin.x + (across ? y : x),
      y: origin.y + (across ? x : y),
    });
    for (const slot of layers.flat()) {
      const { box, inner, link, isLabel, legs } = slot;
      const rect = { ...at(slot.x - slot.width / 2, slot.y), ...turned(slot, across) };
      if (box) boxes.push({ box, ...rect, headingX: inner?.headingX ?? 0 });
      if (link && isLabel) Object.assign(lines.get(link)?.label ?? {}, rect);
      if (inner) visit(inner, rect);
      for (const { link: passing, xs, turn, slots } of legs[1]) {
        const points = lines.get(passing)?.points ?? [];
        // The end of the leg before lies on the straight way to this one's.
        if (!points.pop()) points.push(at(xs[0], slot.y + slot.height));
        if (xs[0] !== xs[1]) points.push(at(xs[0], turn), at(xs[1], turn));
        points.push(at(xs[1], slots[1].y));
      }
    }
  }
  visit(whole, { x: 0, y: 0 });
  for (const { link, points } of lines.values()) if (link.back) points.reverse();
  return { boxes, links: [...lines.values()] };
}
