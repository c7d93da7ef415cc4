import { delay } from "../abort.js";
import type { ApiOptions } from "../create-api.js";
import { sharedNews, type Topic } from "./line.js";
import { Watch, type Watched } from "./watch.js";

/** After a read, a list rests this long for each read that it has made lately. So one change shows at once, and a flood costs little. */
const REST_MS = 200;
const LATELY_MS = 10_000;
/** It also rests this many times as long as the read took, which spares a server that is struggling. */
const REST_FACTOR = 3;
const LONGEST_REST_MS = 10_000;

/** What {@link follow} keeps current. */
interface Follower {
  /** Resolves with the function that applies what was read. `isFirst` is set until a read of this connection has been applied. */
  read: (signal: AbortSignal, isFirst: boolean) => Promise<() => void>;
  show: (watched: Watched) => void;
}

export interface Following {
  watch: () => () => void;
  /** Drops the read under way, and reads again without a rest. */
  refresh: () => void;
}

/** Reads something again whenever a list may have changed. Changes that come during a read or a rest make one read. */
export function follow(options: ApiOptions, topic: Topic, { read, show }: Follower): Following {
  let [heard, covered] = [0, 0];
  /** What `heard` was at the latest connection's first item. */
  let connectedAt = 0;
  let lately: number[] = [];
  let restUntil = 0;

  const watch = new Watch((listening) => sharedNews(options, topic, listening), {
    hear(_item, isFirst) {
      heard++;
      if (isFirst) [connectedAt, restUntil] = [heard, 0];
    },
    isDue: () => heard > covered,
    async read(signal) {
      if (restUntil > performance.now()) await delay(restUntil - performance.now(), signal);
      signal.throwIfAborted();
      const [began, beganAt] = [heard, performance.now()];
      const apply = await read(signal, connectedAt > covered);
      return () => {
        const now = performance.now();
        lately = [...lately.filter((at) => at > now - LATELY_MS), now];
        const restMs = Math.max(lately.length * REST_MS, (now - beganAt) * REST_FACTOR);
        restUntil = now + Math.min(restMs, LONGEST_REST_MS);
        covered = began;
        apply();
      };
    },
    show,
  });

  return {
    watch: () => watch.hold(),
    refresh() {
      heard++;
      restUntil = 0;
      watch.overtake();
    },
  };
}
