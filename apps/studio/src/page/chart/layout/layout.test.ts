import type { ChartMachine, ChartState } from "@waystate/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type Box, graphOf, linesOf } from "../graph.js";
import type { PlacedLink, Rect } from "../placed.js";
import { type Layout, layOut } from "./layout.js";

const HEADING = { width: 110, height: 34 };
const laidOut = (machine: ChartMachine, room = { width: 4000, height: 800 }) =>
  layOut(graphOf(machine), {
    room,
    heading: () => HEADING,
    label: () => ({ width: 70, height: 18 }),
  });

/** Each state is the child of an earlier one, or of the root, which is state 0. */
function machineOf(nodes: { parent: number; parallel: boolean }[], moves: [number, number][]): ChartMachine {
  const empty = (id: string, key: string): ChartState => ({
    id,
    key,
    type: "atomic",
    tags: [],
    invokes: [],
    states: [],
  });
  const states = [empty("", "root")];
  for (const [index, { parent, parallel }] of nodes.entries()) {
    const above = states[parent % states.length]!;
    const state = empty(`${above.id && `${above.id}.`}s${index + 1}`, `s${index + 1}`);
    if (above.states.push(state) === 1)
      Object.assign(above, parallel ? { type: "parallel" } : { type: "compound", initial: state.id });
    states.push(state);
  }
  const idOf = (index: number) => states[index % states.length]!.id;
  const transitions = moves.map(([from, to], index) => ({
    source: idOf(from),
    targets: [idOf(to)],
    trigger: "event" as const,
    label: `e${index}`,
  }));
  return { name: "random", kind: "machine", root: states[0]!, transitions, spawns: [] };
}

const isWithin = ({ x, y }: { x: number; y: number }, box: Rect, margin: number) =>
  x > box.x - margin &&
  x < box.x + box.width + margin &&
  y > box.y - margin &&
  y < box.y + box.height + margin;

const overlap = (a: Rect, b: Rect) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const segmentsOf = ({ points }: PlacedLink) =>
  points.slice(1).map((to, index): Rect => {
    const from = points[index]!;
    return {
      x: Math.min(from.x, to.x),
      y: Math.min(from.y, to.y),
      width: Math.abs(from.x - to.x),
      height: Math.abs(from.y - to.y),
    };
  });

const crossingsIn = ({ links }: Layout) => {
  const segments = links.flatMap(segmentsOf);
  return segments.flatMap((a) => segments.filter((b) => a.height === 0 && b.width === 0 && overlap(a, b)))
    .length;
};

test("in any machine, each line runs square from border to border through its label, and nothing overlaps", () => {
  const nodes = fc.array(fc.record({ parent: fc.nat(5), parallel: fc.boolean() }), {
    maxLength: 14,
    size: "max",
  });
  const moves = fc.array(fc.tuple(fc.nat(99), fc.nat(99)), { maxLength: 24, size: "max" });
  fc.assert(
    fc.property(nodes, moves, fc.constantFrom(300, 4000), (nodes, moves, width) => {
      const { boxes, links } = laidOut(machineOf(nodes, moves), { width, height: 4000 });
      const rectOf = (box: Box) => boxes.find((placed) => placed.box === box)!;
      const parts = [
        ...boxes.map((placed): Rect => ({ ...placed, ...HEADING, x: placed.x + placed.headingX })),
        ...links.map(({ label }) => label),
      ];
      // A line may pass through the padding of a heading.
      const cores = parts.map((part) => ({ ...part, x: part.x + 6, width: part.width - 12 }));
      const faults = parts.flatMap((a) => (parts.some((b) => a !== b && overlap(a, b)) ? "overlap" : []));
      for (const [index, placed] of links.entries()) {
        const { link, points } = placed;
        for (const [end, point] of [points[0]!, points.at(-1)!].entries()) {
          const box = rectOf(link.ends[end]!);
          if (!isWithin(point, box, 1) || isWithin(point, box, -1)) faults.push("an end off its border");
        }
        const segments = segmentsOf(placed);
        if (segments.some((segment) => segment.width > 0 && segment.height > 0)) faults.push("a slope");
        const met = cores.filter((core) => segments.some((segment) => overlap(segment, core)));
        if (met.length !== 1 || met[0] !== cores[boxes.length + index])
          faults.push("a line through the wrong text");
      }
      for (const outer of boxes)
        for (const { x, y, width, height } of outer.box.boxes.map(rectOf))
          if (
            ![
              { x, y },
              { x: x + width, y: y + height },
            ].every((corner) => isWithin(corner, outer, -1))
          )
            faults.push("a state outside its parent");
      expect(faults).toEqual([]);
    }),
    { seed: 6, numRuns: 200 },
  );
});

test("a chain of steps that each fail two back has no crossing, and its long lines are straight", () => {
  const steps = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const moves = steps.flatMap((step): [number, number][] => [
    [step, Math.min(step + 1, 9)],
    [step, Math.max(step - 2, 1)],
  ]);
  const layout = laidOut(
    machineOf(
      steps.map(() => ({ parent: 0, parallel: false })),
      moves,
    ),
  );
  const bent = layout.links.filter(
    ({ link, points }) => link.back && link.source > "s3" && points.length > 2,
  );
  expect([crossingsIn(layout), bent]).toEqual([0, []]);
});

test("the order inside a state follows the lines that come from outside it", () => {
  const nodes = [0, 0, 1, 1, 1, 2, 2, 2].map((parent) => ({ parent, parallel: false }));
  expect(
    crossingsIn(
      laidOut(
        machineOf(nodes, [
          [3, 8],
          [4, 6],
          [5, 7],
        ]),
      ),
    ),
  ).toBe(0);
  // Three states that each lead to the same two cannot be drawn in two rows without.
  expect(
    crossingsIn(
      laidOut(
        machineOf(
          nodes.slice(0, 5).map(() => ({ parent: 0, parallel: false })),
          [
            [1, 4],
            [1, 5],
            [2, 4],
            [2, 5],
            [3, 4],
            [3, 5],
          ],
        ),
      ),
    ),
  ).toBeGreaterThan(0);
});

test.each([
  [4000, ["s1 s2 s3 s4"]],
  [450, ["s1 s2", "s3 s4"]],
  [200, ["s1", "s2", "s3", "s4"]],
])("in a pane %i wide, regions keep their order and go into rows", (width, expected) => {
  const nodes = [0, 0, 0, 0, 1, 2, 3, 4].map((parent) => ({ parent, parallel: parent === 0 }));
  const { boxes } = laidOut(machineOf(nodes, []), { width, height: 800 });
  const regions = boxes.filter(({ box }) => box.region).toSorted((a, b) => a.y - b.y || a.x - b.x);
  const rows = [...new Set(regions.map(({ y }) => y))].map((top) => regions.filter(({ y }) => y === top));
  expect(rows.map((row) => row.map(({ box }) => box.id).join(" "))).toEqual(expected);
});

test("a link that stops at a busy state's border names the states inside", () => {
  const nodes = [0, 0, 1, 1, 2, 2].map((parent) => ({ parent, parallel: false }));
  const moves: [number, number][] = [
    [3, 5],
    [3, 6],
    [4, 5],
    [4, 6],
    [5, 3],
    [6, 3],
  ];
  const linesFor = (count: number) =>
    graphOf(machineOf(nodes, moves.slice(0, count)))
      .links.slice(0, 2)
      .map((link) => linesOf(link).map(({ text }) => text));
  expect(linesFor(5)).toEqual([["e0"], ["e1"]]);
  expect(linesFor(6)).toEqual([
    ["from s3", "e0"],
    ["from s3", "e1", "to s6"],
  ]);
});
