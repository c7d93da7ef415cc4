import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { WaystateError } from "@waystate/core";
import { ConnectionPool, type Route } from "./connection-pool.js";
import { Connection } from "./connection.js";
import type { HeaderValues, HttpServer, McpCaller, McpOptions, McpToolInfo, StdioServer } from "./options.js";

const TIMEOUT_MS = 60_000;
const IDLE_TIMEOUT_MS = 300_000;
const MAX_CONNECTIONS = 100;
/** Beyond this, a timer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** An MCP server, whichever transport reaches it. */
export interface Server {
  /** Names it in errors, without the parts of an address that may hold a secret. */
  label: string;
  pool: ConnectionPool;
  listTools(): Promise<McpToolInfo[]>;
  route(caller: McpCaller): Promise<Route>;
}

export function serverOf(options: McpOptions): Server {
  if ((options.url === undefined) === (options.command === undefined))
    throw new WaystateError("INVALID_WORKFLOW", 'Give mcp() either a "command" or a "url".');
  const timeout = limit("timeoutMs", options.timeoutMs ?? TIMEOUT_MS);
  return options.url === undefined ? stdioServer(options, timeout) : httpServer(options, timeout);
}

function stdioServer({ command, args, env, cwd }: StdioServer, timeout: number): Server {
  const pool = new ConnectionPool({ maxConnections: 1 });
  const route: Route = {
    key: "",
    open: () => new Connection(new StdioClientTransport({ command, args, env, cwd }), timeout),
  };
  return {
    label: command,
    pool,
    route: async () => route,
    async listTools() {
      const lease = await pool.lease(route);
      return lease.connection.listTools().finally(() => lease.release());
    },
  };
}

function httpServer(options: HttpServer, timeout: number): Server {
  const { headers = {}, discoveryHeaders = typeof headers === "function" ? {} : headers } = options;
  const url = new URL(options.url);
  const open = (values: HeaderValues): Connection =>
    new Connection(new StreamableHTTPClientTransport(url, { requestInit: { headers: values } }), timeout);
  return {
    label: url.origin,
    pool: new ConnectionPool({
      maxConnections: limit("maxConnections", options.maxConnections ?? MAX_CONNECTIONS),
      idleTimeoutMs: limit("idleTimeoutMs", options.idleTimeoutMs ?? IDLE_TIMEOUT_MS),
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
      return connection.ready.then(() => connection.listTools()).finally(() => connection.close());
    },
  };
}

function limit(option: string, value: number): number {
  if (value >= 1) return Math.min(value, LONGEST_TIMER_MS);
  throw new WaystateError("INVALID_WORKFLOW", `The "${option}" of mcp() must be 1 or more.`);
}
