import { AdapterError, type AdapterErrorCode } from "@waystate/core/extend";

/** Why a reply failed. */
export type OpenAIModelErrorCode = AdapterErrorCode | "MODEL_REFUSED";

/** A failure that the SDK does not report itself. HTTP and connection errors stay the SDK's own. */
export class OpenAIModelError extends AdapterError<OpenAIModelErrorCode> {
  override readonly name = "OpenAIModelError";
}
