import type { ChartState, ChartTransition, Json } from "@waystate/core";
import { isRecord } from "../parts/json.js";

/** `$machine`, or one of its `children`. */
export interface RunningMachine {
  value: Json;
  children: Record<string, RunningMachine>;
  /** Only a child has it. */
  src?: string;
  /** Only the root has it. */
  runId?: string;
  waiting?: { id: string; message: string; votes: number; needed: number }[];
}

/** The ids of the states that a state value names, with the states around them. */
export function activeStates(state: ChartState, value: unknown): string[] {
  const inner = state.states.flatMap((child) => {
    if (value === child.key) return child.id;
    return isRecord(value) && Object.hasOwn(value, child.key) ? activeStates(child, value[child.key]) : [];
  });
  return [state.id, ...inner];
}

export type Light = "latest" | "taken" | undefined;
export type Lights = ReadonlyMap<ChartTransition, Light>;

/** The brightest light of any of `transitions`. */
export function lightOf(transitions: ChartTransition[], lights: Lights | undefined): Light {
  const all = transitions.map((transition) => lights?.get(transition));
  return all.includes("latest") ? "latest" : all.find(Boolean);
}
