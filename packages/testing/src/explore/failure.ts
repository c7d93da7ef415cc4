/**
 * - `invariant`: it returned `false`, or threw.
 * - `stuck`: a thread can never move again.
 * - `error`: nothing handled an error of the workflow's own.
 * - `repeat`: an effect acted twice for one yes.
 * - `loop`: a machine kept moving by itself, with no time passing.
 */
export type FailureKind = "invariant" | "stuck" | "error" | "repeat" | "loop";

/** What is wrong with a thread. */
export interface Fault {
  kind: FailureKind;
  error: Error;
}

/** A fault, with the way to it. Each step is a sentence that `replay` can take again. */
export interface ExploreFailure extends Fault {
  steps: string[];
}

/** Marks the errors that the search has made, in a way that survives being stored. */
export const INJECTED = "explore() made this fail.";

/** An error that the search makes up. It has no stack, which would be slow to take and name only the search's own code. */
export function injected(): Error {
  const limit = Error.stackTraceLimit;
  Reflect.set(Error, "stackTraceLimit", 0);
  const error = new Error(INJECTED);
  Reflect.set(Error, "stackTraceLimit", limit);
  return error;
}

export function fault(kind: FailureKind, message: string, cause?: unknown): Fault {
  const error = new Error(message, cause === undefined ? undefined : { cause });
  error.name = "ExploreFailure";
  // So that a log or a snapshot in JSON has it.
  Object.defineProperty(error, "message", { enumerable: true });
  return { kind, error };
}

/** An error and its causes, outermost first. */
export function causesOf(error: unknown): unknown[] {
  const causes = [error];
  for (const each of causes)
    if (each instanceof Error && each.cause !== undefined && !causes.includes(each.cause))
      causes.push(each.cause);
  return causes;
}

/** What the innermost cause says, as a sentence. The engine's own messages around it are vague on purpose. */
export function reasonOf(error: unknown): string {
  const cause = causesOf(error).findLast((each) => each instanceof Error) ?? error;
  const text = cause instanceof Error ? cause.message : String(cause);
  return /[.!?]$/.test(text) ? text : `${text}.`;
}
