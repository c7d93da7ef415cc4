export { mcp, type McpTools } from "./mcp.js";
export type { McpCaller, McpOptions, McpToolInfo } from "./options.js";
