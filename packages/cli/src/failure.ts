/** What the command's exit code says. */
export const EXIT = { failed: 1, usage: 2, paused: 3 } as const;

/** Why a command could not do its job. */
export interface Failure {
  code: string;
  message: string;
}

/** A failure that the user can mend. With the code `USAGE`, the fault is in the command line. */
export class CliError extends Error {
  override name = "CliError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** An error with a code explains itself. Any other needs its stack. */
export function describeFailure(error: unknown): Failure {
  if (!(error instanceof Error)) return { code: "INTERNAL", message: String(error) };
  if ("code" in error && typeof error.code === "string") return { code: error.code, message: error.message };
  return { code: "INTERNAL", message: error.stack ?? error.message };
}

/** The import of a module that needs an optional package. */
export async function installed<Module>(importing: Promise<Module>, advice: string): Promise<Module> {
  try {
    return await importing;
  } catch (error) {
    throw describeFailure(error).code === "ERR_MODULE_NOT_FOUND"
      ? new CliError("MISSING_PACKAGE", advice)
      : error;
  }
}
