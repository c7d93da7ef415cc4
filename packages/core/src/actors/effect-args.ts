import { lazyField } from "../base/index.js";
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

const withSignal = lazyField<"signal", AbortSignal>("signal");

export function effectArgs<Input>(input: Input, context: WorkContext): EffectArgs<Input> {
  const { run, name, idempotencyKey } = context;
  const { identity, threadId, runId, forwardedProps } = run;
  const progress = (content: object, type = name): void =>
    context.progress(type, activityContent(content, type));
  return withSignal(
    { identity, threadId, runId, forwardedProps, input, idempotencyKey, progress },
    context.signal,
  );
}
