import { toolContent, ToolError, toolResult } from "@waystate/core";
import { isObject, type Members, membersOf, stringOf } from "./loose-json.js";

type Part = Parameters<typeof toolContent>[0][number];

/** The AG-UI client gives up on an event over 10 MB, and a stored result is in every later snapshot. */
const LARGEST_RESULT_MIB = 8;
const KEPT_CHARACTERS = 500_000;

/**
 * What a tool's `run` returns for the server's `result`, which may be any JSON. What the protocol does not
 * describe is passed on as JSON text. Throws `ToolError` for a result that says the call failed or is unfinished.
 */
export function toolOutput(result: unknown): unknown {
  const members = isObject(result) ? membersOf(result) : { content: result };
  const { content, structuredContent, isError, resultType = "complete", _meta, ...rest } = members;
  if (resultType !== "complete") throw toolError(unfinished(resultType, rest));
  const parts = [content ?? []].flat().flatMap((block) => (block === null ? [] : [partOf(block)]));
  const text = parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
  const structured =
    structuredContent ?? (parts.length === 0 && Object.keys(rest).length > 0 ? rest : undefined);
  const data = structured === undefined ? undefined : JSON.stringify(structured);
  if (isError === true || isError === "true")
    throw toolError(text || data || "The tool failed, and gave no reason.");
  const files = parts.filter((part) => part.type !== "text").length;
  const all: Part[] = data && !text.includes(data) ? [{ type: "text", text: data }, ...parts] : parts;
  if ((files > 0 ? [all] : [text, data ?? ""]).some(isTooLarge)) return cut(text || data || "", files);
  if (files > 0) return toolContent(all);
  if (data && text) return toolResult({ model: text, ui: data });
  return data ?? text;
}

/** Tells the model what the server said went wrong. */
export function toolError(message: string): ToolError {
  return new ToolError(isTooLarge(message) ? cut(message, 0) : message);
}

function isTooLarge(content: string | Part[]): boolean {
  return Buffer.byteLength(JSON.stringify(content)) > LARGEST_RESULT_MIB * 2 ** 20;
}

function cut(text: string, files: number): string {
  const lost = files > 0 ? `, and none of its files (${files})` : "";
  // First, so that it survives if the engine has to cut more for the model.
  const note = `[The result is over ${LARGEST_RESULT_MIB} MiB. Only its text is kept, up to ${KEPT_CHARACTERS} characters${lost}.]`;
  return `${note}\n${text.slice(0, KEPT_CHARACTERS).replace(/[\ud800-\udbff]$/, "")}`;
}

function unfinished(resultType: unknown, { inputRequests }: Members): string {
  if (resultType !== "input_required")
    return `The tool's server answered with a result of type ${JSON.stringify(resultType)}, which is not supported. The call may have taken effect.`;
  const asked = Object.values(membersOf(inputRequests)).map((request) => {
    const { method, params } = membersOf(request);
    return stringOf(membersOf(params).message) ?? stringOf(method);
  });
  if (asked.length === 0) return "The tool's server kept putting the call off, so it did not finish.";
  return `The call did not finish, because the tool's server asked for input that cannot be given here: ${asked.join("; ")}`;
}

function partOf(block: unknown): Part {
  return knownPart(membersOf(block)) ?? { type: "text", text: stringOf(block) ?? JSON.stringify(block) };
}

function knownPart(block: Members): Part | undefined {
  switch (block.type ?? "text") {
    case "text":
      return typeof block.text === "string" ? { type: "text", text: block.text } : undefined;
    case "image":
    case "audio":
      return filePart(block.data, block.mimeType ?? block.mime_type);
    case "resource_link": {
      const { uri, name, description, mimeType } = block;
      return { type: "text", text: JSON.stringify({ uri, name, description, mimeType }) };
    }
    case "resource": {
      const { text, blob, mimeType } = membersOf(block.resource);
      return typeof text === "string" ? { type: "text", text } : filePart(blob, mimeType);
    }
    default:
      return undefined;
  }
}

function filePart(value: unknown, declared: unknown): Part | undefined {
  if (typeof value !== "string") return undefined;
  const mimeType = stringOf(declared) ?? "application/octet-stream";
  const type = (["image", "audio", "video"] as const).find((kind) => mimeType.startsWith(`${kind}/`));
  return { type: type ?? "document", source: { type: "data", value, mimeType } };
}
