import type { InspectionEvent } from "xstate";
import type { Store } from "../store/store.js";
import type { Budget } from "./budget.js";
import type { Clock } from "./clock.js";
import type { Logger } from "./logger.js";

/** What an engine shares with all of its runs: its options, with the defaults filled in. */
export interface Services {
  store: Store;
  clock: Clock;
  logger: Logger;
  newId: () => string;
  inspect: ((event: InspectionEvent) => void) | undefined;
  keepOpenMs: number;
  budget: Budget;
  maxBacklogBytes: number;
}
