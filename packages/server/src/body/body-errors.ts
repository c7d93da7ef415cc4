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

/** The fault is the application's and not the client's, so it is a 500, and is logged. */
export function alreadyRead(remedy: string): WaystateError {
  return new WaystateError(
    "INTERNAL",
    `Other middleware has read the request's body, and has not kept it as JSON. ${remedy}`,
  );
}
