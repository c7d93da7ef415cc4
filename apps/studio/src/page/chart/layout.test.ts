import type { ChartMachine, ChartState } from "@waystate/core";
import ELK from "elkjs/lib/elk.bundled.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { graphOf, linesOf } from "./graph.js";
import { layOut } from "./layout.js";
import type { Rect } from "./placed.js";

const elk = new ELK();
const laidOut = (machine: ChartMachine, room = { width: 4000, height: 800 }) =>
  layOut(graphOf(machine), {
    room,
    heading: () => ({ width: 110, height: 34 }),
    label: () => ({ width: 70, height: 18 }),
    arrange: (graph) => elk.layout(graph),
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

test("in any machine, each line runs square from border to border, and no states or labels overlap", async () => {
  const nodes = fc.array(fc.record({ parent: fc.nat(5), parallel: fc.boolean() }), {
    maxLength: 14,
    size: "max",
  });
  const moves = fc.array(fc.tuple(fc.nat(99), fc.nat(99)), { maxLength: 24, size: "max" });
  await fc.assert(
    fc.asyncProperty(nodes, moves, fc.constantFrom(300, 4000), async (nodes, moves, width) => {
      const { boxes, links } = await laidOut(machineOf(nodes, moves), { width, height: 4000 });
      for (const { link, points } of links) {
        for (const [index, end] of [points[0]!, points.at(-1)!].entries()) {
          const box = boxes.find((placed) => placed.box === link.ends[index])!;
          expect([isWithin(end, box, 1), isWithin(end, box, -1)]).toEqual([true, false]);
        }
        for (const [index, { x, y }] of points.slice(1).entries())
          expect(Math.min(Math.abs(x - points[index]!.x), Math.abs(y - points[index]!.y))).toBeLessThan(1);
      }
      const parts = [
        ...boxes.filter(({ box }) => box.boxes.length === 0),
        ...links.map(({ label }) => label),
      ];
      const overlap = (a: Rect, b: Rect) =>
        a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
      expect(parts.filter((a) => parts.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    }),
    { seed: 6, numRuns: 40 },
  );
});

test.each([
  [4000, ["s1 s2 s3 s4"]],
  [450, ["s1 s2", "s3 s4"]],
  [200, ["s1", "s2", "s3", "s4"]],
])("in a pane %i wide, regions keep their order and go into rows", async (width, expected) => {
  const nodes = [0, 0, 0, 0, 1, 2, 3, 4].map((parent) => ({ parent, parallel: parent === 0 }));
  const { boxes } = await laidOut(machineOf(nodes, []), { width, height: 800 });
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
