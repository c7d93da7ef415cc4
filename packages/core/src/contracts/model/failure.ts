/** What kind of failure a model met, which decides what the engine does about it. */
export type ModelFailure =
  /** The same request may work soon, so it is tried again. */
  | { kind: "passing"; retryAfterMs?: number }
  /**
   * Less is sent. `limit` and `used` are the provider's own counts of tokens, where it gave them. `part` is for a
   * limit on bytes, or on the number of attachments.
   */
  | { kind: "too-long"; limit?: number; used?: number; part?: "attachment" }
  /**
   * Something in the messages was refused, so it is looked for and left out. `part` says where to look, if the
   * provider has said: `"order"` is for a server that wants the user's and the model's messages to alternate.
   */
  | { kind: "refused-input"; part?: "attachment" | "signature" | "text" | "order" }
  /** No other request would fare better, as with a wrong key. */
  | { kind: "lasting" };

const key = Symbol.for("waystate.model-failure");

/**
 * Marks an error with its kind, for a model to throw. The error is otherwise unchanged.
 *
 * @example
 * throw modelFailure(new Error("The server is busy."), { kind: "passing", retryAfterMs: 2000 });
 */
export function modelFailure<Thrown extends object>(error: Thrown, failure: ModelFailure): Thrown {
  return Object.defineProperty(error, key, { value: failure, configurable: true });
}

/** The kind that `error` was marked with. One that has no mark counts as lasting. */
export function failureOf(error: unknown): ModelFailure {
  return markOf(error) ?? { kind: "lasting" };
}

export function markOf(error: unknown): ModelFailure | undefined {
  return (Object(error) as { [key]?: ModelFailure })[key];
}
