import type { AnyActorRef } from "xstate";
import type { Report } from "../contracts/index.js";
import { internal, type InternalActor, type InternalSystem } from "./internals.js";

type Listener = (actor: InternalActor, report: Report) => void;

// On the system itself: as a WeakMap's value, each run's tree would outlive the young generation.
const key = Symbol("waystate.host");

type Hosted = InternalSystem & { [key]?: Listener };

export function host(system: Hosted, listener: Listener): void {
  system[key] = listener;
}

export function isHosted(actor: AnyActorRef): boolean {
  return key in internal(actor).system;
}

/** Tells the engine that runs `actor`. Under plain XState, nobody is listening. */
export function report(actor: Pick<AnyActorRef, "sessionId">, what: Report): void {
  (internal(actor).system as Hosted)[key]?.(internal(actor), what);
}
