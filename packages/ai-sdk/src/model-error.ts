import { modelFailure, type ModelFailure } from "@waystate/core";

/** Why a reply failed. */
export type AiSdkModelErrorCode =
  | "MODEL_MISCONFIGURED"
  | "MODEL_IDLE_TIMEOUT"
  | "MODEL_REPLY_INCOMPLETE"
  | "MODEL_REPLY_TRUNCATED"
  | "MODEL_REPLY_FAILED";

/** A failure for which the provider package has no error. HTTP and connection errors stay the package's own. */
export class AiSdkModelError extends Error {
  override readonly name = "AiSdkModelError";
  readonly code: AiSdkModelErrorCode;

  constructor(code: AiSdkModelErrorCode, message: string, failure: ModelFailure = { kind: "lasting" }) {
    super(message);
    this.code = code;
    modelFailure(this, failure);
  }
}
