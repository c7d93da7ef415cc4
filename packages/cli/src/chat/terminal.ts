import { createInterface, type Interface } from "node:readline";
import { printable } from "../output.js";

/** The person at the other end, or a script that is piped in. Prompts and remarks go to stderr. */
export class Terminal {
  readonly interactive = process.stdin.isTTY && process.stderr.isTTY;
  /** What Ctrl+C does. Default: it ends the input. */
  onBreak: (() => void) | undefined;
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string>;
  #closed = false;

  constructor() {
    this.#readline = createInterface({
      input: process.stdin,
      output: process.stderr,
      terminal: this.interactive === true,
      crlfDelay: Infinity,
    });
    this.#lines = this.#readline[Symbol.asyncIterator]();
    this.#readline.on("close", () => (this.#closed = true));
    const onBreak = (): void => (this.onBreak ? this.onBreak() : this.#readline.close());
    this.#readline.on("SIGINT", onBreak);
    process.on("SIGINT", onBreak);
  }

  /** The next line, trimmed, or nothing at the end of the input. */
  async ask(prompt: string): Promise<string | undefined> {
    if (this.interactive && !this.#closed) {
      this.#readline.setPrompt(printable(prompt));
      this.#readline.prompt();
    }
    const line = await this.#lines.next();
    if (line.done && this.interactive) process.stderr.write("\n");
    return line.done ? undefined : line.value.trim();
  }

  remark(text: string): void {
    process.stderr.write(`${printable(text)}\n`);
  }

  close(): void {
    this.#readline.close();
  }
}
