import { appendFileSync } from "node:fs";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const server = new McpServer({ name: "test", version: "1" });
const text = (value) => ({ content: [{ type: "text", text: String(value) }] });

server.registerTool("greet", { inputSchema: { name: z.string() } }, ({ name }) =>
  text(`${process.env.GREETING}, ${name}${process.argv[2]}`),
);
server.registerTool("pid", {}, () => text(process.pid));
server.registerTool("crash", {}, () => {
  appendFileSync(process.env.LOG, "ran\n");
  process.exit(1);
});

await server.connect(new StdioServerTransport());
