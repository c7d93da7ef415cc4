import { AdapterError, type AdapterErrorCode } from "@waystate/core/extend";

/** Why a reply failed. */
export type AiSdkModelErrorCode = AdapterErrorCode;

/** A failure for which the provider package has no error. HTTP and connection errors stay the package's own. */
export class AiSdkModelError extends AdapterError<AiSdkModelErrorCode> {
  override readonly name = "AiSdkModelError";
}
