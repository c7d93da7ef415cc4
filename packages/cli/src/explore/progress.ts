import type { ExploreProgress } from "@waystate/testing";
import { type Output, printable } from "../output.js";

const BAR_WIDTH = 20;
const REDRAW_MS = 80;
/** How many lines a log gets for one search. */
const LINES = 5;

export interface Progress {
  update: (progress: ExploreProgress) => void;
  end: () => void;
}

/** Shows a search on stderr: as a bar on a terminal, as a few lines in a log, and not at all with `--json`. */
export function showProgress(workflow: string, { json }: Output): Progress {
  const { stderr } = process;
  const words = ({ run, runs, visited, states, shrinking }: ExploreProgress): string =>
    shrinking
      ? `a fault in run ${run}, shortening its steps`
      : `run ${run} of ${runs}, ${visited} of ${states} states`;

  if (json || !stderr.isTTY || process.env.CI || process.env.TERM === "dumb") {
    let told = 0;
    function update(progress: ExploreProgress): void {
      const stage = progress.shrinking ? LINES + 1 : Math.floor((progress.run * LINES) / progress.runs);
      if (stage > told && !json) stderr.write(printable(`${workflow}: ${words(progress)}\n`));
      told = stage;
    }
    return { update, end() {} };
  }

  let drawnAt = -Infinity;
  function draw(text: string): void {
    stderr.cursorTo(0);
    // A line that wraps could not be drawn over.
    stderr.write(printable(text).slice(0, (stderr.columns || Infinity) - 1));
    stderr.clearLine(1);
  }
  return {
    update(progress) {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const filled = "█".repeat(Math.round((progress.run * BAR_WIDTH) / progress.runs));
      draw(`${workflow} ${filled.padEnd(BAR_WIDTH, "░")} ${words(progress)}`);
    },
    end: () => draw(""),
  };
}
