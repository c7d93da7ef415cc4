import type { ErrorCode } from "../base/index.js";

/** Why a thread has stopped. It is safe to show to a client. */
export type ThreadError = {
  code: ErrorCode;
  message: string;
  /** The leaf that failed, if one did. */
  leaf?: string;
};

/** `asleep` is a fork that nothing has touched yet, or a child whose parent is cancelled. Not even its timers wake it. */
type Parked = { status: "parked"; asleep?: true };
export type Faulted = { status: "failed" | "held"; error: ThreadError };
/** It has an `error` if it was ended before its machine was done. */
type Finished = { status: "finished"; error?: ThreadError };

export type StopReason = "cancel" | "shutdown";

/** Where a thread is in its life. Only {@link nextLife} changes it. */
export type Life =
  | {
      status: "running";
      /** What it goes back to, unless this run gets the waiting work going or restarts the machine. */
      from?: Parked | Faulted | Finished;
      /** The machine has stopped, and the run only waits for its effects. */
      stopping?: StopReason;
    }
  | { status: "waiting" }
  | Parked
  | Faulted
  | Finished;

export type LifeEvent =
  /** A run begins. */
  | { type: "start"; withInput: boolean }
  /** The run has moved the machine as far as it can for now. */
  | { type: "move"; workWaits: boolean; finished: boolean }
  | { type: "stop"; reason: StopReason }
  /** The run ends with nothing left to do. */
  | { type: "rest"; finished: boolean }
  /** The run ends with an error that no machine has handled. */
  | ({ type: "fault" } & Faulted)
  /** Somebody has asked for a thread that stopped short to go on. With `parks`, only its fault is gone, and a cancel stands. */
  | { type: "release"; parks?: boolean }
  /** A parent has been cancelled, and its child is at rest. */
  | { type: "suspend" }
  /** A thread at rest turns out to need an operator. */
  | { type: "hold"; error: ThreadError }
  | { type: "terminate"; error: ThreadError };

/** An event that does not apply to a life leaves it as it is. */
export function nextLife(life: Life, event: LifeEvent): Life {
  if (event.type === "terminate") return { status: "finished", error: event.error };
  if (life.status === "running") return whileRunning(life, event);
  const isOpen = life.status !== "finished" && life.status !== "held";
  if (event.type === "suspend" && isOpen) return { status: "parked", asleep: true };
  if (event.type === "hold" && isOpen) return { status: "held", error: event.error };
  if (event.type === "release")
    return life.status === "waiting" || life.status === "finished" ? life : event.parks ? PARKED : RUNNING;
  if (event.type !== "start" || life.status === "held") return life;
  if (life.status === "parked") return { status: "running", from: PARKED };
  return life.status === "waiting" || !life.error ? RUNNING : { status: "running", from: life };
}

const RUNNING: Life = { status: "running" };
const PARKED: Parked = { status: "parked" };

function whileRunning(life: Extract<Life, { status: "running" }>, event: LifeEvent): Life {
  const { from, stopping } = life;
  const going: Life = from ? { status: "running", from } : RUNNING;
  switch (event.type) {
    case "start":
      // The last run has died. A cancel outlasts that, and a shutdown is over.
      if (stopping !== "cancel") return going;
      return event.withInput ? { status: "running", from: PARKED } : life;
    case "move": {
      const stays = from?.status === "finished" ? event.finished : event.workWaits;
      return !from || stays ? life : { status: "running", ...(stopping && { stopping }) };
    }
    case "stop":
      return stopping === "cancel" ? life : { ...life, stopping: event.reason };
    case "rest":
      if (stopping) return stopping === "cancel" ? PARKED : going;
      return from ?? { status: event.finished ? "finished" : "waiting" };
    case "fault":
      return { status: event.status, error: event.error };
    default:
      return life;
  }
}

/** What the thread was when this run began, or else what it is. */
export function restingLife(life: Life): Life {
  return (life.status === "running" && life.from) || life;
}

export function errorOf(life: Life): ThreadError | undefined {
  const resting = restingLife(life);
  return "error" in resting ? resting.error : undefined;
}

/** Whether the thread has work that waits for input before it goes on. */
export function stoppedShort({ status }: Life): boolean {
  return status === "parked" || status === "failed" || status === "held";
}

/** Whether that is so, or a run that is under way has yet to get such work going or has been cancelled. */
export function hasStopped(life: Life): boolean {
  return stoppedShort(restingLife(life)) || (life.status === "running" && life.stopping === "cancel");
}
