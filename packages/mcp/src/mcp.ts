import { type Tool, WaystateError } from "@waystate/core";
import { checkOptions } from "@waystate/core/extend";
import { type InputSchema, inputSchema } from "./input-schema.js";
import { membersOf } from "./loose-json.js";
import { type McpOptions, type McpToolInfo, OPTIONS, type ToolOptions } from "./options.js";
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
 * cannot be reached, or if an option names a tool that the server does not have. A tool that cannot be used
 * is left out, and reported to `onError`.
 */
export async function mcp(options: McpOptions): Promise<McpTools> {
  checkOptions("mcp()", options, OPTIONS);
  const server = serverOf(options);
  const close = (): Promise<void> => server.pool.close();
  try {
    const { tools: listed, problems } = await server.listTools().catch((cause: unknown) => {
      throw new Error(`Could not list the tools of the MCP server "${server.label}".`, { cause });
    });
    for (const problem of problems) report(new Error(`The MCP server "${server.label}" ${problem}`), options);
    return { tools: toolsOf(server, listed.filter(isForModels), options), close };
  } catch (error) {
    await close();
    throw error;
  }
}

function toolsOf(server: Server, listed: McpToolInfo[], options: ToolOptions): Record<string, Tool> {
  checkNames(listed, options);
  const { include = true, prefix = "" } = options;
  const chosen = listed.filter((tool) => isChosen(include, tool));
  const ownNames = new Set(chosen.map(({ name }) => prefix + name));
  const tools = new Map<string, Tool>();
  for (const info of chosen) {
    const name = toolName(prefix + info.name);
    const taken = tools.has(name) || (name !== prefix + info.name && ownNames.has(name));
    const input = taken ? { problem: `Another tool is called "${name}".` } : inputOf(info);
    if (!("problem" in input)) {
      tools.set(name, serverTool(server, info, { name, input }, options));
      continue;
    }
    const message = `The tool "${info.name}" of the MCP server "${server.label}" cannot be used. ${input.problem}`;
    // An author who asks for a tool by name relies on having it.
    if (Array.isArray(include))
      throw new WaystateError("INVALID_WORKFLOW", `${message} Take it out of "include".`);
    report(new Error(`${message} It is left out.`), options);
  }
  return Object.fromEntries(tools);
}

function inputOf(info: McpToolInfo): InputSchema | { problem: string } {
  return info.execution?.taskSupport === "required"
    ? { problem: "It runs only as an MCP task." }
    : inputSchema(info);
}

function report(error: Error, { onError }: ToolOptions): void {
  if (onError) onError(error);
  else process.emitWarning(error.message, "WaystateWarning");
}

/** A misspelt name in `needsApproval` would otherwise leave its tool ungated. */
function checkNames(listed: McpToolInfo[], options: ToolOptions): void {
  const names = listed.map(({ name }) => name);
  for (const option of ["include", "needsApproval", "editable", "idempotent", "readOnly"] as const) {
    const choice = options[option];
    const unknown = Array.isArray(choice) ? choice.find((name) => !names.includes(name)) : undefined;
    if (unknown === undefined) continue;
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `"${option}" names "${unknown}", which the MCP server does not offer. Its tools are: ${names.join(", ") || "none"}.`,
    );
  }
}

/** Leaves out what only an MCP App's own UI may call. */
function isForModels({ _meta }: McpToolInfo): boolean {
  const { visibility } = membersOf(_meta?.ui);
  return !Array.isArray(visibility) || visibility.includes("model");
}
