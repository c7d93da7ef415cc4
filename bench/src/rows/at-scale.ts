import type { Ratio, Row } from "./row.js";

const RELAYS = {
  Waystate: { relay: "waystate" },
  "Waystate, unflushed": { relay: "waystate", unflushed: true },
  "Bare relay": { relay: "bare" },
};

const PAUSED = { resident: "bytes", "start-up": "time", resume: "time", inbox: "time" } as const;

const SOAK_STAGES = [20_000, 40_000, 60_000, 80_000, 100_000];

function shareOfBare(entrant: string): Ratio {
  return {
    name: `${entrant} ÷ bare relay`,
    of: (median) => median(entrant, "tokens") / median("Bare relay", "tokens"),
  };
}

function growth(entrant: string, measure: string): Ratio {
  return {
    name: `${entrant}: turn 2,000 ÷ turn 200, ${measure}`,
    of: (median) => median(entrant, `${measure} 2000`) / median(entrant, `${measure} 200`),
  };
}

export const RELAY: Row = {
  name: "relay",
  title: "Tokens a second relayed over HTTP, and CPU time a token",
  trial: "relay",
  entrants: RELAYS,
  measures: { tokens: "count", cpu: "time" },
  ratios: [shareOfBare("Waystate"), shareOfBare("Waystate, unflushed")],
  headlines: [
    { work: "Tokens relayed a second", measure: "tokens", against: ["Bare relay"], ratio: "share" },
  ],
  rounds: 9,
};

export const AT_SCALE: Row[] = [
  {
    name: "streams",
    title: "Memory for each of 1,000 streams at once, none dropped",
    trial: "streams",
    entrants: RELAYS,
    measures: { resident: "bytes", heap: "bytes" },
    rounds: 3,
    fresh: true,
  },
  {
    name: "paused",
    title: "A server with many paused threads",
    trial: "paused",
    entrants: { "10,000": { threads: 10_000 }, "100,000": { threads: 100_000 } },
    measures: PAUSED,
    ratios: Object.keys(PAUSED).map((measure) => ({
      name: `100,000 ÷ 10,000, ${measure}`,
      of: (median) => median("100,000", measure) / median("10,000", measure),
    })),
    rounds: 9,
  },
  {
    name: "turns",
    title: "A turn of a long chat over HTTP: the server's CPU time, and the bytes that it sends",
    trial: "turns",
    entrants: { "Sends what is new": { sendsAll: false }, "Sends everything": { sendsAll: true } },
    measures: { "cpu 200": "time", "cpu 2000": "time", "sent 200": "bytes", "sent 2000": "bytes" },
    ratios: [
      growth("Sends what is new", "cpu"),
      growth("Sends what is new", "sent"),
      // Its request is itself ten times as large.
      growth("Sends everything", "cpu"),
      growth("Sends everything", "sent"),
    ],
    rounds: 5,
  },
  {
    name: "soak",
    title: "Memory after so many runs over HTTP",
    trial: "soak",
    entrants: { Waystate: {} },
    measures: Object.fromEntries(
      ["heap", "resident"].flatMap((kind) => SOAK_STAGES.map((runs) => [`${kind} ${runs}`, "bytes"])),
    ),
    ratios: ["heap", "resident"].map((kind) => ({
      name: `100,000 ÷ 20,000 runs, ${kind}`,
      of: (median) => median("Waystate", `${kind} 100000`) / median("Waystate", `${kind} 20000`),
    })),
    rounds: 1,
    fresh: true,
  },
];
