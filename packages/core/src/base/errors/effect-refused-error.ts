import { WaystateError } from "./waystate-error.js";

/**
 * Throw it from a task or a tool that was refused and did nothing, as when a bank declines a payment. It is not tried
 * again, and its `once` key is freed. A client or a model may see its message.
 */
export class EffectRefusedError extends WaystateError {
  override name = "EffectRefusedError";

  constructor(message: string, options?: ErrorOptions) {
    super("EFFECT_REFUSED", message, options);
  }
}
