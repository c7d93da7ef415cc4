import { type ModelFailure, modelFailure } from "@waystate/core";

/** Why a reply failed. */
export type OpenAIModelErrorCode =
  | "MODEL_MISCONFIGURED"
  | "MODEL_IDLE_TIMEOUT"
  | "MODEL_REPLY_INCOMPLETE"
  | "MODEL_REPLY_TRUNCATED"
  | "MODEL_REPLY_FAILED"
  | "MODEL_REFUSED";

/** A failure that the SDK does not report itself. HTTP and connection errors stay the SDK's own. */
export class OpenAIModelError extends Error {
  override readonly name = "OpenAIModelError";
  readonly code: OpenAIModelErrorCode;

  constructor(code: OpenAIModelErrorCode, message: string, failure: ModelFailure = { kind: "lasting" }) {
    super(message);
    this.code = code;
    modelFailure(this, failure);
  }
}
