import { type DataPoint, type Histogram, MeterProvider, MetricReader } from "@opentelemetry/sdk-metrics";

class Reader extends MetricReader {
  protected async onForceFlush() {}
  protected async onShutdown() {}
}

/** A real OpenTelemetry meter, and what it has recorded. */
export function metered() {
  const reader = new Reader();
  const meter = new MeterProvider({ readers: [reader] }).getMeter("test");
  async function points(name: string) {
    const { resourceMetrics } = await reader.collect();
    const found = resourceMetrics.scopeMetrics
      .flatMap(({ metrics }) => metrics)
      .find(({ descriptor }) => descriptor.name === name);
    return ((found?.dataPoints ?? []) as DataPoint<number | Histogram>[]).map(({ attributes, value }) => ({
      ...attributes,
      value,
    }));
  }
  return {
    telemetry: { meter },
    points,
    heldBytes: async () => (await points("waystate.memory.held"))[0]!.value as number,
  };
}
