import { mkdtemp, rm } from "node:fs/promises";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { openRemote, type Remote } from "./remote.js";
import type { Median, Ratio, Row } from "./rows/row.js";
import type { Sample, Trial } from "./trials/trial.js";

export interface Spread {
  median: number;
  min: number;
  max: number;
}

export interface RowResult extends Pick<Row, "name" | "title" | "measures" | "rounds"> {
  /** The one-minute load average when the row ended. */
  load: number;
  /** By entrant, and then by measure. */
  entrants: Record<string, Record<string, Spread>>;
  ratios: (Omit<Ratio, "of"> & { value: number; met: boolean | undefined })[];
}

/** Measures a row. Each entrant has a process of its own, and they take turns, so that noise falls on all. */
export async function runRow(row: Row, nodeOptions: string[]): Promise<RowResult> {
  const { name, title, measures, rounds } = row;
  const samples = await takeSamples(row, nodeOptions);
  const entrants: RowResult["entrants"] = {};
  for (const [label, taken] of samples) {
    const spreads = Object.keys(measures).map(
      (measure) => [measure, spreadOf(taken.map((sample) => sample[measure] ?? NaN))] as const,
    );
    entrants[label] = Object.fromEntries(spreads);
  }
  const median: Median = (entrant, measure) => entrants[entrant]?.[measure]?.median ?? NaN;
  const ratios = row.ratios.map(({ of, ...ratio }) => {
    const value = of(median);
    const { atLeast = -Infinity, atMost = Infinity } = ratio;
    const bounded = atLeast > -Infinity || atMost < Infinity;
    return { ...ratio, value, met: bounded ? value >= atLeast && value <= atMost : undefined };
  });
  // A ratio is NaN when one of its entrants was left out.
  return {
    name,
    title,
    measures,
    rounds,
    load: loadavg()[0] ?? 0,
    entrants,
    ratios: ratios.filter(({ value }) => !Number.isNaN(value)),
  };
}

async function takeSamples(row: Row, nodeOptions: string[]): Promise<Map<string, Sample[]>> {
  const folder = await mkdtemp(join(tmpdir(), "waystate-bench-"));
  const entrants = Object.entries(row.entrants);
  const samples = new Map(entrants.map(([label]) => [label, [] as Sample[]]));
  const trials = new Map<string, Remote<Trial>>();
  let files = 0;
  const open = (settings: object): Promise<Remote<Trial>> =>
    openRemote<Trial>(
      `trials/${row.trial}`,
      { ...settings, path: join(folder, `${++files}.db`) },
      ["sample"],
      nodeOptions,
    );

  try {
    if (!row.fresh) for (const [label, settings] of entrants) trials.set(label, await open(settings));
    for (let round = 0; round < row.rounds; round++) {
      for (const [label, settings] of round % 2 === 0 ? entrants : entrants.toReversed()) {
        const trial = trials.get(label) ?? (await open(settings));
        samples.get(label)?.push(await trial.sample());
        if (row.fresh) await trial.close();
      }
    }
    for (const trial of trials.values()) await trial.close();
    return samples;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function spreadOf(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (index: number): number => sorted[index] ?? NaN;
  const last = sorted.length - 1;
  return { median: (at(Math.floor(last / 2)) + at(Math.ceil(last / 2))) / 2, min: at(0), max: at(last) };
}
