import type { AnyActorRef } from "xstate";
import type { Report } from "../contracts/index.js";
import { internal, type InternalActor, type InternalSystem } from "./internals.js";

/** What the actors of a system can tell the engine that runs them. */
interface Host {
  onReport(actor: InternalActor, report: Report): void;
  onTagged(actor: InternalActor, state: { path: string[]; needs: string[] }, change: "enter" | "exit"): void;
}

// On the system itself: as a WeakMap's value, each run's tree would outlive the young generation.
const key = Symbol("waystate.host");

type Hosted = InternalSystem & { [key]?: Host };

export function host(system: Hosted, listener: Host): void {
  system[key] = listener;
}

export function hostOf({ system }: InternalActor): Host | undefined {
  return (system as Hosted)[key];
}

/** Tells the engine that runs `actor`. Under plain XState, nobody is listening. */
export function report(actor: Pick<AnyActorRef, "sessionId">, what: Report): void {
  hostOf(internal(actor))?.onReport(internal(actor), what);
}
