import type { ActorLogic, EventObject, Snapshot } from "xstate";
import { ApprovalDeclinedError, frozenCopy, WaystateError } from "../base/index.js";
import type { LeafSpec, Outcome } from "../contracts/index.js";
import type { Asking } from "./asking.js";
import { hostOf } from "./hosts.js";
import { internal } from "./internals.js";
import { setTraits } from "./traits.js";

/** The actor logic that a building block returns. `Asks` is the interrupts that it can raise, and by default any. */
export interface Block<Output, Input, Asks = Asking> extends ActorLogic<
  Snapshot<Output>,
  EventObject,
  Input
> {
  /** Only in the types. */
  readonly "~block"?: { asks: Asks };
}

// JSON cannot carry a symbol, so no event from outside can settle a leaf, even if it is forwarded.
const outcomeKey = Symbol.for("waystate.outcome");

interface SettleEvent extends EventObject {
  [outcomeKey]?: Outcome;
}

export function settleEvent(outcome: Outcome): SettleEvent {
  return { type: "waystate.settle", [outcomeKey]: outcome };
}

/** What the timer of an approval that expires sends it. */
export const EXPIRE = "waystate.expire";

/** Logic that holds its input until the engine settles it. That input is frozen, as the context that it comes from is. */
export function leafLogic<Output, Input>(spec: LeafSpec<Input>): Block<Output, Input, never> {
  const logic: Block<Output, Input, never> = {
    getInitialSnapshot: (_, input) => ({
      status: "active",
      output: undefined,
      error: undefined,
      input: frozenCopy(input),
    }),
    transition(snapshot, event: SettleEvent) {
      if (snapshot.status !== "active") return snapshot;
      if (event.type === "xstate.stop") return { status: "stopped", output: undefined, error: undefined };
      if (event.type === EXPIRE && spec.type === "pause")
        return {
          status: "error",
          output: undefined,
          error: new ApprovalDeclinedError({ reason: "expired" }),
        };
      const outcome = event[outcomeKey];
      if (outcome?.status === "done")
        return { status: "done", output: outcome.output as Output, error: undefined };
      return outcome ? { status: "error", output: undefined, error: outcome.error } : snapshot;
    },
    start(_, { self }) {
      if (hostOf(internal(self))) return;
      throw new WaystateError(
        "INVALID_WORKFLOW",
        `A Waystate ${spec.kind} only runs in an engine. Use createEngine, or harness from @waystate/testing.`,
      );
    },
    getPersistedSnapshot: (snapshot) => snapshot,
  };
  return setTraits(logic, { leaf: spec as LeafSpec });
}
