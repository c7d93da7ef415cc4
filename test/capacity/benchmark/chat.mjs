import { randomUUID } from "node:crypto";
import jsonPatch from "fast-json-patch";

/** Sends what the official client does, and keeps what it keeps, without its copy of all that for each event. */
export class Chat {
  messages = [];
  state = {};

  constructor(url, threadId = randomUUID()) {
    Object.assign(this, { url, threadId });
  }

  /** With `all`, the request has every message, and otherwise only the new one. */
  body({ all }) {
    const { threadId, state } = this;
    const messages = all ? this.messages : this.messages.slice(-1);
    const fixed = { protocolVersion: "1.0", tools: [], context: [], forwardedProps: {} };
    return JSON.stringify({ threadId, runId: randomUUID(), state, messages, ...fixed });
  }

  /** Resolves with the size of the response. */
  async turn({ all }) {
    this.messages.push({ id: randomUUID(), role: "user", content: "What do you make of this one, then?" });
    const headers = { "content-type": "application/json" };
    const text = await (await fetch(this.url, { method: "POST", headers, body: this.body({ all }) })).text();
    const events = text.match(/(?<=^data: ).*/gm)?.map((json) => JSON.parse(json)) ?? [];
    if (events.at(-1)?.type !== "RUN_FINISHED") throw new Error(`A turn failed: ${text.slice(-300)}`);
    for (const { type, snapshot, delta, messages, messageId: id, name } of events) {
      if (type === "STATE_SNAPSHOT") this.state = snapshot;
      else if (type === "STATE_DELTA") jsonPatch.applyPatch(this.state, delta);
      else if (type === "MESSAGES_SNAPSHOT") this.messages = messages;
      else if (type === "TEXT_MESSAGE_START")
        this.messages.push({ id, role: "assistant", content: "", name });
      else if (type === "TEXT_MESSAGE_CONTENT") this.messages.at(-1).content += delta;
    }
    return Buffer.byteLength(text);
  }
}
