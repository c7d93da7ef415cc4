import type { Message } from "@ag-ui/core";
import { cloneJson, isRecord } from "../base/index.js";
import { normaliseResume } from "./normalise-resume.js";
import { isPlainMessage } from "./plain-message.js";

// Real clients differ from the specification in known ways. This undoes those, and leaves anything
// else for validation to name.

/** The id of a message that came without one. No valid id is empty. */
export const NO_ID = "";

type Fields = Record<string, unknown>;

/** Only the names in this file get here. */
const snakeCases = new Map<string, string>();

function snakeCase(name: string): string {
  let snake = snakeCases.get(name);
  if (!snake) snakeCases.set(name, (snake = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)));
  return snake;
}

/** The known members only, under their camelCase names, without nulls. */
function pick(value: Fields, names: readonly string[]): Fields {
  const fields: Fields = {};
  for (const name of names) {
    const field = value[name] ?? value[snakeCase(name)];
    if (field !== undefined && field !== null) fields[name] = field;
  }
  return fields;
}

function each(list: unknown, normalise: (item: Fields) => unknown): unknown {
  return Array.isArray(list) ? list.map((item: unknown) => (isRecord(item) ? normalise(item) : item)) : list;
}

const REQUEST = [
  "protocolVersion",
  "parentRunId",
  "state",
  "messages",
  "tools",
  "context",
  "forwardedProps",
  "resume",
];
const MESSAGE = ["id", "role", "content", "metadata", "subagentRunId"];
const BY_ROLE: Record<string, string[]> = {
  assistant: ["name", "encryptedValue", "toolCalls"],
  tool: ["toolCallId", "error", "encryptedValue"],
  activity: ["activityType"],
  reasoning: ["encryptedValue"],
};

export function normaliseRequest(body: Fields, newId: () => string): Fields {
  const request = pick(body, REQUEST);
  const idOf = (name: string): unknown =>
    [body[name], body[snakeCase(name)]].find((id) => (id ?? "") !== "") ?? newId();
  return {
    ...request,
    threadId: idOf("threadId"),
    runId: idOf("runId"),
    messages: each(request.messages, (raw) => (isPlainMessage(raw) ? copyOf(raw) : normaliseMessage(raw))),
    tools: each(request.tools, (tool) => ({
      description: "",
      ...pick(tool, ["name", "description", "parameters"]),
    })),
    context: each(request.context, normaliseContext),
    resume: normaliseResume(request.resume, request.forwardedProps),
  };
}

/** A caller in this process may go on to change its own. */
function copyOf(message: Message): Message {
  return "toolCalls" in message ? cloneJson(message) : { ...message };
}

export function normaliseMessage(raw: Fields): Fields {
  const own =
    typeof raw.role === "string" && Object.hasOwn(BY_ROLE, raw.role) ? BY_ROLE[raw.role] : undefined;
  const message: Fields = { id: NO_ID, ...pick(raw, [...MESSAGE, ...(own ?? ["name"])]) };
  if (Array.isArray(message.content)) message.content = each(message.content, normalisePart);
  if (message.toolCalls) message.toolCalls = each(message.toolCalls, normaliseToolCall);
  // A frontend tool that returns nothing has no content.
  if (message.role === "tool") message.content ??= "";
  return message;
}

function normaliseToolCall(raw: Fields): Fields {
  const call: Fields = {
    type: "function",
    ...pick(raw, ["id", "type", "function", "encryptedValue", "metadata"]),
  };
  if (isRecord(call.function))
    call.function = { arguments: "", ...pick(call.function, ["name", "arguments"]) };
  return call;
}

function normalisePart(raw: Fields): Fields {
  if (raw.type === "binary") return fromBinaryPart(pick(raw, ["mimeType", "data", "url", "id", "filename"]));
  const part = pick(raw, ["type", "id", "metadata", raw.type === "text" ? "text" : "source"]);
  if (isRecord(part.source)) part.source = pick(part.source, ["type", "value", "mimeType", "provider"]);
  return part;
}

/** Before 1.0, every attachment was a `binary` part. */
function fromBinaryPart({ mimeType, data, url, id, filename }: Fields): Fields {
  const media = typeof mimeType === "string" ? /^(image|audio|video)\//i.exec(mimeType)?.[1] : undefined;
  const source = data
    ? { type: "data", value: data }
    : url
      ? { type: "url", value: url }
      : { type: "file", value: id };
  return {
    type: media?.toLowerCase() ?? "document",
    source: { ...source, ...(mimeType !== undefined && { mimeType }) },
    ...(filename !== undefined && { metadata: { filename } }),
  };
}

function normaliseContext(raw: Fields): Fields {
  const { description = "", value = "" } = pick(raw, ["description", "value"]);
  return { description, value: typeof value === "string" ? value : JSON.stringify(value) };
}
