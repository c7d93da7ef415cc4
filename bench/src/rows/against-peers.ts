import type { Choice } from "../contenders/contender.js";
import { lead, type Ratio, type Row, speedAgainst, TIMED, withSettings } from "./row.js";

const UNFLUSHED = "Waystate, unflushed";
const PUBLISHED = "Waystate, all state published";
const SMALL = "Waystate, small state";

const Waystate = { engine: "waystate" } satisfies Choice;
const OURS = { Waystate, [UNFLUSHED]: { ...Waystate, variant: "unflushed" } };
const WHOLE_STATE = { [PUBLISHED]: { ...Waystate, variant: "published" } };
const PEERS = {
  LangGraph: { engine: "langgraph" },
  "LangGraph, async durability": { engine: "langgraph", variant: "async" },
  Mastra: { engine: "mastra" },
  "Mastra, storage version 2": { engine: "mastra", variant: "v2" },
} satisfies Record<string, Choice>;
const FLOORS = {
  "XState and one insert": { engine: "floor" },
  "XState and one insert, flushed": { engine: "floor", variant: "flushed" },
} satisfies Record<string, Choice>;

const OUR_MODULES = ["xstate", "zod", "@waystate/core", "@waystate/sqlite", "@waystate/server"];
const LANGGRAPH_MODULES = ["@langchain/langgraph", "@langchain/langgraph-checkpoint-sqlite"];

export const AGAINST_PEERS: Row[] = [
  {
    ...TIMED,
    name: "loop",
    title: "A step of a 200-step loop, small state",
    trial: "loop",
    entrants: { ...OURS, ...PEERS, ...FLOORS },
    ratios: [lead("Waystate", PEERS), lead(UNFLUSHED, PEERS)],
    headlines: [speedAgainst(PEERS, "A small step on SQLite")],
  },
  {
    ...TIMED,
    name: "loop-100kb",
    title: "A step of a 200-step loop, 100 KB of state",
    trial: "loop",
    entrants: withSettings({ bytes: 100_000 }, { ...OURS, ...WHOLE_STATE, ...PEERS }),
    ratios: [lead("Waystate", PEERS), lead(UNFLUSHED, PEERS), lead(PUBLISHED, PEERS)],
    headlines: [speedAgainst(PEERS, "A step with 100 KB of state")],
  },
  {
    ...TIMED,
    name: "threads",
    title: "A step, with 64 threads at once in loops of 50",
    trial: "loop",
    entrants: withSettings({ threads: 64, steps: 50 }, { ...OURS, ...PEERS }),
    ratios: [lead("Waystate", PEERS), lead(UNFLUSHED, PEERS)],
    headlines: [speedAgainst(PEERS, "A step, 64 threads at once")],
    rounds: 5,
  },
  {
    ...TIMED,
    name: "pause",
    title: "Pause and resume",
    trial: "pause",
    entrants: { ...OURS, ...PEERS },
    ratios: [lead("Waystate", PEERS), lead(UNFLUSHED, PEERS)],
    headlines: [speedAgainst(PEERS, "Pause and resume")],
  },
  {
    ...TIMED,
    name: "loop-1mb",
    title: "A step of a 200-step loop, 1 MB of state",
    trial: "loop",
    entrants: {
      ...withSettings({ bytes: 1_000_000 }, { Waystate, ...WHOLE_STATE, ...PEERS }),
      [SMALL]: Waystate,
    },
    ratios: [
      ...["Waystate", PUBLISHED].map((entrant): Ratio => ({
        name: `${entrant} ÷ small state`,
        of: (median) => median(entrant, "time") / median(SMALL, "time"),
      })),
      lead("Waystate", PEERS),
    ],
    headlines: [{ work: "A step with 1 MB of state", measure: "time", against: [SMALL], ratio: "multiple" }],
  },
  {
    name: "stored",
    title: "Bytes stored by a 200-step loop with 100 KB of state",
    trial: "stored",
    entrants: withSettings(
      { bytes: 100_000 },
      {
        Waystate,
        LangGraph: PEERS.LangGraph,
        "Mastra, latest snapshot only": PEERS.Mastra,
        "Mastra, storage version 2": PEERS["Mastra, storage version 2"],
      },
    ),
    measures: { stored: "bytes" },
    // Mastra keeps no history.
    headlines: [
      { work: "Stored by the 100 KB loop", measure: "stored", against: ["LangGraph"], ratio: "share" },
    ],
    rounds: 3,
  },
  {
    name: "import",
    title: "Importing an engine, its SQLite store and what its workflows are written with",
    trial: "import",
    entrants: {
      Waystate: { modules: OUR_MODULES },
      LangGraph: { modules: LANGGRAPH_MODULES },
      Mastra: { modules: ["zod", "@mastra/core", "@mastra/core/workflows", "@mastra/libsql"] },
      "Waystate and Express": { modules: [...OUR_MODULES, "express"] },
      "LangGraph and Express": { modules: [...LANGGRAPH_MODULES, "express"] },
      "XState, zod and better-sqlite3": { modules: ["xstate", "zod", "better-sqlite3"] },
      "Node alone": { modules: [] },
    },
    measures: { time: "time", resident: "bytes" },
    ratios: ["LangGraph and Express", "LangGraph"].map((peer) => ({
      name: `Waystate and Express ÷ ${peer}`,
      of: (median) => median("Waystate and Express", "time") / median(peer, "time"),
    })),
    headlines: [
      { work: "Import time", measure: "time", against: ["LangGraph", "Mastra"], ratio: "share" },
      { work: "Memory after import", measure: "resident", against: ["LangGraph", "Mastra"], ratio: "share" },
    ],
    rounds: 9,
  },
];
