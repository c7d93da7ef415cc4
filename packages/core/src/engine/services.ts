import { randomUUID } from "node:crypto";
import { getHeapStatistics } from "node:v8";
import type { InspectionEvent } from "xstate";
import { Access } from "../access/index.js";
import { type Limits, stderrLogger, steadyClock, systemClock } from "../base/index.js";
import { Scheduler } from "../capacity/index.js";
import { type Catalogue, Changes, type Services } from "../dispatch/index.js";
import { TranscriptCache } from "../thread/index.js";
import { directorOf, type EngineOptions } from "./engine-options.js";
import { type GuardedStore, guardStore } from "./guard-store.js";

const MIB = 2 ** 20;
const HEAP_BYTES = getHeapStatistics().heap_size_limit;

export function servicesOf(
  options: EngineOptions,
  { all: workflows, listed }: Catalogue,
  onLinks: Services["onLinks"],
): Services & { store: GuardedStore } {
  const {
    inspect,
    onInterrupt,
    onHeld,
    onCompleted,
    onFailed,
    logger = stderrLogger,
    clock = systemClock(),
    queues = {},
    telemetry = {},
  } = options;
  function inspectSafely(event: InspectionEvent): void {
    try {
      if (typeof inspect === "function") inspect(event);
      else inspect?.next?.(event);
    } catch (err) {
      logger.warn({ err }, "The inspector threw");
    }
  }
  const limits = limitsOf(options);
  const changes = new Changes(limits.maxMemoryBytes);
  const store = guardStore(options.store, (change) => changes.announce(change));
  const steady = options.clock ?? steadyClock;
  return {
    store,
    changes,
    transcripts: new TranscriptCache(limits.maxMemoryBytes),
    onLinks,
    clock,
    steady,
    newId: options.newId ?? randomUUID,
    logger,
    inspect: inspect && inspectSafely,
    director: directorOf(options),
    hooks: { onInterrupt, onHeld, onCompleted, onFailed },
    access: new Access(workflows, listed, options.authorize),
    scheduler: new Scheduler(limits, {
      clock: steady,
      workflows,
      queues,
      replicas: store.replicas,
      meter: telemetry.meter,
    }),
    resolveIdentity: options.resolveIdentity,
    quota: options.quota,
    onUsage: options.onUsage,
    keepOpenMs: options.keepOpenMs ?? 5000,
    budget: options.budget ?? {},
    telemetry,
    ...limits,
  };
}

function limitsOf(given: Limits): Required<Limits> {
  return {
    maxDepth: given.maxDepth ?? 100,
    maxValues: given.maxValues ?? 500_000,
    maxMessages: given.maxMessages ?? 20_000,
    maxStateBytes: given.maxStateBytes ?? 8 * MIB,
    maxOutputBytes: given.maxOutputBytes ?? 16 * MIB,
    maxRuns: given.maxRuns ?? 10_000,
    maxRunsPerUser: given.maxRunsPerUser ?? 1000,
    maxBackgroundRuns: given.maxBackgroundRuns ?? 400,
    maxMemoryBytes: given.maxMemoryBytes ?? Math.floor(HEAP_BYTES / 3),
    maxBacklogBytes: given.maxBacklogBytes ?? 32 * MIB,
    rateLimit: given.rateLimit ?? { limit: 1000, perMs: 30_000 },
  };
}
