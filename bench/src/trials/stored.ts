import Database from "better-sqlite3";
import { openRemote } from "../remote.js";
import type { Runs } from "./stored-runs.js";
import type { Place, Trial } from "./trial.js";

const RUNS = 3;

/** How much one run adds to the file: all its pages in use, indexes and slack included. */
export async function open(settings: Place): Promise<Trial> {
  async function sizeAfterRuns(): Promise<number> {
    const contender = await openRemote<Runs>("trials/stored-runs", settings, ["run"]);
    for (let run = 0; run < RUNS; run++) await contender.run();
    await contender.close();
    const db = new Database(settings.path);
    const read = (pragma: string): number => db.pragma(pragma, { simple: true }) as number;
    const used = (read("page_count") - read("freelist_count")) * read("page_size");
    db.close();
    return used;
  }

  let size = await sizeAfterRuns();
  return {
    async sample() {
      const before = size;
      size = await sizeAfterRuns();
      return { stored: (size - before) / RUNS };
    },
    async close() {},
  };
}
