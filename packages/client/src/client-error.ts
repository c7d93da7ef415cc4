/** The codes that the client raises itself. */
type OwnCode =
  | "CLIENT_BUSY"
  | "CLIENT_FAILED"
  | "HTTP_ERROR"
  | "INTERRUPT_NOT_OPEN"
  | "INTERRUPTS_OPEN"
  | "INVALID_ID"
  | "INVALID_OPTION"
  | "INVALID_RESPONSE"
  | "NETWORK_ERROR"
  | "RUN_ERROR"
  | "RUN_LIMIT"
  | "STREAM_TRUNCATED"
  | "UNSUPPORTED";

/** Every failure of a client. */
export class ClientError extends Error {
  override name = "ClientError";
  /** The server's code where it gave one, or else the client's own. */
  readonly code: OwnCode | (string & {});
  /** The HTTP status, if the request was refused. */
  readonly status: number | undefined;
  /** How long the refusal's `Retry-After` says to wait. */
  readonly retryAfterMs: number | undefined;

  constructor(
    code: ClientError["code"],
    message: string,
    options: ErrorOptions & { status?: number; retryAfterMs?: number } = {},
  ) {
    super(message, options);
    this.code = code;
    this.status = options.status;
    this.retryAfterMs = options.retryAfterMs;
  }
}

/** `error` itself if it is a `ClientError`, or else one that has it as its cause. */
export function coded(error: unknown, code: OwnCode, summary: string): ClientError {
  if (error instanceof ClientError) return error;
  return new ClientError(code, `${summary}: ${messageOf(error)}`, { cause: error });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
