import { WaystateError } from "./waystate-error.js";

/** What an effect fails with when it started but nobody knows how it ended. */
export class OutcomeUnknownError extends WaystateError {
  override name = "OutcomeUnknownError";
  /** The name of the task or tool. */
  readonly effect: string;
  /** The key that the effect was given, to look it up at the other end. */
  readonly idempotencyKey: string;

  constructor({
    effect,
    idempotencyKey,
    cause,
  }: {
    effect: string;
    idempotencyKey: string;
    cause?: unknown;
  }) {
    super(
      "OUTCOME_UNKNOWN",
      `"${effect}" started, and its outcome is unknown.`,
      cause === undefined ? undefined : { cause },
    );
    this.effect = effect;
    this.idempotencyKey = idempotencyKey;
  }
}
