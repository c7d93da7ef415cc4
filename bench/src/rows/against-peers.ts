import type { Choice } from "../contenders/contender.js";
import type { Median, Ratio, Row } from "./row.js";

const OURS = {
  Waystate: { engine: "waystate" },
  "Waystate, flushed": { engine: "waystate", variant: "flushed" },
} satisfies Record<string, Choice>;
const PUBLISHED = {
  "Waystate, all state published": { engine: "waystate", variant: "published" },
} satisfies Record<string, Choice>;
const PEERS = {
  LangGraph: { engine: "langgraph" },
  "LangGraph, async durability": { engine: "langgraph", variant: "async" },
  Mastra: { engine: "mastra" },
  "Mastra, storage version 2": { engine: "mastra", variant: "v2" },
} satisfies Record<string, Choice>;
const FLOOR = { "XState and one insert": { engine: "floor" } } satisfies Record<string, Choice>;

function carrying(bytes: number, choices: Record<string, Choice>): Row["entrants"] {
  return Object.fromEntries(Object.entries(choices).map(([label, choice]) => [label, { ...choice, bytes }]));
}

function lead(entrant: string, atLeast?: number): Ratio {
  const fastestPeer = (median: Median): number =>
    Math.min(...Object.keys(PEERS).map((peer) => median(peer, "time")));
  return {
    name: `Fastest peer ÷ ${entrant}`,
    of: (median) => fastestPeer(median) / median(entrant, "time"),
    atLeast,
  };
}

function shareOfLighterPeer(measure: string, atMost: number): Ratio {
  return {
    name: `Waystate ÷ lighter peer, ${measure}`,
    of: (median) =>
      median("Waystate", measure) / Math.min(median("LangGraph", measure), median("Mastra", measure)),
    atMost,
  };
}

const TIMED = { measures: { time: "time", cpu: "time" }, rounds: 9 } as const;

export const AGAINST_PEERS: Row[] = [
  {
    ...TIMED,
    name: "loop",
    title: "A step of a 200-step loop, small state",
    trial: "loop",
    entrants: carrying(0, { ...OURS, ...PEERS, ...FLOOR }),
    ratios: [lead("Waystate", 3), lead("Waystate, flushed")],
  },
  {
    ...TIMED,
    name: "loop-100kb",
    title: "A step of a 200-step loop, 100 KB of state",
    trial: "loop",
    entrants: carrying(100_000, { ...OURS, ...PUBLISHED, ...PEERS }),
    ratios: [lead("Waystate", 4), lead("Waystate, flushed"), lead("Waystate, all state published")],
  },
  {
    ...TIMED,
    name: "loop-1mb",
    title: "A step of a 200-step loop, 1 MB of state",
    trial: "loop",
    entrants: {
      ...carrying(1_000_000, { Waystate: OURS.Waystate, ...PUBLISHED, ...PEERS }),
      "Waystate, small state": { ...OURS.Waystate, bytes: 0 },
    },
    ratios: [
      {
        name: "1 MB ÷ small state",
        of: (median) => median("Waystate", "time") / median("Waystate, small state", "time"),
        atMost: 2,
      },
      {
        name: "1 MB, all published ÷ small state",
        of: (median) =>
          median("Waystate, all state published", "time") / median("Waystate, small state", "time"),
      },
      lead("Waystate"),
    ],
  },
  {
    name: "stored",
    title: "Bytes stored by a 200-step loop with 100 KB of state",
    trial: "stored",
    entrants: carrying(100_000, {
      Waystate: OURS.Waystate,
      LangGraph: PEERS.LangGraph,
      "Mastra, latest snapshot only": PEERS.Mastra,
      "Mastra, storage version 2": PEERS["Mastra, storage version 2"],
    }),
    measures: { stored: "bytes" },
    ratios: [
      {
        name: "Waystate ÷ LangGraph",
        of: (median) => median("Waystate", "stored") / median("LangGraph", "stored"),
        atMost: 0.5,
      },
    ],
    rounds: 3,
  },
  {
    ...TIMED,
    name: "pause",
    title: "Pause and resume",
    trial: "pause",
    entrants: { ...OURS, ...PEERS },
    ratios: [lead("Waystate", 4), lead("Waystate, flushed")],
  },
  {
    name: "import",
    title: "Importing the engine and its SQLite store",
    trial: "import",
    entrants: {
      Waystate: { modules: ["@waystate/core", "@waystate/sqlite", "@waystate/server"] },
      LangGraph: { modules: ["@langchain/langgraph", "@langchain/langgraph-checkpoint-sqlite"] },
      Mastra: { modules: ["@mastra/core", "@mastra/core/workflows", "@mastra/libsql"] },
      "Waystate's dependencies alone": {
        modules: ["xstate", "zod", "express", "better-sqlite3", "@ag-ui/core/schemas", "@ag-ui/encoder"],
      },
      "Node alone": { modules: [] },
    },
    measures: { time: "time", resident: "bytes" },
    ratios: [shareOfLighterPeer("time", 1 / 3), shareOfLighterPeer("resident", 0.6)],
    rounds: 9,
  },
];
