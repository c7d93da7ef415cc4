import { type Tool, WaystateError } from "@waystate/core";
import type { McpOptions, McpToolInfo, ToolOptions } from "./options.js";
import { isChosen, serverTool } from "./server-tool.js";
import { type Server, serverOf } from "./server.js";
import { toolName } from "./tool-name.js";

/** The tools of one MCP server. */
export interface McpTools {
  /** Spread them into an agent's `tools`. */
  tools: Record<string, Tool>;
  /** Ends every session, and the server's process if it has one. Close the engine first, so that calls finish. */
  close: () => Promise<void>;
}

/**
 * Lists the tools of an MCP server, once, and returns them ready for an agent. It rejects if the server
 * cannot be reached, or if an option names a tool that the server does not have.
 */
export async function mcp(options: McpOptions): Promise<McpTools> {
  const server = serverOf(options);
  const close = (): Promise<void> => server.pool.close();
  try {
    const listed = await server.listTools().catch((cause: unknown) => {
      throw new Error(`Could not list the tools of the MCP server "${server.label}".`, { cause });
    });
    return { tools: toolsOf(server, listed.filter(isForModels), options), close };
  } catch (error) {
    await close();
    throw error;
  }
}

function toolsOf(server: Server, listed: McpToolInfo[], options: ToolOptions): Record<string, Tool> {
  checkNames(listed, options);
  const { include = true, prefix = "" } = options;
  const tools = new Map<string, Tool>();
  for (const info of listed.filter((tool) => isChosen(include, tool))) {
    const name = toolName(prefix + info.name);
    if (tools.has(name)) {
      throw new WaystateError(
        "INVALID_WORKFLOW",
        `Two MCP tools would both be called "${name}". Leave "${info.name}" out with "include".`,
      );
    }
    tools.set(name, serverTool(server, info, name, options));
  }
  return Object.fromEntries(tools);
}

/** A misspelt name in `needsApproval` would otherwise leave its tool ungated. */
function checkNames(listed: McpToolInfo[], options: ToolOptions): void {
  const names = listed.map(({ name }) => name);
  for (const option of ["include", "needsApproval", "idempotent"] as const) {
    const choice = options[option];
    const unknown = Array.isArray(choice) ? choice.find((name) => !names.includes(name)) : undefined;
    if (unknown === undefined) continue;
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `"${option}" names "${unknown}", which the MCP server does not offer. Its tools are: ${names.join(", ") || "none"}.`,
    );
  }
}

/** Leaves out what only an MCP App's own UI may call, and what runs only as an MCP task. */
function isForModels({ _meta, execution }: McpToolInfo): boolean {
  const { visibility } = (_meta?.ui ?? {}) as { visibility?: unknown };
  const hidden = Array.isArray(visibility) && !visibility.includes("model");
  return !hidden && execution?.taskSupport !== "required";
}
