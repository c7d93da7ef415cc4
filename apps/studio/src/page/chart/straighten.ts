import type { Box } from "./graph.js";
import type { PlacedLink, Rect } from "./placed.js";

const LONGEST_JOG = 40;
/** From a box's corner, and from any other line. */
const CLEARANCE = 12;

/** ELK spaces the ends of lines evenly along a box, and jogs to reach them. This slides an end to save its jog. */
export function straighten(links: PlacedLink[], rects: Map<Box | undefined, Rect>): void {
  for (const placed of links) {
    const others = links.filter((other) => other !== placed);
    for (const box of placed.link.ends) {
      const rect = rects.get(box);
      if (rect) slide(placed, rect, others);
      placed.points.reverse();
    }
  }
}

function slide({ points, label }: PlacedLink, box: Rect, others: PlacedLink[]): void {
  const [end, turn, back] = points;
  if (!end || !turn || !back || points.length < 4) return;
  const [along, away, length, depth] =
    Math.abs(end.x - turn.x) < 0.01
      ? (["x", "y", "width", "height"] as const)
      : (["y", "x", "height", "width"] as const);
  const to = back[along];
  if (Math.abs(to - end[along]) > LONGEST_JOG) return;
  if (to < box[along] + CLEARANCE || to > box[along] + box[length] - CLEARANCE) return;

  const [near, far] = [Math.min(end[away], turn[away]), Math.max(end[away], turn[away])];
  const [low, high] = [Math.min(to - CLEARANCE, end[along]), Math.max(to + CLEARANCE, end[along])];
  const inTheWay = (rect: Rect): boolean =>
    rect[along] < high &&
    rect[along] + rect[length] > low &&
    rect[away] < far &&
    rect[away] + rect[depth] > near;
  const blocked =
    inTheWay(label) || others.some((other) => inTheWay(other.label) || segmentsOf(other).some(inTheWay));
  if (!blocked) points.splice(0, 3, { ...end, [along]: to });
}

function segmentsOf({ points }: PlacedLink): Rect[] {
  return points.slice(1).map((to, index) => {
    const from = points[index] ?? to;
    return {
      x: Math.min(from.x, to.x),
      y: Math.min(from.y, to.y),
      width: Math.abs(from.x - to.x),
      height: Math.abs(from.y - to.y),
    };
  });
}
