import { useEffect, useState } from "react";

const STEP_MS = 280;
/** The chart skips ahead rather than fall further behind the run. */
const MOST_BEHIND = 4;

/** Counts up to `count` slowly enough for the eye to follow. When not `paced`, it is there at once. */
export function usePace(count: number, paced: boolean): number {
  const [reached, setReached] = useState(count);
  const [wasPaced, setWasPaced] = useState(paced);
  if (paced !== wasPaced) setWasPaced(paced);
  const shown = paced && wasPaced ? Math.min(Math.max(reached, count - MOST_BEHIND, 1), count) : count;
  if (shown !== reached) setReached(shown);
  const behind = shown < count;
  useEffect(() => {
    if (!behind) return undefined;
    const timer = setTimeout(() => setReached(shown + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [behind, shown]);
  return shown;
}
