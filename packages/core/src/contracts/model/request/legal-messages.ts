import { hash } from "node:crypto";
import type { AssistantMessage, ToolCall } from "@ag-ui/core";
import { cloneJson, isRecord } from "../../../base/index.js";
import type { ModelMessage } from "../model.js";
import { IN_TEXT, inThinkingTags } from "../thinking-tags.js";
import { partsOf } from "./parts.js";
import type { ToolNames } from "./tool-names.js";
import { wellFormed } from "./well-formed.js";

/** What is put between messages that a provider would refuse side by side, or in place of a blank one. */
export const FILLERS = {
  opening: "[The conversation begins.]",
  noReply: "[No reply was given here.]",
  yourTurn: "It is your turn.",
  blank: "[Empty.]",
};

/** How the id of a message that the builder has put in begins. */
export const FILLER_ID = "filler-";

const CALL_ID = /^[A-Za-z0-9]{9}$/;

/** A call id in the one form that every provider takes. Mistral takes no other. */
export function callIdFrom(seed: string): string {
  return hash("sha256", seed, "base64").replaceAll(/[+/]/g, "").slice(0, 9);
}

/**
 * Gives messages, whose calls are already paired with their results, the form that `ModelRequest` promises.
 * They are copies, which a model may change.
 */
export function legalMessages(
  messages: ModelMessage[],
  { alternate, names }: { alternate: boolean; names: ToolNames },
): ModelMessage[] {
  const legal: ModelMessage[] = [];
  const fill = (role: "user" | "assistant", content: string): void =>
    void legal.push({ id: `${FILLER_ID}${legal.length}`, role, content });
  let reasoning: ModelMessage[] = [];

  for (const given of messages) {
    if (given.role === "reasoning") {
      reasoning.push(given);
      continue;
    }
    const before = legal.at(-1)?.role;
    // Most of a long conversation is like this, and needs only to be copied.
    const takesTurn = given.role === "user" ? before === "assistant" : before === "user";
    if (takesTurn && reasoning.length === 0 && isPlainText(given)) {
      legal.push({ id: given.id, role: given.role, content: given.content });
      continue;
    }
    if (given.role === "assistant") {
      const reply = legalReply(given, reasoning, names);
      if (reply.length > 0 && !before) fill("user", FILLERS.opening);
      // Gemini takes a call only straight after the user's message or a result.
      else if (reply.length > 0 && before === "assistant" && (alternate || given.toolCalls))
        fill("user", FILLERS.yourTurn);
      legal.push(...reply.map(ownCopy));
    } else if (given.role === "tool") {
      legal.push(ownCopy({ ...given, toolCallId: legalId(given.toolCallId), content: legalContent(given) }));
    } else {
      if (before === "tool" || (before === "user" && alternate)) fill("assistant", FILLERS.noReply);
      legal.push(ownCopy({ ...given, content: legalContent(given) }));
    }
    reasoning = [];
  }
  // Some providers refuse a request that ends with a reply, and others carry that reply on.
  if ((legal.at(-1)?.role ?? "assistant") === "assistant") fill("user", FILLERS.yourTurn);
  return legal;
}

function isPlainText(
  message: ModelMessage,
): message is { id: string; role: "user" | "assistant"; content: string } {
  for (const key in message) if (key !== "id" && key !== "role" && key !== "content") return false;
  const { id, content } = message;
  return typeof content === "string" && content.trim() !== "" && content.isWellFormed() && id.isWellFormed();
}

function ownCopy(message: ModelMessage): ModelMessage {
  return wellFormed(cloneJson(message));
}

function legalContent(message: ModelMessage): Extract<ModelMessage, { role: "user" }>["content"] {
  const parts = partsOf(message).filter((part) => part.type !== "text" || /\S/.test(part.text));
  if (parts.length === 0) return FILLERS.blank;
  return typeof message.content === "string" ? message.content : parts;
}

function legalReply(
  { content = "", ...reply }: AssistantMessage,
  reasoning: ModelMessage[],
  names: ToolNames,
): ModelMessage[] {
  const toolCalls = reply.toolCalls?.map((call) => legalCall(call, names));
  // A model that thinks aloud needs its thoughts back while it calls tools, and not after that.
  const aloud = toolCalls && reasoning.find(({ encryptedValue }) => encryptedValue === IN_TEXT);
  const text = (aloud ? inThinkingTags(aloud.content as string) : "") + content;
  const said = /\S/.test(text);
  if (!said && !toolCalls) return [];
  return [
    ...reasoning.filter(({ encryptedValue }) => encryptedValue !== IN_TEXT),
    { ...reply, ...(said && { content: text }), ...(toolCalls && { toolCalls }) },
  ];
}

function legalCall(call: ToolCall, names: ToolNames): ToolCall {
  const name = names.sent(call.function.name);
  return {
    ...call,
    id: legalId(call.id),
    function: { name, arguments: objectText(call.function.arguments) },
  };
}

function legalId(id: string): string {
  return CALL_ID.test(id) ? id : callIdFrom(id);
}

/** A provider refuses a whole history over one call whose arguments are not a JSON object. */
function objectText(text: string): string {
  try {
    const parsed: unknown = JSON.parse(text);
    if (!isRecord(parsed)) return "{}";
    // Half of a surrogate pair may hide in an escape, which an adapter that parses the text would undo.
    const mended = wellFormed(parsed);
    return mended === parsed ? text : JSON.stringify(mended);
  } catch {
    return "{}";
  }
}
