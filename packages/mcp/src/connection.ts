import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import {
  StreamableHTTPClientTransport,
  StreamableHTTPError,
} from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  type CallToolResult,
  CallToolResultSchema,
  ErrorCode,
  ListToolsResultSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import type { Arguments } from "./input-schema.js";
import type { McpToolInfo } from "./options.js";

/** How long a server gets to acknowledge the end of a session. */
const FAREWELL_MS = 2000;
const TIMED_OUT: number = ErrorCode.RequestTimeout;
const CLOSED: number = ErrorCode.ConnectionClosed;

/** What became of a call. */
export type Delivery =
  | { fate: "answered"; result: CallToolResult }
  /** The server answered with a protocol error. */
  | { fate: "rejected"; error: McpError }
  /** It was never sent, or HTTP turned it away, so it did not run. */
  | { fate: "undelivered"; error: unknown }
  /** It may have run. */
  | { fate: "lost"; error: unknown };

/** One MCP session. */
export class Connection {
  /** Settles when the handshake has. */
  readonly ready: Promise<void>;
  readonly #client = new Client({ name: "waystate", version: "0.1.0" });
  readonly #transport: Transport;
  readonly #timeout: number;
  #ended = false;
  #closing?: Promise<void>;

  constructor(transport: Transport, timeout: number) {
    this.#transport = transport;
    this.#timeout = timeout;
    this.#client.onclose = () => void (this.#ended = true);
    // The SDK leaves a call waiting for its timeout when the stream that should answer it breaks.
    this.#client.onerror = ({ message }) => {
      if (this.#closing || !message.startsWith("SSE stream disconnected")) return;
      void this.isAlive().then((alive) => (alive ? undefined : this.close()));
    };
    this.ready = this.#client.connect(transport, { timeout });
  }

  async isAlive(): Promise<boolean> {
    try {
      await this.#client.ping({ timeout: this.#timeout });
      return true;
    } catch (error) {
      return this.#isAnswer(error);
    }
  }

  async listTools(): Promise<McpToolInfo[]> {
    if (!this.#client.getServerCapabilities()?.tools) return [];
    const tools: McpToolInfo[] = [];
    const cursors = new Set<string>();
    for (let cursor: string | undefined; ;) {
      // The SDK's `listTools` also compiles output schemas, and fails the whole list over one of them.
      const page = await this.#client.request(
        { method: "tools/list", params: { cursor } },
        ListToolsResultSchema,
        { timeout: this.#timeout },
      );
      tools.push(...page.tools);
      cursor = page.nextCursor;
      if (!cursor) return tools;
      if (cursors.has(cursor)) throw new Error("The pages of the server's tool list go round in a circle.");
      cursors.add(cursor);
    }
  }

  async call(name: string, input: Arguments, signal: AbortSignal): Promise<Delivery> {
    // The SDK never stops listening to a signal, and would cancel a call that has long been answered.
    const pending = new AbortController();
    const abort = (): void => pending.abort(signal.reason);
    signal.addEventListener("abort", abort);
    try {
      const result = await this.#client.request(
        { method: "tools/call", params: { name, arguments: input } },
        CallToolResultSchema,
        // A server reports progress only to a caller that listens for it.
        { signal: pending.signal, timeout: this.#timeout, resetTimeoutOnProgress: true, onprogress() {} },
      );
      return { fate: "answered", result };
    } catch (error) {
      if (this.#isAnswer(error)) return { fate: "rejected", error };
      return { fate: refusalStatus(error) === undefined ? "lost" : "undelivered", error };
    } finally {
      signal.removeEventListener("abort", abort);
    }
  }

  /** Never rejects. */
  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    if (this.#transport instanceof StreamableHTTPClientTransport) {
      const farewell = this.#transport.terminateSession().catch(() => {});
      await Promise.race([farewell, sleep(FAREWELL_MS, undefined, { ref: false })]);
    }
    await this.#client.close().catch(() => {});
  }

  /** The SDK reports its own timeouts and closures in the same class as a server's errors. */
  #isAnswer(error: unknown): error is McpError {
    return error instanceof McpError && error.code !== TIMED_OUT && !(error.code === CLOSED && this.#ended);
  }
}

/** The HTTP status with which a request was turned away. A proxy may send 408 or 499 after passing it on. */
export function refusalStatus(error: unknown): number | undefined {
  const status = error instanceof StreamableHTTPError ? (error.code ?? 0) : 0;
  return status >= 400 && status < 499 && status !== 408 ? status : undefined;
}
