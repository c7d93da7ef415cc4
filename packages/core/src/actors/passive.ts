import type { AnyActorLogic } from "xstate";
import { withTraits } from "../statechart/index.js";

/**
 * Marks a long-lived listener, such as a `fromCallback`, so that it does not keep a run open. It
 * listens only while a run lasts, and starts again with the next one.
 */
export function passive<Logic extends AnyActorLogic>(logic: Logic): Logic {
  return withTraits(logic, { passive: true });
}
