import type { Message } from "@ag-ui/core";
import type { Entry } from "../contracts/index.js";

/**
 * What a client holds of these entries, in its order: by arrival, except that a tool result follows its call and the
 * activities behind that.
 */
export function shownMessages(entries: readonly Entry[]): Message[] {
  const leaders: Message[] = [];
  /** By the index of their leader. Most have none. */
  const followers = new Map<number, Message[]>();
  const leaderOfCall = new Map<string, number>();
  for (const { message, hidden } of entries) {
    if (hidden) continue;
    const last = leaders.length - 1;
    const leader =
      message.role === "tool"
        ? (leaderOfCall.get(message.toolCallId) ?? -1)
        : message.role === "activity"
          ? last
          : -1;
    if (leader >= 0) {
      if (!followers.get(leader)?.push(message)) followers.set(leader, [message]);
      continue;
    }
    leaders.push(message);
    if (message.role === "assistant" && message.toolCalls)
      for (const { id } of message.toolCalls) leaderOfCall.set(id, last + 1);
  }
  if (followers.size === 0) return leaders;
  const messages: Message[] = [];
  for (const [index, leader] of leaders.entries()) {
    messages.push(leader);
    for (const follower of followers.get(index) ?? []) messages.push(follower);
  }
  return messages;
}
