import { setTimeout as sleep } from "node:timers/promises";
import { Client, type ClientOptions, ProtocolError, type Transport } from "@modelcontextprotocol/client";
import { z } from "zod";
import { refusalStatus } from "./http-transport.js";
import type { Arguments } from "./input-schema.js";
import { membersOf } from "./loose-json.js";
import type { McpToolInfo } from "./options.js";

const MODERN_REVISION = "2026-07-28";
/** How often, and how soon, a call is continued for a server that asks for that. */
const MOST_ROUNDS = 10;
const ROUND_PAUSE_MS = 250;
const ANY_RESULT = z.looseObject({});

/** What the connections to one server share. */
export interface Endpoint {
  timeoutMs: number;
  totalTimeoutMs: number;
  /** How long the server gets to say whether it speaks the modern revision. */
  probeTimeoutMs: number;
  /** Whether it last spoke the modern revision, or one that starts with `initialize`. */
  era?: "modern" | "legacy";
}

/** What became of a call. */
export type Delivery =
  /** The result is as the server wrote it, so it may be any JSON. */
  | { fate: "answered"; result: unknown }
  /** The server answered with a protocol error. */
  | { fate: "rejected"; error: ProtocolError }
  /** It was never sent, or HTTP turned it away, so it did not run. */
  | { fate: "undelivered"; error: unknown }
  /** It may have run. */
  | { fate: "lost"; error: unknown };

/** One MCP session. */
export class Connection {
  /** Settles when the handshake has. */
  readonly ready: Promise<void>;
  readonly #open: () => Transport;
  readonly #endpoint: Endpoint;
  #client!: Client;
  #transport!: Transport;
  #closing?: Promise<void>;

  constructor(open: () => Transport, endpoint: Endpoint) {
    this.#open = open;
    this.#endpoint = endpoint;
    this.ready = this.#connect();
  }

  async isAlive(): Promise<boolean> {
    // The modern revision has no ping.
    const modern = this.#client.getProtocolEra() === "modern";
    const method = modern ? "server/discover" : "ping";
    try {
      await this.#client.request({ method }, ANY_RESULT, { timeout: this.#endpoint.timeoutMs });
      return true;
    } catch (error) {
      return !modern && error instanceof ProtocolError;
    }
  }

  /** One page of the tool list, as the server wrote it. */
  async listPage(cursor: unknown): Promise<unknown> {
    if (!this.#client.getServerCapabilities()?.tools) return {};
    const request = { method: "tools/list", params: { cursor } };
    return (await this.#client.request(request, ANY_RESULT, { timeout: this.#endpoint.timeoutMs })).verbatim;
  }

  async call(tool: McpToolInfo, input: Arguments, signal: AbortSignal): Promise<Delivery> {
    const { totalTimeoutMs } = this.#endpoint;
    // The SDK's own total is looked at only when progress arrives, and does not tell the server to stop.
    const pending = new AbortController();
    const abort = (): void => pending.abort(signal.reason);
    const expire = (): void => pending.abort(`No answer within totalTimeoutMs (${totalTimeoutMs}).`);
    const timer = setTimeout(expire, totalTimeoutMs);
    signal.addEventListener("abort", abort);
    try {
      return { fate: "answered", result: await this.#rounds(tool, input, pending.signal) };
    } catch (error) {
      if (error instanceof ProtocolError) return { fate: "rejected", error };
      return { fate: refusalStatus(error) === undefined ? "lost" : "undelivered", error };
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
    }
  }

  /** Never rejects. */
  close(): Promise<void> {
    return (this.#closing ??= this.#transport.close().catch(() => {}));
  }

  /** A modern server may answer with a `requestState` alone, which asks for the call to be continued from it. */
  async #rounds({ name, inputSchema }: McpToolInfo, input: Arguments, signal: AbortSignal): Promise<unknown> {
    for (let round = 1, state = {}; ; round++) {
      const { verbatim } = await this.#client.callTool(
        { name, arguments: input, ...state },
        {
          // Given a definition, the SDK mirrors `x-mcp-header` arguments and never repeats the call.
          toolDefinition: { name, inputSchema },
          signal,
          timeout: this.#endpoint.timeoutMs,
          resetTimeoutOnProgress: true,
          // A server reports progress only to a caller that listens for it.
          onprogress() {},
        },
      );
      const { resultType, requestState, inputRequests } = membersOf(verbatim);
      const asksNothing = Object.keys(membersOf(inputRequests)).length === 0;
      if (resultType !== "input_required" || !requestState || !asksNothing || round === MOST_ROUNDS)
        return verbatim;
      state = { requestState };
      await sleep(ROUND_PAUSE_MS);
      if (signal.aborted) return verbatim;
    }
  }

  /**
   * The other era gets a try on a new transport. Some older servers exit, or answer 500, when asked about the
   * modern revision; a modern one may start too slowly to say so; and a server may be replaced by either kind.
   */
  async #connect(): Promise<void> {
    const { era } = this.#endpoint;
    try {
      await this.#handshake(era);
    } catch (error) {
      await this.#transport.close();
      if (this.#closing) throw error;
      const refusedInitialize = era === undefined && error instanceof ProtocolError;
      await this.#handshake(era === "legacy" || refusedInitialize ? "modern" : "legacy").catch(() => {
        throw error;
      });
    }
    this.#endpoint.era = this.#client.getProtocolEra();
  }

  async #handshake(era: Endpoint["era"]): Promise<void> {
    const { timeoutMs, probeTimeoutMs } = this.#endpoint;
    const versionNegotiation: ClientOptions["versionNegotiation"] = era
      ? { mode: era === "modern" ? { pin: MODERN_REVISION } : "legacy" }
      : { mode: "auto", probe: { timeoutMs: probeTimeoutMs } };
    this.#client = new Client({ name: "waystate", version: "0.2.0" }, { versionNegotiation });
    this.#transport = this.#open();
    await this.#client.connect(this.#transport, { timeout: timeoutMs });
  }
}
