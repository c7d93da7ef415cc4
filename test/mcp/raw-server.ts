import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import type { McpOptions } from "@waystate/mcp";
import { onTestFinished } from "vitest";
import { tempDir } from "../support/temp-dir.js";
import { answer } from "./raw-rpc.mjs";

export interface Script {
  /** Over stdio, or over HTTP with JSON bodies or with event streams. */
  via: "stdio" | "json" | "sse";
  /** Speaks only 2026-07-28, in place of only 2024-11-05. */
  modern?: boolean;
  pages?: Record<string, object>;
  /** What it does when asked for `server/discover`. Only stdio can "ignore" or be "late". */
  probe?: "fail" | "ignore" | "late";
}

export const EVERY_KIND = (["stdio", "json", "sse"] as const).flatMap((via) =>
  [false, true].map((modern) => ({ via, modern })),
);

export const rpc = (members: object) =>
  JSON.stringify({ jsonrpc: "2.0", id: "$ID", ...members }).replace('"$ID"', "$ID");

/** Serves `listener` on loopback until the test ends. */
export async function listen(listener: RequestListener) {
  const http = createServer(listener);
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => http.close().closeAllConnections());
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`;
}

/** The server of raw-rpc.mjs. Over HTTP, a call's `status` and `type` arguments set those of its response. */
export async function rawServer({ via, ...rest }: Script) {
  const script = { pages: { first: { tools: [{ name: "t" }] } }, ...rest, log: join(tempDir(), "log") };
  const count = (entry: string) =>
    readFileSync(script.log, "utf8")
      .split("\n")
      .filter((line) => line === entry).length;
  if (via === "stdio") {
    const args = [join(import.meta.dirname, "raw-stdio.mjs"), JSON.stringify(script)];
    return { count, script, options: { command: process.execPath, args } as McpOptions };
  }
  const url = await listen((request, response) => {
    if (request.method !== "POST") return void response.writeHead(405).end();
    void (json(request) as Promise<Request>).then((message) => {
      if (message.method === "server/discover" && script.probe) return response.writeHead(500).end();
      const text: string | undefined = answer(script, message);
      if (message.id === undefined) return response.writeHead(202).end();
      const { status = 200, type = via === "sse" ? "text/event-stream" : "application/json" } =
        message.params?.arguments ?? {};
      response.writeHead(status, { "content-type": type });
      if (text === undefined) return response.flushHeaders();
      if (type !== "text/event-stream") return response.end(text);
      return response.end(
        `: hello\r\n\r\nevent: message\r\ndata: ${text.replaceAll("\n", "\r\ndata: ")}\r\n\r\n`,
      );
    });
  });
  return { count, script, options: { url } as McpOptions };
}

interface Request {
  id?: unknown;
  method: string;
  params?: { arguments?: { status?: number; type?: string } };
}
