import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { type Box, type Graph, linesOf, type Link } from "./graph.js";
import { type Layout, layOut, type Size } from "./layout/layout.js";
import { LinkLabel } from "./links.js";
import { Heading } from "./state-box.js";

/** About the height of the chart's own bar and of the timeline. */
const BARS = 130;

/** Lays a graph out, with the sizes that the browser gives its text. */
export async function survey(graph: Graph, pane: HTMLElement | null): Promise<Layout> {
  await document.fonts.load('13px "Inter Variable"');

  const all = (box: Box): Box[] => [box, ...box.boxes.flatMap(all)];
  // Most labels read "done" or "error", and regions and phases repeat their states. Each look is measured once.
  const parts = new Map<string, ReactNode>([
    ...all(graph.root).map((box) => [lookOf(box), <Heading key={box.id} box={box} />] as const),
    ...graph.links.map((link) => [textOf(link), <LinkLabel key={link.id} link={link} />] as const),
  ]);
  const bench = document.body.appendChild(document.createElement("div"));
  bench.className = "chart-bench";
  const root = createRoot(bench);
  flushSync(() => root.render([...parts.values()]));
  const sizes = new Map(
    [...parts.keys()].map((part, index) => [part, bench.children[index]?.getBoundingClientRect()]),
  );
  root.unmount();
  bench.remove();

  const sizeOf = (part: string): Size => {
    const { width = 0, height = 0 } = sizes.get(part) ?? {};
    return { width: Math.ceil(width), height: Math.ceil(height) };
  };
  return layOut(graph, {
    room: roomIn(pane),
    heading: (box) => sizeOf(lookOf(box)),
    label: (link) => sizeOf(textOf(link)),
  });
}

/** All that a heading is made from, but for the ids, which it does not show. */
function lookOf({ state, notes, boxes }: Box): string {
  const own = { ...state, states: boxes.length > 0, notes: notes.map(({ text }) => text) };
  return JSON.stringify(own, (name, value: unknown) =>
    name === "id" || name === "initial" ? undefined : value,
  );
}

const textOf = (link: Link): string => JSON.stringify(linesOf(link).map(({ text }) => text));

/** On a phone the pane is hidden until its tab is chosen, and then takes about the room of its parent. */
function roomIn(pane: HTMLElement | null): Size {
  const { clientWidth, clientHeight } = (pane?.clientWidth ? pane : pane?.parentElement) ?? document.body;
  return { width: clientWidth, height: clientHeight - BARS };
}
