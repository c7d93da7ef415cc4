import { WaystateError } from "../base/index.js";

interface Remedy {
  /** What a migration must do. `true` if any will do. */
  migrate?: string | true;
  /** What to do where no migration can help. */
  instead?: string;
  cause?: unknown;
}

export function misfit(reason: string, { migrate, instead = "", cause }: Remedy): WaystateError {
  const raise = "Give the workflow a version above the thread's";
  const remedy =
    migrate === true
      ? `${raise}. Its migrate need change nothing.`
      : migrate
        ? `${raise}, and in its migrate(stored), ${migrate}.`
        : instead;
  const message = `This thread no longer fits its workflow: ${reason}. It was left as it is. ${remedy}`;
  return new WaystateError("THREAD_INCOMPATIBLE", message, { cause });
}

/** How `migrate` reaches the child with this key of the record at `at`. */
export function childAt(at: string, key: string): string {
  return `${at}.children[${JSON.stringify(key)}]`;
}

export function tooNew(what: string): WaystateError {
  return new WaystateError(
    "FORMAT_TOO_NEW",
    `${what} was stored by a newer Waystate. Upgrade to read it. It was left as it is.`,
  );
}
