import { hash } from "node:crypto";
import type { ModelMessage } from "../model.js";
import type { Notice } from "./notice.js";
import {
  type Attachment,
  attachmentsOf,
  describeAttachment,
  plainText,
  replaceAttachments,
} from "./parts.js";

// What a provider has refused is remembered as short digests, so that no copy of it is stored.

/** A server's demand that the user's and the model's messages alternate. */
export const ALTERNATE = "alternate";

export function digest(...texts: string[]): string {
  return hash("sha1", texts.join("\n"), "base64url").slice(0, 12);
}

/** The key that leaves out each kind of thing. */
export const keyOf = {
  attachment: ({ id }: ModelMessage, { source }: Attachment): string => digest(id, source.value),
  text: (message: ModelMessage): string => digest("text", message.id, plainText(message)),
  /** A reply's reasoning and encrypted values. */
  signatures: ({ id }: ModelMessage): string => digest("signatures", id),
  /** A reply's calls and their results, which then go as text. */
  calls: ({ id }: ModelMessage): string => digest("calls", id),
};

export function attachmentKeys(messages: ModelMessage[]): string[] {
  return messages.flatMap((message) => attachmentsOf(message).map((part) => keyOf.attachment(message, part)));
}

const STAND_INS = {
  attachment: "[An attachment is left out here, because the provider refused it.]",
  user: "[A message is left out here, because the provider refused it.]",
  tool: "[This call has a result, but the provider refused it, so it is left out. Do not repeat the call.]",
  assistant: "[A reply is left out here, because the provider refused it.]",
};

/** The messages without what `keys` name. The model is told where something is missing. */
export function omit(messages: ModelMessage[], keys: ReadonlySet<string>): ModelMessage[] {
  if (keys.size === 0) return messages;
  const asText = new Map<string, string>();
  let reasoning: ModelMessage[] = [];

  return messages.flatMap((given): ModelMessage[] => {
    if (given.role === "reasoning") {
      reasoning.push(given);
      return [];
    }
    const thoughts = reasoning;
    reasoning = [];
    const message = keys.has(keyOf.text(given))
      ? { ...given, content: STAND_INS[given.role] }
      : replaceAttachments(given, (part) =>
          keys.has(keyOf.attachment(given, part)) ? STAND_INS.attachment : undefined,
        );
    const { id } = message;

    if (message.role === "tool" && asText.has(message.toolCallId)) {
      const content = `[The result of ${asText.get(message.toolCallId)}]\n${plainText(message)}`;
      return [{ id, role: "user", content }];
    }
    if (message.role !== "assistant") return [message];
    const { content = "", toolCalls } = message;
    if (toolCalls && keys.has(keyOf.calls(message))) {
      const lines = toolCalls.map(({ id: callId, function: call }) => {
        asText.set(callId, call.name);
        return `[I called ${call.name} with ${call.arguments}]`;
      });
      return [{ id, role: "assistant", content: [content, ...lines].join("\n").trim() }];
    }
    if (!keys.has(keyOf.signatures(message))) return [...thoughts, message];
    const unsigned = toolCalls?.map((call) => ({ id: call.id, type: call.type, function: call.function }));
    return [{ id, role: "assistant", content, ...(unsigned && { toolCalls: unsigned }) }];
  });
}

/** Whether `keys` take any text or attachment from `messages`. */
export function leavesOutInput(messages: ModelMessage[], keys: ReadonlySet<string>): boolean {
  return messages.some((message) =>
    [keyOf.text(message), ...attachmentKeys([message])].some((key) => keys.has(key)),
  );
}

/** Tells the client what `keys` leave out of `messages`. */
export function omissionNotices(messages: ModelMessage[], keys: ReadonlySet<string>): Notice[] {
  if (keys.size === 0) return [];
  const what = messages.flatMap((message) => [
    ...attachmentsOf(message)
      .filter((part) => keys.has(keyOf.attachment(message, part)))
      .map((part) => `an attachment (${describeAttachment(part)})`),
    ...(keys.has(keyOf.text(message)) ? [message.role === "tool" ? "a tool's result" : "a message"] : []),
    ...(keys.has(keyOf.signatures(message)) ? ["the reasoning of earlier replies"] : []),
  ]);
  return [...new Set(what)].map((part) => ({
    code: "INPUT_REFUSED",
    message: `The provider refused the request, so ${part} is left out of what the model is sent.`,
  }));
}
