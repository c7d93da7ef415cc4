import type { Message } from "@ag-ui/core";
import type { Entry } from "../contracts/index.js";

/** What a client holds of these entries. */
export function shownMessages(entries: readonly Entry[]): Message[] {
  return inClientOrder(entries.filter(({ hidden }) => !hidden).map(({ message }) => message));
}

/** Orders messages as a client does: by arrival, except that a tool result follows its call and the activities behind that. */
function inClientOrder(messages: readonly Message[]): Message[] {
  const groups: Message[][] = [];
  const groupOfCall = new Map<string, Message[]>();
  for (const message of messages) {
    const home =
      message.role === "tool"
        ? groupOfCall.get(message.toolCallId)
        : message.role === "activity" && groups.at(-1);
    if (home) {
      home.push(message);
      continue;
    }
    const group = [message];
    groups.push(group);
    if (message.role === "assistant")
      for (const { id } of message.toolCalls ?? []) groupOfCall.set(id, group);
  }
  return groups.flat();
}
