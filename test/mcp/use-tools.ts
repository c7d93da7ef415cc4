import { agent, type Identity, type Tool, type ToolArgs, workflow } from "@waystate/core";
import { mcp, type McpOptions } from "@waystate/mcp";
import { scriptedModel, type ScriptStep } from "@waystate/testing";
import { onTestFinished } from "vitest";
import { connect } from "../support/client.js";
import { serve } from "../support/serve.js";

/** `mcp()`, closed with the test. `call` runs a tool with no engine around it. */
export async function open(options: McpOptions) {
  const server = await mcp(options);
  onTestFinished(() => server.close());
  const call = async (name: string, args: Partial<ToolArgs<unknown>> = {}) =>
    server.tools[name]!.run({
      input: {},
      identity: { user: "ann" } satisfies Identity,
      idempotencyKey: "key",
      signal: new AbortController().signal,
      ...args,
    } as ToolArgs<unknown>);
  return { ...server, call };
}

export const calling = (name: string, args: unknown = {}) => ({ toolCalls: [{ name, args }] });

/** Serves an agent with `tools`. `results` is what its model was last shown of their calls. */
export async function agentWith(tools: Record<string, Tool>, script: ScriptStep[]) {
  const model = scriptedModel(script);
  const server = await serve(workflow(agent({ name: "chat", model, tools })));
  const results = () =>
    model.requests.at(-1)!.messages.flatMap((message) => (message.role === "tool" ? [message.content] : []));
  return { model, server, results, client: connect(server.url) };
}
