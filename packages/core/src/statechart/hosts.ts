import type { AnyActorRef } from "xstate";
import type { Report } from "../actors/report.js";
import { internal, type InternalActor, type InternalSystem } from "./internals.js";

type Listener = (actor: InternalActor, report: Report) => void;

const listeners = new WeakMap<InternalSystem, Listener>();

export function host(system: InternalSystem, listener: Listener): void {
  listeners.set(system, listener);
}

export function isHosted(actor: AnyActorRef): boolean {
  return listeners.has(internal(actor).system);
}

/** Tells the engine that runs `actor`. Under plain XState, nobody is listening. */
export function report(actor: Pick<AnyActorRef, "sessionId">, what: Report): void {
  listeners.get(internal(actor).system)?.(internal(actor), what);
}
