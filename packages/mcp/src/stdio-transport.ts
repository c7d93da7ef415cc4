import type { ChildProcessByStdio } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { type JSONRPCMessage, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import spawn from "cross-spawn";
import { Answers } from "./answers.js";
import { linesOf } from "./bounded-text.js";
import type { StdioServer } from "./options.js";

type Child = ChildProcessByStdio<Writable, Readable, null>;

/** How long a process gets to act on each request to end. */
const GRACE_MS = 2000;

/**
 * A server's process. The SDK's own transport gives no access to a line that it cannot parse, ends the process
 * over a long one, and starts the server a second time to learn its revision.
 */
export class StdioTransport implements Transport {
  onmessage?: Transport["onmessage"];
  onclose?: Transport["onclose"];
  /** By this and `pid` the SDK knows stdio, where silence about `server/discover` means an older revision. */
  readonly stderr = null;
  readonly #server: StdioServer;
  readonly #answers = new Answers();
  #child?: Child;
  #exited?: Promise<unknown>;

  constructor(server: StdioServer) {
    this.#server = server;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async start(): Promise<void> {
    const { command, args = [], env, cwd } = this.#server;
    const child = spawn(command, args, {
      cwd,
      env: { ...getDefaultEnvironment(), ...env },
      stdio: ["pipe", "pipe", "inherit"],
      windowsHide: true,
    }) as Child;
    this.#child = child;
    this.#exited = once(child, "exit").catch(() => {});
    // A broken pipe fails the write that met it.
    child.stdin.on("error", () => {});
    await once(child, "spawn");
    void this.#read(child)
      .catch(() => {})
      .then(() => this.#end(child))
      .finally(() => this.onclose?.());
  }

  send(message: JSONRPCMessage): Promise<void> {
    this.#answers.expect(message);
    return new Promise((resolve, reject) => {
      if (!this.#child) throw new Error("The process has not been started.");
      this.#child.stdin.write(serializeMessage(message), (error) => (error ? reject(error) : resolve()));
    });
  }

  async close(): Promise<void> {
    if (!this.#child) return;
    await this.#end(this.#child);
    // A process that the server started may hold the pipe open.
    this.#child.stdout.destroy();
  }

  async #read({ stdout }: Child): Promise<void> {
    for await (const line of linesOf(stdout.setEncoding("utf8")))
      for (const message of this.#answers.read(line)) this.onmessage?.(message);
  }

  async #end(child: Child): Promise<void> {
    child.stdin.end();
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      if ((await Promise.race([this.#exited, sleep(GRACE_MS, "alive", { ref: false })])) !== "alive") return;
      child.kill(signal);
    }
    await this.#exited;
  }
}
