import type { Thread } from "../thread.js";

/** Joins each run that a watch finds under way, and leaves it when the watch stops. */
export function followRuns(
  thread: Thread,
  { join, leave }: { join: () => Promise<unknown>; leave: () => void },
): void {
  /** A thread also counts as running while it waits to try something again. There is then no run to join. */
  let joinedAt: number | undefined;
  let isFollowing = false;
  thread.subscribe(({ connection, status, details, running, behind, unsent }) => {
    if (connection === "off" && isFollowing) leave();
    if (connection !== "live") joinedAt = undefined;
    // The run's snapshot of the messages would drop those that it lacks.
    const isFree = connection === "live" && !running && !behind && unsent.length === 0;
    if (!isFree || status !== "running" || details?.revision === joinedAt) return;
    joinedAt = details?.revision;
    isFollowing = true;
    const end = (): void => void (isFollowing = false);
    join().then(end, end);
  });
}
