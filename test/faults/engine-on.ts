import { createEngine, type EngineOptions, memoryStore, type Store, type Workflow } from "@waystate/core";
import { collectRun } from "@waystate/testing";
import { onTestFinished } from "vitest";
import { intercept } from "../support/intercept.js";
import { identity } from "./till.js";

export const operator = { ...identity, privilege: "operator" as const };

/** An engine with one thread, and what it has logged as errors. */
export async function engineOn(flow: Workflow, store: Store, options: Partial<EngineOptions> = {}) {
  const errors: Record<string, unknown>[] = [];
  const logger = {
    debug() {},
    info() {},
    warn() {},
    error: (fields: object) => void errors.push({ ...fields }),
  };
  const engine = await createEngine({ workflows: [flow], store, logger, ...options });
  onTestFinished(() => engine.close({ runsMs: 0, effectsMs: 0 }));
  const ref = { workflow: flow, identity: operator, threadId: "t" };
  return {
    engine,
    errors,
    ref,
    read: () => engine.threads.get(ref),
    lateEntries: async () =>
      (await engine.threads.audit(ref)).items.filter(({ action }) => action === "outcome"),
    ask: async () => {
      const input = { threadId: "t", messages: [{ id: "m", role: "user" as const, content: "pay" }] };
      const [{ id }] = (await collectRun(engine.run({ workflow: flow, identity, input }))).interrupts as [
        { id: string },
      ];
      return () =>
        engine.inbox.answer({ identity, interruptId: id, status: "resolved", payload: { approved: true } });
    },
  };
}

/** A store that says nothing of its errors. `fails` decides about each call, and `losesReply` about each commit that was written. */
export function unreliable(fails: (method: string) => boolean, losesReply = () => false): Store {
  const inner = memoryStore();
  const down = () => Promise.reject(new Error("Down"));
  const commit: Store["commit"] = (next) =>
    inner.commit(next).then(() => (losesReply() ? down() : undefined));
  return intercept({ ...inner, commit }, (method) => {
    if (method !== "close" && fails(method)) throw new Error("Down");
  });
}
