import type { Box, Link } from "./graph.js";

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

export interface PlacedBox extends Rect {
  box: Box;
  /** How far its heading is moved to the right, out of the way of the links that come in from above. */
  headingX: number;
}

export interface PlacedLink {
  link: Link;
  /** From the source to the target. */
  points: Point[];
  label: Rect;
}
