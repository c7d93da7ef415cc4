import type { AnyActorRef, AnyStateMachine, AnyStateNode } from "xstate";
import { approvalsNeeded } from "../contracts/index.js";
import { hostOf } from "./hosts.js";
import { internal } from "./internals.js";

/** A state that needs a yes. */
export interface TaggedState {
  path: string[];
  /** The approvals of which it needs one each. */
  needs: string[];
}

const watched = new WeakSet<AnyStateMachine>();

export function taggedState({ path, tags }: { path: string[]; tags: string[] }): TaggedState | undefined {
  const needs = approvalsNeeded(tags);
  return needs.length > 0 ? { path, needs } : undefined;
}

/**
 * Has the tagged states of `machine` tell their engine of each entry and exit. Only an action sees them all, and as
 * the first of its state it can refuse the entry before another runs. Under plain XState it does nothing.
 */
export function watchTaggedStates(machine: AnyStateMachine): void {
  if (watched.has(machine)) return;
  watched.add(machine);
  function watch(state: AnyStateNode): void {
    const tagged = taggedState(state);
    const tell =
      (change: "enter" | "exit") =>
      ({ self }: { self: AnyActorRef }): void =>
        tagged && hostOf(internal(self))?.onTagged(internal(self), tagged, change);
    if (tagged) {
      state.entry.unshift(tell("enter"));
      state.exit.push(tell("exit"));
    }
    Object.values(state.states).forEach(watch);
  }
  watch(machine.root);
}
