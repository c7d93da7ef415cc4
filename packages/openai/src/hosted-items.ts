import type { HostedResult } from "@waystate/core";
import { argumentText, objectsIn } from "./json.js";
import type { OutputItem } from "./responses-events.js";

/** How to read a built-in tool's item as a call. */
interface BuiltIn {
  name: string;
  input: (item: OutputItem) => unknown;
  /** The API leaves most results out, unless `include` asks for them. */
  output: (item: OutputItem) => unknown[];
}

const BUILT_IN = new Map<unknown, BuiltIn>([
  [
    "web_search_call",
    {
      name: "web_search",
      input: (item) => item.arguments ?? { ...item.action, sources: undefined },
      output: (item) => objectsIn(item.results ?? item.action?.sources),
    },
  ],
  [
    "file_search_call",
    { name: "file_search", input: ({ queries }) => ({ queries }), output: (item) => objectsIn(item.results) },
  ],
  [
    "code_interpreter_call",
    {
      name: "code_interpreter",
      input: ({ code }) => ({ code }),
      output: (item) => objectsIn(item.outputs).filter(({ type }) => type !== "image"),
    },
  ],
]);
/** Not `searching`, which Azure leaves on a search that is over. */
const UNFINISHED = /^(in_progress|calling|incomplete)$/;

/** Who runs a call: the engine, the provider, or the provider after a yes. */
export type CallKind = "own" | "run" | "needs-approval";

/** Gives nothing for an item that is no call. */
export function callKind(type: string): CallKind | undefined {
  if (type === "function_call") return "own";
  if (type === "mcp_approval_request") return "needs-approval";
  return type === "mcp_call" || BUILT_IN.has(type) ? "run" : undefined;
}

/** Later requests hold a hosted call as a function call, whose name is stricter than an MCP tool's. */
export function callName({ type, name }: OutputItem): string | undefined {
  if (type === "function_call") return name ?? undefined;
  return BUILT_IN.get(type)?.name ?? name?.replaceAll(/[^\w-]/g, "_").slice(0, 64);
}

export function callArguments(item: OutputItem): string {
  return argumentText(BUILT_IN.get(item.type)?.input(item) ?? item.arguments);
}

/** Gives nothing for a call that has not come to an end. */
export function hostedResult(item: OutputItem): HostedResult | undefined {
  if (item.error) return { content: argumentText(item.error), failed: true };
  if (item.status === "failed") return { content: item.output || "The call failed.", failed: true };
  if (UNFINISHED.test(item.status ?? "")) return undefined;
  const found = BUILT_IN.get(item.type)?.output(item);
  if (!found)
    return item.status || typeof item.output === "string" ? { content: item.output ?? "" } : undefined;
  return {
    content: found.length > 0 ? JSON.stringify(found) : "Done. The provider does not show the result.",
  };
}
