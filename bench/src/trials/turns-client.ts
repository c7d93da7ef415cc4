import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { EventType, type Message } from "@ag-ui/core";
import { postRun } from "../http/post-run.js";

export interface ChatClient {
  /** Starts a new thread. */
  begin(): void;
  /** Goes on until the chat has had that many turns. Returns the bytes of the events that it was sent. */
  talkTo(turns: number, sendsAll: boolean): Promise<number>;
  close(): void;
}

/** Sends `$machine` back, as the official client does. That one also `sendsAll` of its messages. */
export function open({ url }: { url: string }): ChatClient {
  let threadId = "";
  let messages: Message[] = [];
  let $machine: Record<string, unknown> = {};

  async function turn(sendsAll: boolean): Promise<number> {
    const content = `Message ${messages.length}`.padEnd(200, ".");
    messages.push({ id: randomUUID(), role: "user", content });
    const input = { threadId, state: { $machine }, messages: sendsAll ? messages : messages.slice(-1) };
    const reply = { id: "", role: "assistant" as const, content: "" };
    let bytes = 0;
    await postRun(url, input, (event) => {
      bytes += JSON.stringify(event).length;
      if (event.type === EventType.STATE_SNAPSHOT) ({ $machine } = event.snapshot);
      else if (event.type === EventType.TEXT_MESSAGE_CONTENT)
        Object.assign(reply, { id: event.messageId, content: reply.content + event.delta });
      else if (
        event.type === EventType.STATE_DELTA &&
        event.delta.some(({ path }) => path === "/$machine/synced")
      )
        $machine.synced = true;
    });
    assert.equal(reply.content, content);
    messages.push(reply);
    return bytes;
  }

  return {
    begin() {
      [threadId, messages, $machine] = [randomUUID(), [], {}];
    },
    async talkTo(turns, sendsAll) {
      let bytes = 0;
      while (messages.length < 2 * turns) bytes += await turn(sendsAll);
      return bytes;
    },
    close() {},
  };
}
