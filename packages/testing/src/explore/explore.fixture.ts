import { approval, type Model, task, type TaskOptions, workflow } from "@waystate/core";
import { vi } from "vitest";
import { type AnyActorLogic, type AnyStateMachine, setup } from "xstate";
import { explore } from "./explore.js";
import type { ExploreOptions, Subject } from "./options.js";

export const DAY = 86_400_000;

/** Stands where nothing may be called. */
export const forbidden = vi.fn((): never => {
  throw new Error("This was called.");
});

export const model: Model = { provider: "none", name: "none", stream: forbidden };

/** A machine that starts in the first of `states`, and has a final state `done` after them. */
export function chart(actors: Record<string, AnyActorLogic>, states: object, id = "w"): AnyStateMachine {
  const all = { ...states, done: { type: "final" as const } };
  return setup({ actors }).createMachine({ id, context: {}, initial: Object.keys(all)[0], states: all });
}

export function search(
  machine: AnyStateMachine,
  options?: Partial<ExploreOptions>,
  invariant?: Subject["invariant"],
) {
  return explore({ setup: () => ({ workflow: workflow(machine), invariant }), ...options });
}

/** A `setup` for an approval and its payment. From `resting`, the payment is tried again after a minute. */
export function payments(onError: unknown, options?: Partial<TaskOptions<undefined, undefined, void>>) {
  return () => {
    const paid: string[] = [];
    const pay = task({ run: ({ idempotencyKey }) => void paid.push(idempotencyKey), ...options });
    const machine = chart(
      { review: approval(), pay },
      {
        reviewing: {
          invoke: { src: "review", onDone: "paying", onError: "declined" },
          after: { [DAY]: "expired" },
        },
        paying: {
          tags: "needs-approval",
          initial: "trying",
          states: {
            trying: { invoke: { src: "pay", onDone: "#w.done", onError } },
            resting: { after: { 60_000: "trying" } },
          },
        },
        declined: { type: "final" },
        expired: { type: "final" },
        byHand: { type: "final" },
      },
    );
    return { workflow: workflow(machine), invariant: () => paid.length <= 1 };
  };
}
