import type { InspectionEvent, Observer } from "xstate";
import type { Clock, Limits, Logger } from "../base/index.js";
import type { Store } from "../contracts/index.js";
import type { Hooks } from "../operations/index.js";
import type { TelemetryOptions } from "../run/index.js";
import type { Budget, Workflow } from "../workflow/index.js";

/** The options of `createEngine`. */
export interface EngineOptions extends Limits, Hooks {
  workflows: readonly Workflow[];
  /** Default: `memoryStore()`, which forgets everything when the process ends. */
  store?: Store;
  /** An XState inspector. It sees every actor of every thread, private context included. */
  inspect?: Observer<InspectionEvent> | ((event: InspectionEvent) => void);
  /** A pino logger, or anything like one. Default: warnings and errors go to stderr. */
  logger?: Logger;
  telemetry?: TelemetryOptions;
  /** A timer that is due within this time keeps a run open, unless an interrupt is waiting. Default 5000. */
  keepOpenMs?: number;
  /** What one run may spend. A workflow can override it. */
  budget?: Budget;
  /** Deletes a finished thread this long after its last commit. No other thread is touched. Default: never. */
  retentionMs?: number;
  /** Default: the system's clock. */
  clock?: Clock;
  /** Mints the ids of threads, messages and interrupts. Default: random UUIDs. */
  newId?: () => string;
}
