import { OutcomeUnknownError, type Tool, type ToolArgs, ToolError } from "@waystate/core";
import type { Delivery } from "./connection.js";
import { refusalStatus } from "./http-transport.js";
import type { Arguments, InputSchema } from "./input-schema.js";
import type { McpToolInfo, ToolOptions } from "./options.js";
import type { Server } from "./server.js";
import { toolError, toolOutput } from "./tool-output.js";

/** One of the server's tools, as an agent's tool called `name`. */
export function serverTool(
  server: Server,
  info: McpToolInfo,
  { name, input }: { name: string; input: InputSchema },
  {
    needsApproval = false,
    editable = false,
    idempotent = false,
    readOnly: reads = false,
    queue,
    onError,
  }: ToolOptions,
): Tool<Arguments> {
  const readOnly = isChosen(reads, info);
  return {
    description: info.description ?? info.title ?? "",
    input,
    idempotent: isChosen(idempotent, info),
    readOnly,
    queue,
    // The server's own limits end a call first, and say more about what became of it.
    timeoutMs: 2 * server.longestCallMs,
    editable: isChosen(editable, info),
    // Never `false`, so that `approvers` which an author adds to the tool gate it.
    needsApproval:
      typeof needsApproval === "function"
        ? (args) => needsApproval({ tool: info, input: args })
        : isChosen(needsApproval, info) || undefined,

    async run(args) {
      const delivery = await deliver(server, info, args);
      if (delivery.fate === "answered") return toolOutput(delivery.result);
      if (delivery.fate === "rejected")
        throw toolError(`MCP error ${delivery.error.code}: ${delivery.error.message}`);
      args.signal.throwIfAborted();
      const cause = delivery.error;
      onError?.(cause);
      if (delivery.fate === "lost") {
        if (readOnly) throw new Error(`The MCP server did not answer the call to "${name}".`, { cause });
        const { idempotencyKey } = args;
        throw new OutcomeUnknownError({ effect: name, idempotencyKey, cause });
      }
      const status = refusalStatus(cause);
      const reason = status === undefined ? "could not be reached" : `refused with HTTP ${status}`;
      throw new ToolError(`The tool's server ${reason}, so the call did not run.`, { cause });
    },
  };
}

export function isChosen(
  choice: boolean | string[] | ((tool: McpToolInfo) => boolean | undefined),
  tool: McpToolInfo,
): boolean {
  // A promise is truthy, and so is a server's hint of "false".
  if (typeof choice === "function") return (choice(tool) as unknown) === true;
  return typeof choice === "boolean" ? choice : choice.includes(tool.name);
}

/** Sends the call at most once. */
async function deliver(server: Server, info: McpToolInfo, args: ToolArgs<Arguments>): Promise<Delivery> {
  const { input, signal } = args;
  const route = await server.route(args);
  const lease = await server.pool.lease(route, signal).catch((error: unknown) => ({ error }));
  if ("error" in lease) return { fate: "undelivered", error: lease.error };
  try {
    signal.throwIfAborted();
    return await lease.connection.call(info, input, signal);
  } finally {
    lease.release();
  }
}
