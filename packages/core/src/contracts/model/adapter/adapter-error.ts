import { type ModelFailure, modelFailure } from "../failure.js";

/** The codes that every adapter has. */
export type AdapterErrorCode =
  | "MODEL_MISCONFIGURED"
  | "MODEL_IDLE_TIMEOUT"
  | "MODEL_REPLY_INCOMPLETE"
  | "MODEL_REPLY_TRUNCATED"
  | "MODEL_REPLY_FAILED";

/** The base of each adapter's own error. It is marked with its kind, which is lasting unless one is given. */
export class AdapterError<Code extends string> extends Error {
  readonly code: Code;

  constructor(code: Code, message: string, failure: ModelFailure = { kind: "lasting" }) {
    super(message);
    this.code = code;
    modelFailure(this, failure);
  }
}

/** The class that shared rules throw on an adapter's behalf. */
export type AdapterErrorClass = new (
  code: AdapterErrorCode,
  message: string,
  failure?: ModelFailure,
) => Error;
