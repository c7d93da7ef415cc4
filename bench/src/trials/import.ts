import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Sample, Trial } from "./trial.js";

/** What a new process spends on importing `modules`, and its resident memory afterwards. */
export async function open({ modules }: { modules: string[] }): Promise<Trial> {
  const program = `
    const start = performance.now();
    for (const name of ${JSON.stringify(modules)}) await import(name);
    const time = (performance.now() - start) * 1000;
    console.log(JSON.stringify({ time, resident: process.memoryUsage.rss() }));`;
  async function sample(): Promise<Sample> {
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ["--input-type=module", "--eval", program],
      {
        cwd: import.meta.dirname,
      },
    );
    return JSON.parse(stdout) as Sample;
  }
  // Brings the files into the operating system's cache.
  await sample();
  return { sample, async close() {} };
}
