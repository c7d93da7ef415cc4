import type { Scheduler } from "../capacity/index.js";
import { directedAttempt, type OpenThread, sightOf, type ThreadServices } from "../thread/index.js";
import type { AttemptHost } from "./attempt.js";
import type { JobQueue } from "./job-queue.js";

/** All in which a run under a director differs from another. */
export interface Direction {
  /** Leaves the event loop to others, once the run has had its slice of it. */
  turn: () => Promise<void>;
  direct?: AttemptHost["direct"];
  /** Call it as the run's loop begins, and what it returns once the run is over. */
  begin?: (jobs: JobQueue) => () => void;
}

export function directionOf(
  { director, scheduler }: Pick<ThreadServices, "director"> & { scheduler: Scheduler },
  open: OpenThread,
): Direction {
  const { key } = open.thread;
  if (!director) return { turn: () => scheduler.move(key) };
  return {
    turn: async () => {},
    direct: (...attempt) => director.attempt(directedAttempt(open, ...attempt)),
    begin(jobs) {
      let isOver = false;
      director.onRun({
        key,
        phase: () => (isOver ? "over" : jobs.isWaiting ? "waiting" : "moving"),
        sight: () => sightOf(open),
      });
      return () => void (isOver = true);
    },
  };
}
