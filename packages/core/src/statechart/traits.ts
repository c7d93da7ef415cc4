import type { AnyActorLogic } from "xstate";
import type { JsonObject } from "../base/index.js";
import type { InputOption, LeafSpec, Report } from "../contracts/index.js";
import { isMachine } from "./internals.js";

/** What Waystate knows about a piece of actor logic, beyond what XState does. */
export interface Traits {
  leaf?: LeafSpec;
  passive?: boolean;
  /** In place of the machine's id and description. */
  name?: string;
  description?: string;
  /** The client sees nothing of it or under it, but for its questions. */
  hidden?: boolean;
  /** Hidden, and its messages are kept from other agents too. */
  private?: boolean;
  /** One of its parent's branches. The agents under it do not read what the other branches say. */
  branch?: boolean;
  /** Whether its output repeats a message in the transcript, or may be that of a private actor. */
  output?: "said" | "private";
  /** The `input` option of an author's workflow. */
  input?: InputOption;
  /** What `agent()` built it from. Read it with `agentOf`. */
  agent?: object;
  /** What a pattern shows of its context: as state when it is the root, and else in `$machine`. */
  publishes?(context: unknown): object;
  /** The call that a tool call's machine stands for. */
  toolCallId?(context: unknown): string;
  /** That call's arguments, if it needs a yes to them. */
  gatedArguments?(context: unknown): JsonObject | undefined;
  /** Fields that lie over the published state while the machine is active. */
  predicts?(context: unknown): JsonObject | undefined;
  /** A low estimate of what its context is yet to gain, and what to do if the state has no room for that. */
  outlook?(context: unknown): { bytes: number; advice: string } | undefined;
  /** Set on Waystate's own machines, which are part of the stored format. */
  format?: number;
  /** A part of its parent: neither a subagent nor a child in the published state. */
  inline?: boolean;
  /** What to report when the machine is stopped, or fails, before it is done. */
  abandoned?(context: unknown): Report;
}

const key = Symbol.for("waystate.traits");

interface Carrier {
  [key]?: Traits;
}

/** A machine's traits sit on its config, which `provide()` carries over. */
export function traitsOf(logic: AnyActorLogic): Traits {
  return (logic as Carrier)[key] ?? (isMachine(logic) ? (logic.config as Carrier)[key] : undefined) ?? {};
}

/** Marks logic that Waystate has just built. */
export function setTraits<Logic extends AnyActorLogic>(logic: Logic, traits: Traits): Logic {
  ((isMachine(logic) ? logic.config : logic) as Carrier)[key] = traits;
  return logic;
}

/** Logic that behaves as `logic` does, with further traits. The original is left as it is. */
export function withTraits<Logic extends AnyActorLogic>(logic: Logic, traits: Traits): Logic {
  return Object.create(logic, { [key]: { value: { ...traitsOf(logic), ...traits } } }) as Logic;
}
