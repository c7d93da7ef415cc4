import type { InspectionEvent, Observer } from "xstate";
import type { Authorize } from "../access/index.js";
import {
  checkOptions,
  type Clock,
  invalidOption,
  is,
  isRecord,
  type Limits,
  type Logger,
  RATE,
  type Rule,
  type Rules,
} from "../base/index.js";
import type { QueueLimits, Store } from "../contracts/index.js";
import type { CloseOptions } from "../dispatch/index.js";
import type { Hooks, Schedule } from "../operations/index.js";
import type { Metering, ResolveIdentity, TelemetryOptions } from "../run/index.js";
import { DIRECTOR, type Director } from "../thread/index.js";
import { BUDGET, type Budget, type Workflow } from "../workflow/index.js";

/** The options of `createEngine`. */
export interface EngineOptions<Served extends Workflow = Workflow> extends Limits, Hooks, Metering {
  /** What it serves. */
  workflows: readonly Served[];
  /** Where threads live: `sqlite()`, `postgres()`, or `memoryStore()`, which forgets them when the process ends. */
  store: Store;
  /** Has the last word on who may do what. It is told the default as `allowed`. */
  authorize?: Authorize;
  /** Called before work starts, so that it sees the owner's roles of today. Default: those that the thread began with. */
  resolveIdentity?: ResolveIdentity;
  /** An XState inspector. It sees every actor of every thread, private context included. */
  inspect?: Observer<InspectionEvent> | ((event: InspectionEvent) => void);
  /** A pino logger, or anything like one. Default: warnings and errors go to stderr. */
  logger?: Logger;
  /** Where spans and metrics go. Default: to OpenTelemetry's global tracer and meter. */
  telemetry?: TelemetryOptions;
  /** A timer that is due within this time keeps a run open, unless an interrupt is waiting. Default 5000. */
  keepOpenMs?: number;
  /** What one run may spend. A workflow can override it. */
  budget?: Budget;
  /** The bounds of each queue that a task, a tool or an agent names. On PostgreSQL they hold for all replicas together. */
  queues?: Record<string, QueueLimits>;
  /** Each starts a thread at the times of its `cron`. */
  schedules?: readonly Schedule[];
  /** Deletes a finished thread this long after its last commit. No other thread is touched. Default: never. */
  retentionMs?: number;
  /** Default: the system's clock. */
  clock?: Clock;
  /** Mints the ids of threads, messages and interrupts. Default: random UUIDs. */
  newId?: () => string;
}

export function directorOf(options: EngineOptions & { [DIRECTOR]?: Director }): Director | undefined {
  return options[DIRECTOR];
}

const having = (expected: string, ...methods: string[]): Rule =>
  is.rule(expected, (value) => methods.every((method) => typeof Object(value)[method] === "function"));

export const ENGINE_OPTIONS: Rules<EngineOptions> = {
  workflows: is.required(is.list),
  store: is.required(
    having(
      'a store, such as sqlite("waystate.db"), or memoryStore() if its threads may be forgotten when the process ends',
      "open",
    ),
  ),
  authorize: is.function,
  resolveIdentity: is.function,
  onInterrupt: is.function,
  onHeld: is.function,
  onCompleted: is.function,
  onFailed: is.function,
  quota: is.function,
  onUsage: is.function,
  queues: is.object,
  schedules: is.list,
  inspect: is.either(is.function, is.object),
  logger: having("an object with debug, info, warn and error", "debug", "info", "warn", "error"),
  telemetry: is.options<TelemetryOptions>({
    tracer: having("a tracer", "startSpan"),
    meter: having("a meter", "createCounter"),
    captureContent: is.boolean,
  }),
  keepOpenMs: is.nonNegative,
  budget: BUDGET,
  retentionMs: is.nonNegative,
  clock: having("an object with now, at and sleep", "now", "at", "sleep"),
  newId: is.function,
  maxDepth: is.positive,
  maxValues: is.positive,
  maxMessages: is.positive,
  maxOutputBytes: is.positive,
  maxBackgroundRuns: is.positive,
  rateLimit: is.either(RATE, is.oneOf(false)),
  maxStateBytes: is.positive,
  maxRuns: is.positive,
  maxRunsPerUser: is.positive,
  maxMemoryBytes: is.positive,
  maxBacklogBytes: is.positive,
};

const CLOSE_OPTIONS: Rules<CloseOptions> = { runsMs: is.nonNegative, effectsMs: is.nonNegative };

export function checkCloseOptions(options: unknown): void {
  // As a signal's listener, `close` is given the signal's name.
  if (isRecord(options)) checkOptions("close()", options, CLOSE_OPTIONS, invalidOption);
}
