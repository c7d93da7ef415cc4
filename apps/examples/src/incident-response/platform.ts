import type { Records } from "../records.js";

export type Signal = "logs" | "metrics" | "releases";

export type Fix = { action: "redeploy" } | { action: "scale"; replicas: number };

/** A fix for one service. */
export type Change = Fix & { service: string };

/** What the on-call engineer is woken with. */
export interface Page {
  service: string;
  reason: string;
  alert: string;
  /** One line for each signal. */
  findings: string[];
  /** The fixes that were applied, and rolled back. */
  tried: Fix["action"][];
}

/** The systems behind an incident. Implement it over your own monitoring, deploy tool, pager and status page. */
export interface Platform {
  services: readonly string[];
  /** The id of the service's latest incident, which all of its alerts share. */
  incidentOf(service: string): string;
  read(service: string, signal: Signal): object | Promise<object>;
  healthy(service: string): boolean | Promise<boolean>;
  /** Throws `EffectRefusedError` if the change was turned down before anything was touched. */
  apply(change: Change, idempotencyKey: string): void | Promise<void>;
  /** Must be harmless when the change was applied only in part, or has been undone already. */
  undo(change: Change): void | Promise<void>;
  page(page: Page, idempotencyKey: string): void | Promise<void>;
  announce(service: string, text: string, idempotencyKey: string): void | Promise<void>;
}

const samples: Record<string, Record<Signal, object> & { cure?: Fix["action"] }> = {
  checkout: {
    logs: { topError: "TypeError: coupon is undefined", perMinute: 840 },
    metrics: { errorRate: 0.31, cpu: 0.22, replicas: 3 },
    releases: { current: "v212", minutesAgo: 12 },
    cure: "redeploy",
  },
  search: {
    logs: { topError: "Request queue is full", perMinute: 310 },
    metrics: { errorRate: 0.12, cpu: 0.97, replicas: 3 },
    releases: { current: "v88", minutesAgo: 8640 },
    cure: "scale",
  },
  // It looks overloaded, but the fault is a supplier's, so no fix works.
  mailer: {
    logs: { topError: "Timed out waiting for the mail relay", perMinute: 95 },
    metrics: { errorRate: 0.64, cpu: 0.91, replicas: 2 },
    releases: { current: "v31", minutesAgo: 20_160 },
  },
};

/** Sample data: three services, each with one incident of its own. */
export function samplePlatform(records: Records): Platform {
  return {
    services: Object.keys(samples),
    incidentOf: (service) => `${service}-1`,
    read: (service, signal) => samples[service]?.[signal] ?? {},
    healthy(service) {
      const last = records
        .list<Change & { undone?: true }>("change")
        .findLast((change) => change.service === service);
      return last !== undefined && !last.undone && last.action === samples[service]?.cure;
    },
    apply: (change, idempotencyKey) => void records.add("change", { ...change, idempotencyKey }),
    undo: (change) => void records.add("change", { ...change, undone: true }),
    page: (page, idempotencyKey) => void records.add("page", { ...page, idempotencyKey }),
    announce: (service, text, idempotencyKey) =>
      void records.add("notice", { service, text, idempotencyKey }),
  };
}
