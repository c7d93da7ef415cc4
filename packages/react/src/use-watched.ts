import { share, type Subscribable } from "@waystate/client";
import { useEffect, useMemo, useRef, useSyncExternalStore } from "react";

/** Watches `source` while the component is mounted, and gives what `select` picks from it. */
export function useWatched<Snapshot, Selected>(
  source: Subscribable<Snapshot> & { watch: () => () => void },
  select = whole as (snapshot: Snapshot) => Selected,
): Selected {
  useEffect(() => {
    const stop = source.watch();
    // Strict Mode mounts twice, and one component often replaces another. The connection outlasts both.
    return () => queueMicrotask(stop);
  }, [source]);

  const shown = useRef<Selected>(undefined);
  const [current, initial] = useMemo(() => {
    let last: { snapshot: Snapshot; selected: Selected } | undefined;
    function pick(snapshot: Snapshot): Selected {
      if (last?.snapshot === snapshot) return last.selected;
      // `select` may build a new object each time, and is itself new with each render if it is written inline.
      const selected =
        select === whole ? select(snapshot) : share(last ? last.selected : shown.current, select(snapshot));
      last = { snapshot, selected };
      return selected;
    }
    return [() => pick(source.getSnapshot()), () => pick(source.getInitialSnapshot())];
  }, [source, select]);

  const selected = useSyncExternalStore(source.subscribe, current, initial);
  useEffect(() => {
    shown.current = selected;
  }, [selected]);
  return selected;
}

const whole = (snapshot: unknown): unknown => snapshot;
