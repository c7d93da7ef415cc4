import type { ElkPoint } from "elkjs/lib/elk-api.js";
import type { Box, Link } from "./graph.js";

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface PlacedBox extends Rect {
  box: Box;
  /** How far its heading is moved to the right, out of the way of the links that come in from above, if it can be. */
  headingX: number | undefined;
}

export interface PlacedLink {
  link: Link;
  /** From the source to the target. */
  points: ElkPoint[];
  label: Rect;
}
