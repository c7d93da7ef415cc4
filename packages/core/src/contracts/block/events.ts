import type { UserMessage } from "@ag-ui/core";
import { WaystateError } from "../../base/index.js";
import type { Outcome } from "./leaf.js";

/** The user has sent a message to a machine that is already running. */
export interface UserMessageEvent {
  type: "user.message";
  /** The message's text parts, joined by line breaks. */
  text: string;
  message: UserMessage;
}

/** The client has changed `editable` fields. They are in context already. */
export interface UserStateEvent {
  type: "user.state";
  /** The fields that changed. */
  state: Record<string, unknown>;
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
export type WaystateEvent = UserMessageEvent | UserStateEvent | EffectOrphanedEvent;

export function textOf({ content }: UserMessage): string {
  return typeof content === "string"
    ? content
    : content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
}

export function userMessageEvent(message: UserMessage): UserMessageEvent {
  return { type: "user.message", text: textOf(message), message };
}

const RESERVED = /^(xstate\.|waystate\.|(user\.message|user\.state|effect\.orphaned|\*|)$)/;

/** An `xstate.done.actor` event from a model or a client would walk straight through an approval. */
export function isReservedEventType(type: string): boolean {
  return RESERVED.test(type);
}

export function assertOwnEventType(type: string, source: string): void {
  if (isReservedEventType(type))
    throw new WaystateError("INVALID_WORKFLOW", `${source} cannot send "${type}", which is reserved.`);
}
