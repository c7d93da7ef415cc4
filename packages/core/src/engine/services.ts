import { randomUUID } from "node:crypto";
import { getHeapStatistics } from "node:v8";
import type { InspectionEvent } from "xstate";
import { Access } from "../access/index.js";
import { stderrLogger, systemClock } from "../base/index.js";
import type { Services } from "../dispatch/index.js";
import type { EngineOptions } from "./engine-options.js";
import { guardStore } from "./guard-store.js";

const MIB = 2 ** 20;

export function servicesOf(options: EngineOptions): Services {
  const { inspect, onInterrupt, onHeld, logger = stderrLogger } = options;
  function inspectSafely(event: InspectionEvent): void {
    try {
      if (typeof inspect === "function") inspect(event);
      else inspect?.next?.(event);
    } catch (err) {
      logger.warn({ err }, "The inspector threw");
    }
  }
  return {
    store: guardStore(options.store),
    clock: options.clock ?? systemClock,
    newId: options.newId ?? randomUUID,
    logger,
    inspect: inspect && inspectSafely,
    hooks: { onInterrupt, onHeld },
    access: new Access(options.workflows, options.authorize),
    resolveIdentity: options.resolveIdentity,
    keepOpenMs: options.keepOpenMs ?? 5000,
    budget: options.budget ?? {},
    telemetry: options.telemetry ?? {},
    maxDepth: options.maxDepth ?? 100,
    maxMessages: options.maxMessages ?? 20_000,
    maxStateBytes: options.maxStateBytes ?? 8 * MIB,
    maxRuns: options.maxRuns ?? 10_000,
    maxRunsPerUser: options.maxRunsPerUser ?? 1000,
    maxMemoryBytes: options.maxMemoryBytes ?? Math.floor(getHeapStatistics().heap_size_limit / 2),
    maxBacklogBytes: options.maxBacklogBytes ?? 32 * MIB,
  };
}
