import { type ReactNode, useSyncExternalStore } from "react";
import { momentText } from "../parts/wording.js";

const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
] as const;
const TICK_MS = 10_000;

/** Such as "3 h". The larger unit takes over at two of it, so that 47 hours do not read as one day. */
export function spanText(ms: number): string {
  const [unit, size] = UNITS.find(([, each]) => ms >= 2 * each) ?? UNITS[2];
  return ms < size ? "<1 min" : `${Math.floor(ms / size)} ${unit}`;
}

function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

/** How long ago `since` was, or how long it is to `until`. It follows the clock. */
export function Age({ since, until }: { since?: string; until?: string }): ReactNode {
  const at = since ?? until ?? "";
  const text = useSyncExternalStore(subscribe, () =>
    spanText((Date.now() - Date.parse(at)) * (since ? 1 : -1)),
  );
  return (
    <time dateTime={at} title={momentText(at)}>
      {text}
    </time>
  );
}
