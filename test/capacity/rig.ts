import { randomUUID } from "node:crypto";
import {
  createEngine,
  type EngineOptions,
  type Identity,
  memoryStore,
  type Model,
  task,
  type TaskOptions,
  workflow,
  type Workflow,
} from "@waystate/core";
import { collectRun, simulatedClock } from "@waystate/testing";
import { onTestFinished } from "vitest";
import { type AnyActorLogic, setup } from "xstate";
import { until as waitUntil } from "../support/waiting.js";

export const of = (tenant: string, user = "user"): Identity => ({ tenant, user });

/** An engine on a simulated clock, which closes with the test. `say` goes to its first workflow. */
export async function rig(workflows: Workflow | Workflow[], options: Partial<EngineOptions> = {}) {
  const [clock, all, errors] = [simulatedClock(), [workflows].flat(), [] as unknown[]];
  const logger = {
    debug() {},
    info() {},
    warn() {},
    error: ({ err }: { err?: unknown }) => void errors.push(err),
  };
  const engine = await createEngine({
    store: memoryStore(),
    clock,
    logger,
    keepOpenMs: 0,
    ...options,
    workflows: all,
  });
  onTestFinished(() => engine.close({ runsMs: 0, effectsMs: 0 }));
  const ref = (identity: Identity, threadId: string) => ({ workflow: all[0]!, identity, threadId });
  const events = (identity: Identity, threadId: string, content: string | undefined, runId = randomUUID()) =>
    engine.run({
      workflow: all[0]!,
      identity,
      input: {
        threadId,
        runId,
        messages: content === undefined ? [] : [{ id: randomUUID(), role: "user", content }],
      },
    });
  return {
    engine,
    clock,
    errors,
    ref,
    events,
    say: (identity: Identity, threadId: string, content = "go") =>
      collectRun(events(identity, threadId, content)),
    read: (identity: Identity, threadId: string) => engine.threads.get(ref(identity, threadId)),
  };
}

/** A task whose calls end only when the test says so. */
export function heldTask(options: Partial<TaskOptions<unknown, unknown, unknown>> = {}) {
  const started: string[] = [];
  const running = new Map<string, () => void>();
  const seen = { most: 0 };
  const work = task<unknown, unknown>({
    ...options,
    run: ({ identity, threadId }) =>
      new Promise<void>((resolve) => {
        const name = `${identity.tenant}/${threadId}`;
        started.push(name);
        running.set(name, () => (running.delete(name), resolve()));
        seen.most = Math.max(seen.most, running.size);
      }),
  });
  const until = (count: number) => waitUntil(() => started.length >= count, 1);
  return {
    work,
    started,
    running,
    seen,
    until,
    /** Ends the oldest call again and again, until `count` have started and ended. */
    drain: async (count: number) => {
      for (let ended = started.length - running.size; ended < count; ended++) {
        await until(ended + 1);
        running.values().next().value!();
      }
    },
  };
}

/** Runs `work` once: at once, or `after` a delay. */
export function oneStep(work: AnyActorLogic, after?: number) {
  return workflow(
    setup({ actors: { work } }).createMachine({
      id: "step",
      initial: after === undefined ? "working" : "waiting",
      states: {
        waiting: { after: { [after ?? 0]: "working" } },
        working: { invoke: { src: "work", onDone: "done" }, on: { leave: "done" } },
        done: { type: "final" },
      },
    }),
  );
}

export const modelOf = (stream: Model["stream"]): Model => ({ provider: "test", name: "model", stream });
