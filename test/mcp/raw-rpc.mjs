import { appendFileSync } from "node:fs";

/**
 * An MCP server with no SDK, so that it can write what an SDK never would. It returns the text that answers
 * `request`, if any. A call is answered with its own `reply` argument, where `$ID` is the id and `$FILL` is
 * `fill` letters. `pages` holds the tool list by cursor, starting at "first".
 */
export function answer({ modern, pages, log }, { id, method, params }) {
  appendFileSync(log, `${method}\n`);
  if (id === undefined) return undefined;
  const complete = modern ? { resultType: "complete", ttlMs: 0, cacheScope: "private" } : {};
  const result = (value) => JSON.stringify({ jsonrpc: "2.0", id, result: { ...complete, ...value } });
  const error = (code) => JSON.stringify({ jsonrpc: "2.0", id, error: { code, message: "Refused" } });
  const capabilities = { tools: {} };
  if (method === "server/discover" && modern)
    return result({ supportedVersions: ["2026-07-28"], capabilities });
  if (method === "initialize" && !modern) {
    const serverInfo = { name: "raw", version: "1" };
    return result({ protocolVersion: "2024-11-05", capabilities, serverInfo, instructions: null });
  }
  if (method === "ping" && !modern) return JSON.stringify({ jsonrpc: "2.0", id, result: null });
  if (method === "tools/list") {
    const page = pages[params.cursor ?? "first"];
    return page ? result(page) : error(-32602);
  }
  if (method !== "tools/call") return error(-32601);
  const { reply, fill = 0 } = params.arguments;
  return reply?.replaceAll("$ID", id).replace("$FILL", "x".repeat(fill));
}
