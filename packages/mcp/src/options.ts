import type { Tool } from "@modelcontextprotocol/client";
import type { RunInfo } from "@waystate/core";
import { is, type Rules } from "@waystate/core/extend";

/** A tool as its server describes it: `name`, `description`, `inputSchema`, `annotations` and so on. */
export type McpToolInfo = Tool;

/** Whose run is making a call. A run with no client, such as a recovery, has no `forwardedProps`. */
export type McpCaller = Pick<RunInfo, "identity" | "forwardedProps">;

export type HeaderValues = Record<string, string>;

/** A server that runs as a child process. One process serves every user. */
export interface StdioServer {
  /** The program to start. No shell reads it. */
  command: string;
  /** Default: none. */
  args?: string[];
  /** Added to the few variables that the process inherits, such as `PATH` and `HOME`. */
  env?: Record<string, string>;
  /** Default: this process's. */
  cwd?: string;
  url?: never;
  headers?: never;
}

/** A server on streamable HTTP. Each user has an MCP session of their own. */
export interface HttpServer {
  /** The address of a streamable-HTTP server. Give this or `command`. */
  url: string | URL;
  /** Sent with every request. A function is asked before each call, and may throw `ToolError` to refuse it. */
  headers?: HeaderValues | ((caller: McpCaller) => HeaderValues | Promise<HeaderValues>);
  /** Sent when the tools are listed, which is for no user. Default: `headers`, unless that is a function. */
  discoveryHeaders?: HeaderValues;
  /** The most sessions to hold. An unused one makes room, or else the call waits. Default 100. */
  maxConnections?: number;
  /** How long an unused session is kept. Default 300000. */
  idleTimeoutMs?: number;
  command?: never;
}

/** Tools are always named here as the server names them, with no prefix. */
export interface ToolOptions {
  /** The tools to offer. Default: all of them. */
  include?: string[] | ((tool: McpToolInfo) => boolean | undefined);
  /** Put in front of each name that the model sees, such as `"files_"`. Default: none. */
  prefix?: string;
  /** The calls that a person must approve first. Default `false`. */
  needsApproval?:
    | boolean
    | string[]
    | ((call: { tool: McpToolInfo; input: Record<string, unknown> }) => boolean | Promise<boolean>);
  /** The tools whose arguments an approver may change. Default `false`. */
  editable?: ToolOptions["idempotent"];
  /**
   * The tools that are harmless to run twice. Default `false`, whatever the server claims. To trust it, pass
   * `({ annotations }) => annotations?.idempotentHint`.
   */
  idempotent?: boolean | string[] | ((tool: McpToolInfo) => boolean | undefined);
  /** The tools that change nothing, chosen in the same way. Default `false`. */
  readOnly?: ToolOptions["idempotent"];
  /** One of the engine's `queues`, in which every call waits for a place. */
  queue?: string;
  /** The longest wait for an answer. Each progress report starts it again. Default 60000. */
  timeoutMs?: number;
  /** The longest that a call may take, however much progress it reports. Default: ten times `timeoutMs`. */
  totalTimeoutMs?: number;
  /**
   * Given the reason when a tool is left out, a call could not be made or its answer was lost. The model never
   * sees that. Without it, a tool that is left out is a process warning.
   */
  onError?: (error: unknown) => void;
}

/** The options of `mcp()`. */
export type McpOptions = (StdioServer | HttpServer) & ToolOptions;

const CHOICE = is.either(is.boolean, is.strings, is.function);
const LIMIT = is.rule("1 or more", (value) => typeof value === "number" && value >= 1);

export const OPTIONS: Rules<StdioServer> & Rules<HttpServer> & Rules<ToolOptions> = {
  command: is.string,
  args: is.strings,
  env: is.object,
  cwd: is.string,
  url: is.url,
  headers: is.either(is.object, is.function),
  discoveryHeaders: is.object,
  maxConnections: LIMIT,
  idleTimeoutMs: LIMIT,
  include: is.either(is.strings, is.function),
  prefix: is.string,
  needsApproval: CHOICE,
  editable: CHOICE,
  idempotent: CHOICE,
  readOnly: CHOICE,
  queue: is.string,
  timeoutMs: LIMIT,
  totalTimeoutMs: LIMIT,
  onError: is.function,
};
