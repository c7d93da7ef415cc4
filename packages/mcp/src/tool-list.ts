import { ProtocolError, SdkHttpError } from "@modelcontextprotocol/client";
import type { Connection } from "./connection.js";
import { isObject, type Members, membersOf, stringOf } from "./loose-json.js";
import type { McpToolInfo } from "./options.js";

const MOST_PAGES = 1000;

export interface ToolList {
  tools: McpToolInfo[];
  /** What could not be read. Each completes the sentence "The server …". */
  problems: string[];
}

/** Reads every page, and each tool by itself, so that an odd one costs no other. */
export async function listTools(connection: Connection): Promise<ToolList> {
  const { entries, whole } = await entriesOf(connection);
  const tools = new Map<string, McpToolInfo>();
  const problems = whole ? [] : [`lists over ${MOST_PAGES} pages of tools. The rest are left out.`];
  for (const [json, entry] of entries) {
    const { name, ...members } = membersOf(entry);
    if (typeof name !== "string")
      problems.push(`lists a tool with no name. It is left out: ${json.slice(0, 200)}`);
    else if (tools.has(name)) problems.push(`lists two tools called "${name}". The second is left out.`);
    else tools.set(name, infoOf(name, members));
  }
  return { tools: [...tools.values()], problems };
}

/** The distinct entries of the list, by their JSON. */
async function entriesOf(connection: Connection): Promise<{ entries: Map<string, unknown>; whole: boolean }> {
  const entries = new Map<string, unknown>();
  const cursors = new Set<unknown>();
  for (let pages = 0, cursor: unknown; pages < MOST_PAGES; pages++) {
    // The protocol makes "" a cursor like any other, but many servers mean the end by it, and some refuse it.
    const page = await connection.listPage(cursor).catch((error: unknown) => {
      if (cursor === "" && (error instanceof ProtocolError || error instanceof SdkHttpError)) return {};
      throw error;
    });
    const { tools = [], nextCursor } = membersOf(page);
    const known = entries.size;
    for (const entry of [tools].flat()) entries.set(JSON.stringify(entry), entry);
    // A cursor that repeats may still lead on, where the server keeps the place itself.
    const circles = cursors.has(nextCursor) && entries.size === known;
    if (nextCursor === undefined || circles) return { entries, whole: true };
    cursors.add((cursor = nextCursor));
  }
  return { entries, whole: false };
}

/** Gives each member the type that `McpToolInfo` promises. Whether `inputSchema` is usable is decided later. */
function infoOf(name: string, members: Members): McpToolInfo {
  const { inputSchema = true, title, description, annotations, outputSchema, _meta } = members;
  const object = (value: unknown): Members | undefined => (isObject(value) ? membersOf(value) : undefined);
  return {
    ...members,
    name,
    title: stringOf(title),
    description: stringOf(description),
    annotations: object(annotations),
    outputSchema: object(outputSchema),
    _meta: object(_meta),
    inputSchema: (isObject(inputSchema) || inputSchema === true
      ? { type: "object", ...membersOf(inputSchema) }
      : inputSchema) as McpToolInfo["inputSchema"],
  };
}
