import Database from "better-sqlite3";
import { type Choice, itemsOf, openContender } from "../contenders/contender.js";
import { checkedLoop } from "./loop.js";
import type { Place, Trial } from "./trial.js";

const RUNS = 3;

/** How much one run adds to the file: all its pages in use, indexes and slack included. */
export async function open({ path, bytes, ...choice }: Place & Choice & { bytes: number }): Promise<Trial> {
  async function sizeAfterRuns(): Promise<number> {
    const contender = await openContender(path, choice);
    for (let run = 0; run < RUNS; run++) await checkedLoop(contender, itemsOf(bytes));
    await contender.close();
    const db = new Database(path);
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
