import type { RunInfo, WorkContext } from "../contracts/index.js";
import { activityContent } from "./activity.js";

/** What the `run` of a task or a tool receives. */
export interface EffectArgs<Input> extends RunInfo {
  input: Input;
  /** The same on every attempt of this invocation, also from a restored backup. Pass it to the other end. */
  idempotencyKey: string;
  /** Aborts at the timeout, and when the state of an idempotent effect is left. */
  signal: AbortSignal;
  /** Shows progress as an activity, each call replacing the last. `type` defaults to the effect's name. */
  progress: (content: object, type?: string) => void;
}

const SOURCE = Symbol("waystate.signal");

/** All share one getter. V8 would keep one of their own, and the run that it closes over, until a full collection. */
const LAZY_SIGNAL = {
  enumerable: true,
  configurable: true,
  get(this: { [SOURCE]: WorkContext["signal"] }): AbortSignal {
    return this[SOURCE]();
  },
};

export function effectArgs<Input>(input: Input, context: WorkContext): EffectArgs<Input> {
  const { run, name, idempotencyKey } = context;
  const { identity, threadId, runId, forwardedProps } = run;
  const progress = (content: object, type = name): void =>
    context.progress(type, activityContent(content, type));
  const args = { identity, threadId, runId, forwardedProps, input, idempotencyKey, progress };
  Object.defineProperty(args, SOURCE, { value: context.signal });
  return Object.defineProperty(args, "signal", LAZY_SIGNAL) as EffectArgs<Input>;
}
