import { WaystateError } from "./waystate-error.js";

/** What an effect fails with when it started but nobody knows how it ended. It is not run again. */
export class OutcomeUnknownError extends WaystateError {
  override name = "OutcomeUnknownError";
  /** The name of the task or tool. */
  readonly effect: string;
  /** The key that the effect was given, to look it up at the other end. */
  readonly idempotencyKey: string;

  constructor({ effect, idempotencyKey }: { effect: string; idempotencyKey: string }) {
    super("OUTCOME_UNKNOWN", `"${effect}" started, and its outcome is unknown. It was not run again.`);
    this.effect = effect;
    this.idempotencyKey = idempotencyKey;
  }
}
