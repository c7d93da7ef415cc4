import { mkdtemp, rm } from "node:fs/promises";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import type { PostgresServer } from "./postgres-server.js";
import { killRemotes, openRemote, type Remote } from "./remote.js";
import type { Median, Row } from "./rows/row.js";
import type { Place, Sample, Trial } from "./trials/trial.js";

export interface Spread {
  median: number;
  min: number;
  max: number;
}

export interface RowResult extends Pick<Row, "name" | "title" | "measures" | "rounds" | "headlines"> {
  /** The one-minute load average when the row ended. */
  load: number;
  /** By entrant, and then by measure. */
  entrants: Record<string, Record<string, Spread>>;
  ratios: { name: string; value: number }[];
}

/** What all rows of a run share. */
export interface Conditions {
  nodeOptions: string[];
  /** The seconds of CPU time for which a timed entrant warms up. */
  warm: number;
  server: PostgresServer | undefined;
}

/** Measures a row. Each entrant has a process of its own, and they take turns, so that noise falls on all. */
export async function runRow(row: Row, conditions: Conditions): Promise<RowResult> {
  const { name, title, measures, rounds, headlines } = row;
  const samples = await takeSamples(row, conditions);
  const entrants: RowResult["entrants"] = {};
  for (const [label, taken] of samples) {
    const spreads = Object.keys(measures).map(
      (measure) => [measure, spreadOf(taken.map((sample) => sample[measure] ?? NaN))] as const,
    );
    entrants[label] = Object.fromEntries(spreads);
  }
  const median: Median = (entrant, measure) => entrants[entrant]?.[measure]?.median ?? NaN;
  const ratios = (row.ratios ?? []).map(({ name, of }) => ({ name, value: of(median) }));
  // A ratio is NaN when one of its entrants was left out.
  return {
    name,
    title,
    measures,
    rounds,
    headlines,
    load: loadavg()[0] ?? 0,
    entrants,
    ratios: ratios.filter(({ value }) => !Number.isNaN(value)),
  };
}

async function takeSamples(
  row: Row,
  { nodeOptions, warm, server }: Conditions,
): Promise<Map<string, Sample[]>> {
  const folder = await mkdtemp(join(tmpdir(), "waystate-bench-"));
  const entrants = Object.entries(row.entrants);
  const samples = new Map(entrants.map(([label]) => [label, [] as Sample[]]));
  const trials = new Map<string, Remote<Trial>>();
  let files = 0;
  const newPlace = async (): Promise<Place> => ({
    path: join(folder, `${++files}.db`),
    url: row.postgres ? await server?.createDatabase() : undefined,
    warm,
  });
  const open = (settings: object, place: Place): Promise<Remote<Trial>> =>
    openRemote<Trial>(`trials/${row.trial}`, { ...settings, ...place }, ["sample"], nodeOptions);

  try {
    // All warm up at once. That goes by CPU time, so each does as much work as it would alone.
    const opening: Promise<unknown>[] = [];
    for (const [label, settings] of row.fresh ? [] : entrants)
      opening.push(open(settings, await newPlace()).then((trial) => trials.set(label, trial)));
    await Promise.all(opening);
    for (let round = 0; round < row.rounds; round++) {
      for (const [label, settings] of round % 2 === 0 ? entrants : entrants.toReversed()) {
        const trial = trials.get(label) ?? (await open(settings, await newPlace()));
        samples.get(label)?.push(await trial.sample());
        if (row.fresh) await trial.close();
      }
    }
    for (const trial of trials.values()) await trial.close();
    return samples;
  } finally {
    killRemotes();
    await server?.dropDatabases();
    await rm(folder, { recursive: true, force: true });
  }
}

function spreadOf(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (index: number): number => sorted[index] ?? NaN;
  const last = sorted.length - 1;
  return { median: (at(Math.floor(last / 2)) + at(Math.ceil(last / 2))) / 2, min: at(0), max: at(last) };
}
