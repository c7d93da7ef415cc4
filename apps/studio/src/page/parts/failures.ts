import { ClientError } from "@waystate/client";

const UNREACHABLE = "The server could not be reached. Check your connection.";

/** For the codes whose own message is written for a developer. */
const PLAIN: Record<string, string> = {
  NETWORK_ERROR: UNREACHABLE,
  STREAM_TRUNCATED: "The connection was lost. The Studio keeps trying.",
  INVALID_RESPONSE: "The server's reply could not be read.",
  UNAUTHENTICATED: "Your sign-in has expired. Sign in again.",
  BODY_TOO_LARGE: "This is too large for the server to take.",
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof ClientError ? error.code : undefined;
}

/** Whether the server has said no. After any other failure, it may have done what was asked. */
export function isRefused(error: unknown): boolean {
  return error instanceof ClientError && error.status !== undefined && error.status < 500;
}

/** What went wrong, for a person to read. */
export function failureText(error: unknown): string {
  if (error instanceof ClientError && error.code === "HTTP_ERROR")
    return `The server could not handle the request (HTTP ${error.status}).`;
  if (error instanceof ClientError) return PLAIN[error.code] ?? error.message;
  // Each browser has its own words for a fetch that failed.
  if (error instanceof TypeError && /fetch|load failed|importing a module/i.test(error.message))
    return UNREACHABLE;
  return error instanceof Error ? error.message : String(error);
}
