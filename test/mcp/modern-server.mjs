import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const text = (value) => ({ content: [{ type: "text", text: value }] });

/** A server on the second generation of the SDK. Run as a program, it serves stdio. */
export function modernServer({ era }) {
  const server = new McpServer({ name: "test", version: "2" });
  server.registerTool("era", {}, () => text(era));
  server.registerTool("list", { outputSchema: z.array(z.number()) }, () => ({
    content: [],
    structuredContent: [1, 2],
  }));
  const region = z.string().meta({ "x-mcp-header": "Region" });
  server.registerTool("where", { inputSchema: z.object({ region }) }, (input) => text(input.region));
  server.registerTool("staged", {}, ({ mcpReq }) =>
    mcpReq.requestState()
      ? text(mcpReq.requestState())
      : { resultType: "input_required", requestState: "half" },
  );
  return server;
}

if (process.argv[1] === import.meta.filename) serveStdio(modernServer, { legacy: process.argv[2] });
