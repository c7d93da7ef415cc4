import { type Event, EventType, type Message } from "@ag-ui/core";
import type { Annotation } from "@waystate/core";
import type { Conversation, Reply } from "@waystate/core/extend";
import { annotationsOf } from "../annotations.js";
import { isRecord } from "../json.js";

/** Repeats a remote agent's text, citations and usage in the local conversation. Its tools and state stay there. */
export class Relay {
  readonly #conversation: Conversation;
  readonly #model: { provider: string; name: string };
  readonly #replies = new Map<string, Reply>();

  constructor(conversation: Conversation, model: { provider: string; name: string }) {
    this.#conversation = conversation;
    this.#model = model;
    // The request is one call, however many messages come back, and past the budget it must not be sent.
    conversation.reply({ model, keep: "nothing" });
  }

  add(event: Event): void {
    if (event.type === EventType.TEXT_MESSAGE_START && (event.role ?? "assistant") === "assistant")
      this.#open(event.messageId);
    else if (event.type === EventType.TEXT_MESSAGE_CONTENT)
      this.#replies.get(event.messageId)?.add({ type: "text", text: event.delta });
    else if (event.type === EventType.CUSTOM && event.name === "annotations" && isRecord(event.value)) {
      const { messageId, annotations } = event.value;
      if (typeof messageId === "string" && Array.isArray(annotations)) this.#annotate(messageId, annotations);
    } else if (event.type === EventType.RUN_FINISHED || event.type === EventType.RUN_ERROR) {
      for (const { provider = this.#model.provider, model = this.#model.name, ...usage } of event.usage ??
        []) {
        this.#conversation
          .reply({ model: { provider, name: model }, keep: "nothing", counts: false })
          .add({ type: "usage", usage });
      }
    }
  }

  /** Adds what came only in a snapshot, as it does for a repeated request. Returns the last message's text. */
  finish(newMessages: Message[]): string {
    for (const message of newMessages) {
      if (message.role !== "assistant" || !message.content || this.#replies.has(message.id)) continue;
      this.#open(message.id).add({ type: "text", text: message.content });
      this.#annotate(message.id, annotationsOf(message));
    }
    return [...this.#replies.values()].findLast((reply) => reply.text !== "")?.text ?? "";
  }

  #open(id: string): Reply {
    const reply =
      this.#replies.get(id) ?? this.#conversation.reply({ model: this.#model, keep: "all", counts: false });
    this.#replies.set(id, reply);
    return reply;
  }

  #annotate(id: string, annotations: unknown[]): void {
    for (const annotation of annotations) {
      if (isRecord(annotation))
        this.#replies.get(id)?.add({ type: "annotation", annotation: annotation as Annotation });
    }
  }
}
