import { WaystateError } from "../base/index.js";

export function misfit(reason: string, cause?: unknown): WaystateError {
  const message = `This thread no longer fits its workflow: ${reason}. It was left as it is.`;
  return new WaystateError("THREAD_INCOMPATIBLE", message, { cause });
}

export function tooNew(what: string): WaystateError {
  return new WaystateError(
    "FORMAT_TOO_NEW",
    `${what} was stored by a newer Waystate. Upgrade to read it. It was left as it is.`,
  );
}
