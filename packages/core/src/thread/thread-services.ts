import type { InspectionEvent } from "xstate";
import type { Clock, Logger } from "../base/index.js";
import type { Footprint } from "../capacity/index.js";
import type { Store } from "../contracts/index.js";
import type { Director } from "./director.js";
import type { Linking } from "./link.js";
import type { TranscriptCache } from "./transcript-cache.js";

/** What a thread needs of its engine. */
export interface ThreadServices {
  store: Store;
  clock: Clock;
  logger: Logger;
  newId: () => string;
  inspect: ((event: InspectionEvent) => void) | undefined;
  director?: Director;
  maxStateBytes: number;
  transcripts: TranscriptCache;
  /** Where to count what is read, for one request or run. */
  footprint?: Footprint;
  /** Called after each commit that has any, so that they need not wait for the store to hand them back. */
  onLinks: (linking: Linking) => void;
  /** A commit stores a notification only for a hook that exists. */
  hooks: Partial<Record<"onInterrupt" | "onHeld" | "onCompleted" | "onFailed", unknown>>;
}
