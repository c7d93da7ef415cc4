import type { TokenUsage } from "@ag-ui/core";
import {
  type Counter,
  type Histogram,
  type Meter,
  metrics,
  type ObservableCallback,
  type ObservableGauge,
  type UpDownCounter,
} from "@opentelemetry/api";
import { type ErrorCode, WaystateError } from "../base/index.js";

const REFUSALS = new Set<ErrorCode>([
  "BODY_TOO_LARGE",
  "BUDGET_EXCEEDED",
  "OUTPUT_TOO_LARGE",
  "OVERLOADED",
  "QUOTA_EXCEEDED",
  "SLOW_READER",
  "STATE_TOO_LARGE",
  "TOO_MANY_REQUESTS",
]);

/** The SDK's own boundaries suit milliseconds. */
const SECONDS = {
  unit: "s",
  advice: { explicitBucketBoundaries: [0.001, 0.005, 0.02, 0.1, 0.5, 2, 10, 60, 300, 1800] },
};
const TOKENS = { explicitBucketBoundaries: Array.from({ length: 12 }, (_, power) => 4 ** power) };

/** An engine's OpenTelemetry instruments. No attribute names a user, a tenant or a thread, so their number is bounded. */
export class Metrics {
  readonly #memory: ObservableGauge;
  readonly #observe: ObservableCallback;
  readonly #active: UpDownCounter;
  readonly #duration: Histogram;
  readonly #waiting: UpDownCounter;
  readonly #waited: Histogram;
  readonly #lag: Histogram;
  readonly #refusals: Counter;
  readonly #held: Counter;
  readonly #tokens: Histogram;
  /** An error may pass several places that count. */
  readonly #counted = new WeakSet<object>();

  constructor(heldBytes: () => number, meter: Meter = metrics.getMeter("waystate")) {
    this.#active = meter.createUpDownCounter("waystate.run.active", { unit: "{run}" });
    this.#duration = meter.createHistogram("waystate.run.duration", SECONDS);
    this.#waiting = meter.createUpDownCounter("waystate.queue.waiting", { unit: "{call}" });
    this.#waited = meter.createHistogram("waystate.queue.wait", SECONDS);
    this.#lag = meter.createHistogram("waystate.timer.lag", SECONDS);
    this.#refusals = meter.createCounter("waystate.refusals", { unit: "{refusal}" });
    this.#held = meter.createCounter("waystate.thread.held", { unit: "{thread}" });
    this.#tokens = meter.createHistogram("gen_ai.client.token.usage", { unit: "{token}", advice: TOKENS });
    this.#memory = meter.createObservableGauge("waystate.memory.held", { unit: "By" });
    const observe: ObservableCallback = (result) => result.observe(heldBytes());
    this.#observe = observe;
    this.#memory.addCallback(observe);
  }

  /** Stops reporting the memory that is held. */
  close(): void {
    this.#memory.removeCallback(this.#observe);
  }

  /** Call what it returns when the run is over, with the thread's status. */
  runStarted(workflow: string): (status: string) => void {
    const [attributes, start] = [{ "gen_ai.workflow.name": workflow }, performance.now()];
    this.#active.add(1, attributes);
    return (status) => {
      this.#active.add(-1, attributes);
      this.#duration.record(secondsSince(start), { ...attributes, "waystate.thread.status": status });
    };
  }

  async waitsIn<Result>(queue: string, turn: Promise<Result>): Promise<Result> {
    const [attributes, start] = [{ "waystate.queue": queue }, performance.now()];
    this.#waiting.add(1, attributes);
    try {
      const result = await turn;
      this.#waited.record(secondsSince(start), attributes);
      return result;
    } finally {
      this.#waiting.add(-1, attributes);
    }
  }

  woke(workflow: string, lateMs: number): void {
    this.#lag.record(lateMs / 1000, { "gen_ai.workflow.name": workflow });
  }

  /** Counts `error` if it comes of a limit. */
  refused(error: unknown): void {
    if (!WaystateError.is(error) || !REFUSALS.has(error.code) || this.#counted.has(error)) return;
    this.#counted.add(error);
    this.#refusals.add(1, { "error.type": error.code });
  }

  held(workflow: string, code: ErrorCode | undefined): void {
    this.#held.add(1, { "gen_ai.workflow.name": workflow, "error.type": code });
  }

  used({ provider, model, inputTokens, outputTokens }: TokenUsage): void {
    const attributes = {
      "gen_ai.operation.name": "chat",
      "gen_ai.provider.name": provider,
      "gen_ai.request.model": model,
    };
    if (inputTokens !== undefined)
      this.#tokens.record(inputTokens, { ...attributes, "gen_ai.token.type": "input" });
    if (outputTokens !== undefined)
      this.#tokens.record(outputTokens, { ...attributes, "gen_ai.token.type": "output" });
  }
}

function secondsSince(start: number): number {
  return (performance.now() - start) / 1000;
}
