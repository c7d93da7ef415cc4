import { WaystateError } from "@waystate/core";

/** A page on any site can make a browser post a form or plain text here, but not JSON. */
export function notJson(): WaystateError {
  return new WaystateError(
    "UNSUPPORTED_MEDIA_TYPE",
    'Send a JSON body, with the header "Content-Type: application/json".',
  );
}

export function tooLarge(maxBodyBytes: number): WaystateError {
  return new WaystateError(
    "BODY_TOO_LARGE",
    `The body is over the limit of ${maxBodyBytes} bytes (maxBodyBytes).`,
  );
}

export function malformed(cause: Error): WaystateError {
  return new WaystateError("INVALID_REQUEST", `The body is not valid JSON: ${cause.message}`, { cause });
}
