import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/sdk/types.js";
import { toolContent, ToolError, toolResult } from "@waystate/core";

type Part = Parameters<typeof toolContent>[0][number];

/** What a tool's `run` returns for the server's `result`. Throws `ToolError` for one marked `isError`. */
export function toolOutput({ content, structuredContent, isError }: CallToolResult): unknown {
  const parts = content.map(partOf);
  const text = parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
  const data = structuredContent && JSON.stringify(structuredContent);
  if (isError) throw new ToolError(text || data || "The tool failed, and gave no reason.");
  if (parts.some((part) => part.type !== "text"))
    return toolContent(data && !text ? [{ type: "text", text: data }, ...parts] : parts);
  if (data && text) return toolResult({ model: text, ui: structuredContent });
  return data ?? text;
}

function partOf(block: ContentBlock): Part {
  switch (block.type) {
    case "text":
      return { type: "text", text: block.text };
    case "image":
    case "audio":
      return { type: block.type, source: { type: "data", value: block.data, mimeType: block.mimeType } };
    case "resource_link": {
      const { uri, name, description, mimeType } = block;
      return { type: "text", text: JSON.stringify({ uri, name, description, mimeType }) };
    }
    case "resource": {
      const { resource } = block;
      if ("text" in resource) return { type: "text", text: resource.text };
      const { blob: value, mimeType = "application/octet-stream" } = resource;
      const type = (["image", "audio", "video"] as const).find((kind) => mimeType.startsWith(`${kind}/`));
      return { type: type ?? "document", source: { type: "data", value, mimeType } };
    }
  }
}
