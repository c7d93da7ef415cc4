import type { AnyMachineSnapshot, AnyStateMachine } from "xstate";
import type { Json, JsonSchema, Schema } from "../base/index.js";
import type { EffectPolicy, Model, Question, ThreadKey, ThreadStatus } from "../contracts/index.js";
import type { PlainActor, TakenTransition } from "../statechart/index.js";

/** The key of the engine's option for a {@link Director}. */
export const DIRECTOR: unique symbol = Symbol.for("waystate.director");

/** A leaf, by the name that its author knows it by. */
export interface Named {
  /** The same for every attempt of one invocation. */
  id: string;
  name: string;
  /** Where it sits in the tree. */
  place: string;
  /** That of its spec, such as `task`, `tool` or `model-call`. */
  kind: string;
}

/** All that a director may know of a thread, private parts included. */
export interface Sight {
  key: ThreadKey;
  status: ThreadStatus;
  /** Whether its machine has stopped taking input. */
  isHalted: boolean;
  /** The root machine's active states, and its context as it is stored. */
  states: string[];
  context: Json | undefined;
  /** Every active machine, with the types and wildcards of the events that its active states list. */
  machines: {
    name: string;
    machine: AnyStateMachine;
    snapshot: AnyMachineSnapshot;
    states: string[];
    listed: string[];
  }[];
  /** When the next timer of a machine is due. */
  dueAt: number | undefined;
  /** When the store will wake it, for a timer, a reminder or a retry. */
  wakeAt: number | undefined;
  hasPlainActors: boolean;
  pauses: (Named & { question: Question; responseSchema: JsonSchema; escalates: boolean })[];
  children: { workflow: string; threadId: string; place: string }[];
  /** The step at which it has failed or is held. */
  stoppedAt: Named | undefined;
  /** The error that no machine has handled in this run. `leaf` is set if the error is that leaf's own. */
  fault: { error: unknown; leaf?: Named & { hasAuthor: boolean } } | undefined;
}

/** An attempt at a piece of work, which has not begun. */
export interface DirectedAttempt extends Named {
  thread: ThreadKey;
  step: "perform" | "reconcile";
  input: unknown;
  idempotencyKey: string;
  /** Present for an effect. */
  policy: (EffectPolicy & { once?: boolean }) | undefined;
  outputSchema: Schema<unknown, unknown> | undefined;
  /** The id of the yes on which it starts, if it needs one. */
  yes: string | undefined;
  /** The id of the agent or pattern that has started it. Absent if an author's own machine has. */
  startedBy: string | undefined;
  signal: AbortSignal;
  /** Rejects as `run` would for input that is not valid, and runs nothing. */
  checkInput(): Promise<unknown>;
  /** Makes the attempt. `model` takes the place of every model that it would call. */
  run(model?: Model): Promise<unknown>;
}

/** A run, as a director may see it. It can still be looked at once it is over. */
export interface DirectedRun {
  key: ThreadKey;
  /** It is `waiting` when only work, input or a timer can move it. */
  phase(): "moving" | "waiting" | "over";
  sight(): Sight;
}

/**
 * Stands between an engine and all that the engine would call, to decide what happens and in which order. Runs
 * under a director never yield by the wall clock, so the same decisions give the same history.
 */
export interface Director {
  /** Whether an engine has taken the same workflows before. They are then neither checked again, nor taken for a deploy. */
  readonly isChecked: boolean;
  onRun(run: DirectedRun): void;
  /** A machine has started, or has settled after an event. To throw fails the move. */
  onTransition(machine: AnyStateMachine, taken: TakenTransition[]): void;
  /** Gives the outcome of an attempt. */
  attempt(attempt: DirectedAttempt): Promise<unknown>;
  /** Takes the place of a plain promise, callback or observable that is about to start. */
  plain(actor: PlainActor): Promise<unknown> | undefined;
}
