import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { onTestFinished } from "vitest";

export interface Call {
  name: string;
  input: Record<string, unknown>;
  headers: IncomingHttpHeaders;
  session: string | undefined;
  signal: AbortSignal;
}

export type Served = Partial<Tool> & { run?: (call: Call) => CallToolResult | Promise<CallToolResult> };

export const text = (value: string): CallToolResult => ({ content: [{ type: "text", text: value }] });

/** An MCP server on loopback, with sessions. It lists two tools a page, and a tool answers "ok" by default. */
export async function mcpServer(tools: Record<string, Served>, { jsonAnswers = false } = {}) {
  const calls: Call[] = [];
  const sessions = new Map<string, StreamableHTTPServerTransport>();
  const changes = new EventEmitter();
  const listed = Object.entries(tools).map(([name, { run: _run, ...info }]) => ({
    name,
    inputSchema: { type: "object" as const },
    ...info,
  }));
  const control = {
    mostSessions: 0,
    /** The status with which to turn a request away. */
    refuse: (_method: string | undefined, _headers: IncomingHttpHeaders): number | undefined => undefined,
  };

  async function openSession() {
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      enableJsonResponse: jsonAnswers,
      onsessioninitialized(id) {
        sessions.set(id, transport);
        control.mostSessions = Math.max(control.mostSessions, sessions.size);
      },
      onsessionclosed(id) {
        sessions.delete(id);
        changes.emit("closed");
      },
    });
    const server = new Server({ name: "test", version: "1" }, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
      const end = Number(params?.cursor ?? 0) + 2;
      return { tools: listed.slice(end - 2, end), nextCursor: end < listed.length ? String(end) : undefined };
    });
    server.setRequestHandler(CallToolRequestSchema, ({ params }, { requestInfo, sessionId, signal }) => {
      const { name, arguments: input = {} } = params;
      const call = { name, input, headers: requestInfo!.headers, session: sessionId, signal };
      calls.push(call);
      return tools[name]!.run?.(call) ?? text("ok");
    });
    await server.connect(transport);
    return transport;
  }

  const http = createServer((request, response) => {
    void (async () => {
      const body = request.method === "POST" ? ((await json(request)) as { method?: string }) : undefined;
      const refusal = control.refuse(body?.method, request.headers);
      if (refusal) return void response.writeHead(refusal).end("private detail");
      const id = request.headers["mcp-session-id"];
      const transport = typeof id === "string" ? sessions.get(id) : await openSession();
      if (transport) await transport.handleRequest(request, response, body);
      else response.writeHead(404).end();
    })().catch(() => response.destroy());
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const { port } = http.address() as AddressInfo;
  const stop = () => {
    sessions.clear();
    const closed = new Promise<void>((resolve) => http.close(() => resolve()));
    http.closeAllConnections();
    return closed;
  };
  onTestFinished(stop);

  return Object.assign(control, {
    url: `http://127.0.0.1:${port}/mcp`,
    calls,
    sessions,
    stop,
    start: () => once(http.listen(port, "127.0.0.1"), "listening"),
    sessionClosed: () => once(changes, "closed"),
  });
}
