import { WaystateError } from "@waystate/core";
import { ConnectionPool, type Route } from "./connection-pool.js";
import { Connection, type Endpoint } from "./connection.js";
import { HttpTransport } from "./http-transport.js";
import type { HeaderValues, HttpServer, McpCaller, McpOptions, StdioServer } from "./options.js";
import { StdioTransport } from "./stdio-transport.js";
import { listTools, type ToolList } from "./tool-list.js";

const TIMEOUT_MS = 60_000;
const TIMEOUTS_IN_TOTAL = 10;
/** An older stdio server may ignore a method that it does not know, which delays `mcp()` by this long. */
const STDIO_PROBE_MS = 3000;
const IDLE_TIMEOUT_MS = 300_000;
const MAX_CONNECTIONS = 100;
/** Beyond this, a timer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** An MCP server, whichever transport reaches it. */
export interface Server {
  /** Names it in errors, without the parts of an address that may hold a secret. */
  label: string;
  /** How long it may take to connect, and then to make one call. */
  longestCallMs: number;
  pool: ConnectionPool;
  listTools(): Promise<ToolList>;
  route(caller: McpCaller): Promise<Route>;
}

export function serverOf(options: McpOptions): Server {
  if ((options.url === undefined) === (options.command === undefined))
    throw new WaystateError("INVALID_WORKFLOW", 'Give mcp() either a "command" or a "url".');
  const timeoutMs = limit(options.timeoutMs ?? TIMEOUT_MS);
  const totalTimeoutMs = limit(options.totalTimeoutMs ?? timeoutMs * TIMEOUTS_IN_TOTAL);
  const limits = { timeoutMs, totalTimeoutMs };
  return options.url === undefined
    ? stdioServer(options, { ...limits, probeTimeoutMs: Math.min(timeoutMs, STDIO_PROBE_MS) })
    : httpServer(options, { ...limits, probeTimeoutMs: timeoutMs });
}

function stdioServer(options: StdioServer, endpoint: Endpoint): Server {
  const pool = new ConnectionPool({ maxConnections: 1 });
  const route: Route = {
    key: "",
    open: () => new Connection(() => new StdioTransport(options), endpoint),
  };
  return {
    label: options.command,
    longestCallMs: endpoint.timeoutMs + endpoint.totalTimeoutMs,
    pool,
    route: async () => route,
    async listTools() {
      const lease = await pool.lease(route);
      return listTools(lease.connection).finally(() => lease.release());
    },
  };
}

function httpServer(options: HttpServer, endpoint: Endpoint): Server {
  const { headers = {}, discoveryHeaders = typeof headers === "function" ? {} : headers } = options;
  const url = new URL(options.url);
  const open = (values: HeaderValues): Connection =>
    new Connection(() => new HttpTransport(url, values), endpoint);
  return {
    label: url.origin,
    longestCallMs: endpoint.timeoutMs + endpoint.totalTimeoutMs,
    pool: new ConnectionPool({
      maxConnections: limit(options.maxConnections ?? MAX_CONNECTIONS),
      idleTimeoutMs: limit(options.idleTimeoutMs ?? IDLE_TIMEOUT_MS),
    }),
    async route({ identity, forwardedProps }) {
      const values = {
        ...(typeof headers === "function" ? await headers({ identity, forwardedProps }) : headers),
      };
      // With the headers in the key, a session is never used under credentials other than the caller's.
      return {
        key: JSON.stringify([identity.tenant ?? "", identity.user, values]),
        open: () => open(values),
      };
    },
    async listTools() {
      const connection = open(discoveryHeaders);
      return connection.ready.then(() => listTools(connection)).finally(() => connection.close());
    },
  };
}

function limit(value: number): number {
  return Math.min(value, LONGEST_TIMER_MS);
}
