import { type ErrorCode, WaystateError } from "@waystate/core";
import type { Sight } from "@waystate/core/extend";
import { causesOf, type Fault, fault, INJECTED, reasonOf } from "../failure.js";
import { MAX_TRANSITIONS, Spinning } from "../stage/stage.js";
import type { Acts } from "./acts.js";

/** These say that the world has failed the workflow. The engine then tries again, or holds the thread for an operator. */
const OF_THE_WORLD: ErrorCode[] = [
  "OUTCOME_UNKNOWN",
  "TIMED_OUT",
  "TURN_LIMIT",
  "OUTPUT_INVALID",
  "BUDGET_EXCEEDED",
  "CRASH_LOOP",
];

function isOfTheWorld({ error, leaf }: NonNullable<Sight["fault"]>, acts: Acts): boolean {
  if (leaf && acts.failedByOperator.has(leaf.id)) return true;
  if (causesOf(error).some((cause) => cause instanceof Error && cause.message.includes(INJECTED)))
    return true;
  if (!WaystateError.is(error)) return false;
  // With no cause, the chart has left the model nothing to choose.
  if (error.code === "DECISION_FAILED") return leaf?.kind === "decision" && error.cause !== undefined;
  if (error.code === "CHILD_FAILED") return acts.failedByOperator.size > 0;
  // A pattern that is served as it is has nowhere for an `onError`.
  if (error.code === "APPROVAL_DECLINED") return leaf?.hasAuthor === false;
  return OF_THE_WORLD.includes(error.code);
}

export function placeOf({ key, states }: Sight): string {
  const innermost = states.filter((state) => !states.some((other) => other.startsWith(`${state}.`)));
  return `"${key.workflow}"${innermost.length > 0 ? ` in ${innermost.map((state) => `"${state}"`).join(" and ")}` : ""}`;
}

function spins(error: unknown): boolean {
  return causesOf(error).some((cause) => cause instanceof Spinning || WaystateError.is(cause, "UNSETTLED"));
}

function loop(): Fault {
  return fault(
    "loop",
    `A machine took over ${MAX_TRANSITIONS} transitions with no time passing. Look for a cycle of "always" transitions, raised events or delays of 0.`,
  );
}

/** The fault, for an error with which the engine has met an input. */
export function thrown(error: unknown): Fault {
  return spins(error)
    ? loop()
    : fault("error", `The workflow threw as it took this step: ${reasonOf(error)}`, error);
}

/** The fault, if the error that has ended a run is the workflow's own. */
export function unhandled(sight: Sight, acts: Acts): Fault | undefined {
  if (!sight.fault) return undefined;
  const { error, leaf } = sight.fault;
  if (spins(error)) return loop();
  if (isOfTheWorld(sight.fault, acts)) return undefined;
  const what = leaf ? `Nothing handles this error of "${leaf.name}"` : "An error has stopped the machine";
  return fault("error", `${what}, with ${placeOf(sight)}: ${reasonOf(error)}`, error);
}
