import { randomUUID } from "node:crypto";
import type { InspectionEvent } from "xstate";
import { memoryStore } from "../store/memory-store.js";
import { systemClock } from "./clock.js";
import type { EngineOptions, Hooks, Limits } from "./engine-options.js";
import { stderrLogger } from "./logger.js";

/** What an engine shares with all of its runs: its options, with the defaults filled in. */
export interface Services extends Required<
  Limits & Pick<EngineOptions, "store" | "clock" | "logger" | "newId" | "keepOpenMs" | "budget" | "telemetry">
> {
  inspect: ((event: InspectionEvent) => void) | undefined;
  hooks: Hooks;
}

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
    store: options.store ?? memoryStore(),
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
