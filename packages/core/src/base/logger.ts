import { inspect } from "node:util";

/** The part of pino's interface that the engine uses. */
export type Logger = Record<"debug" | "info" | "warn" | "error", (fields: object, message: string) => void>;

function toStderr(fields: object, message: string): void {
  process.stderr.write(`waystate: ${message} ${inspect(fields, { depth: 4 })}\n`);
}

/** Clients are only told a code, so the causes of failures have to go somewhere. */
export const stderrLogger: Logger = { debug() {}, info() {}, warn: toStderr, error: toStderr };
