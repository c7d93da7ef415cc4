import type { Message, UserMessage } from "@ag-ui/core";
import type { Identity, JsonObject } from "../base/index.js";
import type { CheckedAnswer } from "../run/index.js";
import type { OutsideEvent } from "../thread/index.js";
import type { ClientStream } from "./client-stream.js";
import type { RunRequest } from "./parse-request.js";

/** A request, who sent it, and the stream that answers it. */
export interface Caller {
  request: RunRequest;
  identity: Identity;
  stream: ClientStream;
  cancelOnDisconnect?: boolean;
}

/** What a request brings that its thread has not seen. Reading it changes nothing. */
export interface RequestReading {
  edit?: JsonObject;
  /** Valid `resume` entries, and then tool results. */
  replies: CheckedAnswer[];
  /** Whether it repeats an answer that was taken before. */
  resent: boolean;
  event?: OutsideEvent;
  messages: UserMessage[];
  rewindTo?: Rewind;
  /** All of the request's messages, each with an id, if the thread is new or its client keeps the history. */
  history: Message[];
  receipts: string[];
  /** What to tell the client about the parts that were not taken. */
  notices: ((stream: ClientStream) => void)[];
}

export function bringsInput({ edit, replies, event, messages }: RequestReading): boolean {
  return edit !== undefined || event !== undefined || replies.length > 0 || messages.length > 0;
}

/** A wish to have a user message answered again. */
export interface Rewind {
  messageId: string;
  /**
   * The client asks outright with `rewindTo` or an `edit`. History that ends at the message only suggests it,
   * and a `repeat` of a message with no id is more likely a retry.
   */
  by: "rewindTo" | "edit" | "history" | "repeat";
  /** What the message is to say now. */
  edited?: UserMessage;
}

export function isOutright(rewind: Rewind | undefined): boolean {
  return rewind?.by === "rewindTo" || rewind?.by === "edit";
}
