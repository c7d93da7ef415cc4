import { type ErrorCode, type Logger, WaystateError } from "@waystate/core";

/** Any other code is a 500. */
export const STATUS: Partial<Record<ErrorCode, number>> = {
  INVALID_REQUEST: 400,
  NOT_JSON: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  UNKNOWN_WORKFLOW: 404,
  METHOD_NOT_ALLOWED: 405,
  CONFLICT: 409,
  FORMAT_TOO_NEW: 409,
  TERMINATED: 409,
  THREAD_BUSY: 409,
  THREAD_HELD: 409,
  THREAD_INCOMPATIBLE: 409,
  THREAD_LOST: 409,
  BODY_TOO_LARGE: 413,
  UNSUPPORTED_MEDIA_TYPE: 415,
  TOO_MANY_REQUESTS: 429,
  SLOW_READER: 408,
  ENGINE_CLOSED: 503,
  OVERLOADED: 503,
  STORE_FAILED: 503,
};

export interface HttpError {
  status: number;
  headers: Record<string, string>;
  body: { error: { code: ErrorCode; message: string } };
}

/** The response to an error that came before any stream. One that is not Waystate's is logged, and not shown. */
export function httpError(cause: unknown, logger: Logger): HttpError {
  const {
    code,
    message,
    retryAfterMs = 1,
  } = WaystateError.from(cause, "INTERNAL", "The server failed to handle the request.");
  const status = STATUS[code] ?? 500;
  if (status === 500) logger.error({ code, err: cause }, "A request failed");
  const headers: HttpError["headers"] = status === 405 ? { Allow: "POST" } : {};
  if (status === 429 || status === 503)
    headers["Retry-After"] = String(Math.max(Math.ceil(retryAfterMs / 1000), 1));
  return { status, headers, body: { error: { code, message } } };
}

export function notPost(): WaystateError {
  return new WaystateError("METHOD_NOT_ALLOWED", "This is an AG-UI endpoint. POST a RunAgentInput to it.");
}

export function badUrl(): WaystateError {
  return new WaystateError("INVALID_REQUEST", "The URL is not validly encoded.");
}
