import { EventType, type Message } from "@ag-ui/core";
import type { Client, Turn } from "@waystate/client";
import { printable } from "../output.js";
import type { Terminal } from "./terminal.js";

/** Prints a thread as it grows: replies on stdout, and tool calls and notices as remarks. */
export class Transcript {
  readonly #client: Client;
  readonly #terminal: Terminal;
  /** How much of each message has been printed. */
  readonly #printed = new Map<string, number>();
  readonly #calls = new Set<string>();
  /** The message whose line has not been ended. */
  #open: string | undefined;

  constructor(client: Client, terminal: Terminal) {
    this.#client = client;
    this.#terminal = terminal;
  }

  /** With `history`, the user's own messages are printed too. */
  async print(turn: Turn, { history = false } = {}): Promise<void> {
    const unsubscribe = this.#client.subscribe(({ messages }) => {
      for (const message of messages) this.#show(message, history);
    });
    try {
      for await (const event of turn) {
        if (event.type === EventType.CUSTOM && event.name === "waystate.notice")
          this.#remark(`[${String(event.value?.message)}]`);
      }
      // Arguments stream, so a call is whole only now or once it has a result.
      for (const message of this.#client.getSnapshot().messages) this.#showCalls(message);
    } finally {
      unsubscribe();
      this.#endLine();
    }
  }

  #show(message: Message, history: boolean): void {
    const { id, role, content } = message;
    const printed = this.#printed.get(id);
    if (role === "tool" && printed === undefined) {
      this.#printed.set(id, 0);
      for (const earlier of this.#client.getSnapshot().messages) this.#showCalls(earlier, message.toolCallId);
    }
    if (role !== "assistant" && !(history && role === "user")) return;
    if (typeof content !== "string" || content.length <= (printed ?? 0)) return;
    if (this.#open !== id) {
      this.#endLine();
      const speaker = role === "user" ? "> " : message.name ? `${message.name}: ` : "";
      process.stdout.write(printable(speaker));
    }
    process.stdout.write(printable(content.slice(printed)));
    this.#printed.set(id, content.length);
    this.#open = id;
  }

  #showCalls(message: Message, only?: string): void {
    if (message.role !== "assistant") return;
    for (const { id, function: call } of message.toolCalls ?? []) {
      if (this.#calls.has(id) || (only ?? id) !== id) continue;
      this.#calls.add(id);
      this.#remark(`[${call.name} ${call.arguments}]`);
    }
  }

  #remark(text: string): void {
    this.#endLine();
    this.#terminal.remark(text);
  }

  #endLine(): void {
    if (this.#open !== undefined) process.stdout.write("\n");
    this.#open = undefined;
  }
}
