import type { Row } from "./row.js";

const WORKERS = { Task: "task", Agent: "agent", "Agent with a tool": "tool" };
const COSTS = { time: "time", cpu: "time", stored: "bytes" } as const;

export const MAP_EACH: Row = {
  name: "map-each",
  title: "A run of mapEach over 100 and over 1,000 items",
  trial: "map-each",
  entrants: Object.fromEntries(Object.entries(WORKERS).map(([label, worker]) => [label, { worker }])),
  measures: Object.fromEntries(
    Object.entries(COSTS).flatMap(([cost, unit]) => [100, 1000].map((items) => [`${cost} ${items}`, unit])),
  ),
  ratios: Object.keys(WORKERS).flatMap((label) =>
    Object.keys(COSTS).map((cost) => ({
      name: `${label}: 1,000 ÷ 100 items, ${cost}`,
      of: (median) => median(label, `${cost} 1000`) / median(label, `${cost} 100`),
    })),
  ),
  rounds: 21,
};
