import { memo, type ReactNode } from "react";
import { linesOf, type Link } from "./graph.js";
import { type Light, lightOf, type Lights } from "./lighting.js";
import type { PlacedLink, Point } from "./placed.js";

const CORNER = 8;
const HEAD = 7;
/** Past this many characters, a guard gets a line of its own. */
const LONGEST_LINE = 20;

/** The point at `distance` from `from` on the way to `to`, but no further than halfway. */
function towards(from: Point, to: Point, distance: number, most = 0.5): Point {
  const share = Math.min(distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1), most);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const LinkLine = memo(function LinkLine({
  placed: { points, link },
  light,
}: {
  placed: PlacedLink;
  light: Light | "pointed";
}): ReactNode {
  const [tip, last] = [points.at(-1), points.at(-2)];
  if (!tip || !last) return null;
  const base = towards(tip, last, HEAD, Infinity);
  const wing = { x: (tip.y - base.y) * 0.55, y: (base.x - tip.x) * 0.55 };
  const line = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before) return `M${at(point)}`;
    if (!after) return `L${at(base)}`;
    return `L${at(towards(point, before, CORNER))}Q${at(point)} ${at(towards(point, after, CORNER))}`;
  });
  const unhappy = link.transitions.every(({ trigger }) => trigger === "error" || trigger === "after");
  return (
    <g className={unhappy ? "link unhappy" : "link"} data-light={light}>
      <path d={line.join("")} />
      <polygon
        points={`${at(tip)} ${at({ x: base.x + wing.x, y: base.y + wing.y })} ${at({ x: base.x - wing.x, y: base.y - wing.y })}`}
      />
    </g>
  );
});

export const LinkLabel = memo(function LinkLabel({
  link,
  box,
  pointed,
  lights,
}: {
  link: Link;
  box?: PlacedLink["label"];
  pointed?: boolean;
  lights?: Lights;
}): ReactNode {
  const lines = linesOf(link);
  const descriptions = link.transitions.flatMap(({ description }) => description ?? []);
  return (
    <div
      className="link-label"
      data-pointed={pointed || undefined}
      style={box && { left: box.x, top: box.y, width: box.width }}
      title={descriptions.join("\n") || undefined}
    >
      {lines.map(({ text, transitions }, index) => (
        <div key={index} data-light={lightOf(transitions, lights)}>
          {text.length > LONGEST_LINE ? text.replace(" [", " \n[") : text}
        </div>
      ))}
    </div>
  );
});
