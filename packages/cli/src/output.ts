import { Console } from "node:console";
import type { Failure } from "./failure.js";

/** Where a command reports: as text, or with `--json` as one JSON object a line. */
export interface Output {
  readonly json: boolean;
  /** Prints `data` or `text` on stdout. */
  report(data: object, text: string): void;
  failure(failure: Failure): void;
}

export function createOutput(json: boolean): Output {
  const line = (data: object): void => void process.stdout.write(`${jsonText(data)}\n`);
  if (json) reserveStdout();
  return {
    json,
    report: (data, text) => (json ? line(data) : void process.stdout.write(`${printable(text)}\n`)),
    failure: (error) =>
      json ? line({ error }) : void process.stderr.write(`waystate: ${printable(error.message)}\n`),
  };
}

/** Sends what the user's own code logs to stderr, so that stdout can be parsed. */
export function reserveStdout(): void {
  globalThis.console = new Console(process.stderr);
}

/** Text from users, models and servers must not move the cursor, reorder a line or retitle the window. */
export function printable(text: string): string {
  return text.replaceAll("\r", "").replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** JSON that is as harmless as {@link printable} text, and yet parses to the same value. */
export function jsonText(value: unknown, indent?: number): string {
  return JSON.stringify(value, undefined, indent).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Ends the process once its output is out, whatever timers and sockets a loaded file has left open. */
export async function exit(): Promise<never> {
  for (const stream of [process.stdout, process.stderr])
    await new Promise((resolve) => stream.write("", resolve));
  process.exit();
}
