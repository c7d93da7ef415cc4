import type { InspectionEvent, Observer } from "xstate";
import type { ErrorCode } from "../errors/waystate-error.js";
import type { Store, ThreadKey } from "../store/store.js";
import type { InboxItem } from "../threads/inbox.js";
import type { Workflow } from "../workflow/workflow.js";
import type { Budget } from "./budget.js";
import type { Clock } from "./clock.js";
import type { Logger } from "./logger.js";
import type { TelemetryOptions } from "./tracing.js";

/** Past one of these, a request is refused at once, with a message that names it. */
export interface Limits {
  /** How deeply a request's JSON may nest. Default 100. */
  maxDepth?: number;
  /** How many messages one request may carry. Default 20,000. */
  maxMessages?: number;
  /** The size, as JSON, of a request's `state` and of a thread's actor tree. Default 8 MiB. */
  maxStateBytes?: number;
  /** How many runs this process drives at once. Default 10,000. */
  maxRuns?: number;
  /** How many of those may be one user's, and how many streams may follow one run. Default 1000. */
  maxRunsPerUser?: number;
  /** How far a client may fall behind before its stream ends with `SLOW_READER`. Default 32 MiB. */
  maxBacklogBytes?: number;
}

/** Each is called at least once, soon after the commit, and again later for as long as it throws. */
export interface Hooks {
  /** An interrupt has opened: send the mail or the chat message. It is not called for one that has closed. */
  onInterrupt?: (item: InboxItem) => unknown;
  /** A thread needs an operator. */
  onHeld?: (thread: ThreadKey & { code?: ErrorCode; message?: string }) => unknown;
}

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
  /** Mints the ids of messages, interrupts and effects. Default: random UUIDs. */
  newId?: () => string;
}
