import type { Choice } from "../contenders/contender.js";
import { lead, type Row, speedAgainst, TIMED, withSettings } from "./row.js";

const Waystate = { engine: "waystate" } satisfies Choice;
const PEERS = {
  DBOS: { engine: "dbos" },
  LangGraph: { engine: "langgraph" },
  "LangGraph, async durability": { engine: "langgraph", variant: "async" },
} satisfies Record<string, Choice>;
const ASKING = {
  ...PEERS,
  "DBOS, question stored": { engine: "dbos", variant: "published" },
} satisfies Record<string, Choice>;
const LOOPING = { Waystate, ...PEERS, "A bare INSERT": { engine: "bare-insert" } satisfies Choice };

export const ON_POSTGRES: Row[] = [
  {
    ...TIMED,
    name: "pg-loop",
    title: "PostgreSQL: a step of a 200-step loop",
    trial: "loop",
    postgres: true,
    entrants: LOOPING,
    ratios: [lead("Waystate", PEERS), { ...lead("Waystate", { DBOS: PEERS.DBOS }), name: "DBOS ÷ Waystate" }],
    headlines: [speedAgainst(PEERS, "PostgreSQL: a step")],
  },
  {
    ...TIMED,
    name: "pg-threads",
    title: "PostgreSQL: a step, with 64 threads at once in loops of 50",
    trial: "loop",
    postgres: true,
    entrants: withSettings({ threads: 64, steps: 50 }, LOOPING),
    ratios: [lead("Waystate", PEERS)],
    headlines: [speedAgainst(PEERS, "PostgreSQL: a step, 64 threads at once")],
    rounds: 5,
  },
  {
    ...TIMED,
    name: "pg-pause",
    title: "PostgreSQL: pause and resume",
    trial: "pause",
    postgres: true,
    entrants: { Waystate, ...ASKING },
    ratios: [lead("Waystate", ASKING)],
    headlines: [speedAgainst(ASKING, "PostgreSQL: pause and resume")],
  },
  {
    name: "move",
    title: "Paused threads a second, moved from SQLite to PostgreSQL",
    trial: "move",
    postgres: true,
    entrants: { Waystate: {} },
    measures: { threads: "count" },
    headlines: [
      { work: "Threads moved to PostgreSQL a second", measure: "threads", against: [], ratio: "multiple" },
    ],
    rounds: 3,
  },
];
