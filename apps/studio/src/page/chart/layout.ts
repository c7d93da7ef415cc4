import type { ElkExtendedEdge, ElkNode } from "elkjs/lib/elk-api.js";
import type { Box, Graph, Link } from "./graph.js";
import type { PlacedBox, PlacedLink, Rect } from "./placed.js";
import { straighten } from "./straighten.js";

export interface Layout {
  width: number;
  height: number;
  /** Outer ones first. */
  boxes: PlacedBox[];
  links: PlacedLink[];
}

export type Size = Pick<Rect, "width" | "height">;

/** What a layout needs from the page. */
export interface Surveyor {
  /** The size of the pane that the drawing will open in. */
  room: Size;
  /** The size of all that a box shows of its own, without the boxes in it. */
  heading(box: Box): Size;
  label(link: Link): Size;
  arrange(graph: ElkNode): Promise<ElkNode>;
}

const LEVEL = {
  "elk.algorithm": "layered",
  "elk.direction": "DOWN",
  "elk.edgeRouting": "ORTHOGONAL",
  "elk.spacing.nodeNode": "44",
  "elk.spacing.edgeNode": "28",
  "elk.spacing.edgeEdge": "14",
  "elk.spacing.edgeLabel": "4",
  "elk.layered.spacing.nodeNodeBetweenLayers": "14",
  "elk.layered.spacing.edgeNodeBetweenLayers": "13",
  "elk.layered.spacing.edgeEdgeBetweenLayers": "9",
  "elk.layered.nodePlacement.strategy": "NETWORK_SIMPLEX",
};

/** A few states that no link reaches from outside go in a row, since a drawing runs out of height first. */
const ACROSS = {
  "elk.hierarchyHandling": "SEPARATE_CHILDREN",
  "elk.direction": "RIGHT",
  "elk.spacing.nodeNode": "16",
  "elk.spacing.edgeNode": "14",
  "elk.spacing.edgeEdge": "6",
};
const MOST_ACROSS = 4;

/** Regions go into more rows only if the drawing then opens this much larger. */
const WORTH_A_ROW = 1.1;

/** Places the boxes and routes the links, in the coordinates of the whole drawing. */
export async function layOut(graph: Graph, surveyor: Surveyor): Promise<Layout> {
  const { room } = surveyor;
  const scaleOf = ({ width, height }: Size): number => Math.min(room.width / width, room.height / height, 1);
  const most = mostRegions(graph.root);
  let best = await inColumns(graph, surveyor, most);
  const narrower = new Set(Array.from({ length: most }, (_, rows) => Math.ceil(most / (rows + 1))).slice(1));
  for (const columns of narrower) {
    // More rows are never lower, so the height alone may rule them out.
    if (scaleOf({ ...best, width: 0 }) < scaleOf(best) * WORTH_A_ROW) break;
    const next = await inColumns(graph, surveyor, columns);
    if (scaleOf(next) >= scaleOf(best) * WORTH_A_ROW) best = next;
    else if (scaleOf(next) < scaleOf(best)) break;
  }
  return best;
}

function mostRegions({ state, boxes }: Box): number {
  return Math.max(state?.type === "parallel" ? boxes.length : 1, ...boxes.map(mostRegions));
}

/** A layout with no more than `columns` regions side by side. */
async function inColumns(graph: Graph, surveyor: Surveyor, columns: number): Promise<Layout> {
  const first = await attempt(graph, surveyor, columns, new Set());
  const crowded = first.boxes.flatMap(({ box, headingX }) => (headingX === undefined ? box : []));
  return crowded.length === 0 ? first : attempt(graph, surveyor, columns, new Set(crowded));
}

/** A `crowded` box gets a margin for its heading, where no link runs. */
async function attempt(
  { root, links }: Graph,
  surveyor: Surveyor,
  columns: number,
  crowded: Set<Box>,
): Promise<Layout> {
  // ELK gets numbers for ids, so that no name can clash with another or with its own.
  const boxes: Box[] = [];
  const ids = new Map<string, string>();
  const headings = new Map<Box, Size>();
  function nodeOf(box: Box): ElkNode {
    const id = String(boxes.push(box) - 1);
    ids.set(box.id, id);
    const { width, height } = surveyor.heading(box);
    headings.set(box, { width, height });
    if (box.boxes.length === 0) return { id, width, height };
    const side = box.state?.type === "parallel" ? 12 : 28;
    const layoutOptions = {
      ...LEVEL,
      ...(box.state?.type === "parallel" && {
        "elk.spacing.nodeNode": "12",
        "elk.layered.crossingMinimization.semiInteractive": "true",
      }),
      "elk.padding": `[top=${height + 2},left=${crowded.has(box) ? width : side},bottom=${Math.min(side, 16)},right=${side}]`,
      "elk.nodeSize.constraints": "MINIMUM_SIZE",
      // ELK turns a nested graph before it applies this, and so swaps the two.
      "elk.nodeSize.minimum": `(${height},${width})`,
    };
    const across =
      box.sealed && box.boxes.length <= MOST_ACROSS && box.boxes.every(({ boxes }) => boxes.length === 0);
    return {
      id,
      layoutOptions: {
        ...layoutOptions,
        ...(across && { ...ACROSS, "elk.nodeSize.minimum": `(${width},${height})` }),
      },
      // Regions have no links to order them by, and keep the order in which they were written.
      children: box.boxes.map(nodeOf).map((child, index) => ({
        ...child,
        layoutOptions: { ...child.layoutOptions, "elk.position": `(${index},0)` },
      })),
    };
  }
  // The machine itself is drawn only if it has something to show.
  const bare =
    root.boxes.length > 0 &&
    root.notes.length === 0 &&
    root.state?.invokes.length === 0 &&
    root.state.type !== "parallel";
  const children = (bare ? root.boxes : [root]).map(nodeOf);

  const edges = links.map((link, index): ElkExtendedEdge => {
    const ends = link.ends.map(({ id }) => ids.get(id) ?? "");
    if (link.back) ends.reverse();
    return {
      id: `link ${index}`,
      sources: ends.slice(0, 1),
      targets: ends.slice(1),
      labels: [
        {
          text: "-",
          ...surveyor.label(link),
          layoutOptions: {
            "elk.edgeLabels.inline": "true",
            // A label says why a state is left, so it belongs beside that state.
            "elk.layered.edgeLabels.centerLabelPlacementStrategy": link.back ? "HEAD_LAYER" : "TAIL_LAYER",
          },
        },
      ],
    };
  });

  // An edge that is not drawn puts a region below another.
  const regionIds = boxes.map((box) =>
    box.boxes.flatMap(({ id, region }) => (region ? (ids.get(id) ?? []) : [])),
  );
  const stacking = regionIds.flatMap((regions) =>
    regions
      .slice(columns)
      .map((id, index) => ({ id: `above ${id}`, sources: regions.slice(index, index + 1), targets: [id] })),
  );

  const result = await surveyor.arrange({
    id: "chart",
    children,
    edges: [...edges, ...stacking],
    layoutOptions: {
      ...LEVEL,
      "elk.hierarchyHandling": "INCLUDE_CHILDREN",
      "elk.padding": "[top=8,left=28,bottom=8,right=28]",
      "elk.json.shapeCoords": "ROOT",
      "elk.json.edgeCoords": "ROOT",
    },
  });

  const placedLinks = links.map((link, index): PlacedLink => {
    const edge = result.edges?.[index];
    const points = (edge?.sections ?? []).flatMap(({ startPoint, bendPoints = [], endPoint }) => [
      startPoint,
      ...bendPoints,
      endPoint,
    ]);
    return { link, points: link.back ? points.reverse() : points, label: rectOf(edge?.labels?.[0]) };
  });
  straighten(placedLinks, new Map(descend(result).map((node) => [boxes[Number(node.id)], rectOf(node)])));
  const place = (node: ElkNode): PlacedBox[] => {
    const box = boxes[Number(node.id)];
    const heading = box && headings.get(box);
    if (!box || !heading) return [];
    const rect = rectOf(node);
    const headingX = box.boxes.length > 0 ? freeSpot(rect, heading, placedLinks) : 0;
    return [{ box, ...rect, headingX }, ...(node.children ?? []).flatMap(place)];
  };
  const { width, height } = rectOf(result);
  return { width, height, boxes: (result.children ?? []).flatMap(place), links: placedLinks };
}

function descend(node: ElkNode): ElkNode[] {
  return (node.children ?? []).flatMap((child) => [child, ...descend(child)]);
}

function rectOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Rect> = {}): Rect {
  return { x, y, width, height };
}

/** The leftmost place along the top of `rect` where no link runs through a heading. */
function freeSpot(rect: Rect, heading: Size, links: PlacedLink[]): number | undefined {
  const middle = rect.y + heading.height / 2;
  const crossings = links
    .flatMap(({ points }) =>
      points.filter((point, index) => point.y < middle !== (points[index + 1] ?? point).y < middle),
    )
    .map(({ x }) => x - rect.x)
    .filter((x) => x > 0 && x < rect.width)
    .sort((a, b) => a - b);
  const fits = (start: number): boolean =>
    start + heading.width <= rect.width + 1 &&
    !crossings.some((x) => x > start + 6 && x < start + heading.width - 6);
  return [0, ...crossings].find(fits);
}
