import { workflow, type Workflow, type WorkflowOptions } from "@waystate/core";
import { harness, type HarnessOptions, type RunResult } from "@waystate/testing";
import { onTestFinished } from "vitest";
import type { AnyActorLogic } from "xstate";

/** A harness that closes with the test. A bare machine publishes its whole context. */
export async function drive(subject: Workflow | AnyActorLogic, options: HarnessOptions = {}) {
  const thread = await harness("builtIn" in subject ? subject : published(subject), options);
  onTestFinished(() => thread.close());
  return thread;
}

export function published(machine: AnyActorLogic, options: WorkflowOptions<Record<string, unknown>> = {}) {
  const { builtIn } = workflow(machine, { name: "flow" });
  return workflow(machine, { name: "flow", ...(!builtIn && { state: (context) => context }), ...options });
}

/** The events of one type. */
export function only<Type extends `${RunResult["events"][number]["type"]}`>(
  run: Pick<RunResult, "events">,
  type: Type,
) {
  type Matching<E> = E extends { type: infer T extends string } ? (`${T}` extends Type ? E : never) : never;
  return run.events.filter((event) => `${event.type}` === type) as Matching<RunResult["events"][number]>[];
}

export function types(run: Pick<RunResult, "events">) {
  return run.events.map((event) => `${event.type}`);
}
