import type { UserMessage } from "@ag-ui/core";
import type { Outcome } from "../actors/leaf.js";

/** The user has sent a message to a machine that is already running. */
export interface UserMessageEvent {
  type: "user.message";
  /** The message's text parts, joined by line breaks. */
  text: string;
  message: UserMessage;
}

/** An effect that is not idempotent has ended after its state was left. Unhandled, it holds the thread. */
export interface EffectOrphanedEvent {
  type: "effect.orphaned";
  /** The name of the task or tool. */
  effect: string;
  idempotencyKey: string;
  outcome: Outcome;
}

/** The events that Waystate sends to the root machine. Add it to `types.events`. */
export type WaystateEvent = UserMessageEvent | EffectOrphanedEvent;

export function userMessageEvent(message: UserMessage): UserMessageEvent {
  const { content } = message;
  const parts =
    typeof content === "string"
      ? [content]
      : content.flatMap((part) => (part.type === "text" ? part.text : []));
  return { type: "user.message", text: parts.join("\n"), message };
}
