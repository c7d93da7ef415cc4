import { randomUUID } from "node:crypto";
import type { InspectionEvent } from "xstate";
import { type Limits, stderrLogger, systemClock } from "../base/index.js";
import { memoryStore } from "../contracts/index.js";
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
  /** No comparison with NaN or text is ever true, so either would switch the limit off. */
  function limit(name: keyof Limits, fallback: number): number {
    const value = options[name] ?? fallback;
    if (typeof value === "number" && value > 0) return value;
    throw new TypeError(`${name} must be a number above 0, and is ${String(value)}.`);
  }
  return {
    store: guardStore(options.store ?? memoryStore()),
    clock: options.clock ?? systemClock,
    newId: options.newId ?? randomUUID,
    logger,
    inspect: inspect && inspectSafely,
    hooks: { onInterrupt, onHeld },
    keepOpenMs: options.keepOpenMs ?? 5000,
    budget: options.budget ?? {},
    telemetry: options.telemetry ?? {},
    maxDepth: limit("maxDepth", 100),
    maxMessages: limit("maxMessages", 20_000),
    maxStateBytes: limit("maxStateBytes", 8 * MIB),
    maxRuns: limit("maxRuns", 10_000),
    maxRunsPerUser: limit("maxRunsPerUser", 1000),
    maxBacklogBytes: limit("maxBacklogBytes", 32 * MIB),
  };
}
