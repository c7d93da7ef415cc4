import type { CustomEvent, Message } from "@ag-ui/core";
import { canonicalJson, isRecord } from "./json.js";

/** A source for part of a message. Servers may add properties. */
export interface Annotation {
  /** `"citation"` for a source. */
  type: string;
  title?: string;
  url?: string;
  file_id?: string;
  annotated_regions?: { type: "text_span"; start_index: number; end_index: number }[];
  [property: string]: unknown;
}

/** The annotations of a message, which are kept in its `metadata`. */
export function annotationsOf(message: Message): Annotation[] {
  return listIn(message.metadata);
}

function listIn(holder: unknown): Annotation[] {
  const list: unknown = isRecord(holder) && holder.annotations;
  return Array.isArray(list) ? (list.filter(isRecord) as Annotation[]) : [];
}

/**
 * What `annotations` events have said. They are kept apart from the messages because one may come before
 * its message, and because another server's `MESSAGES_SNAPSHOT` replaces a message with a bare copy.
 */
export class Annotations {
  readonly #byMessage = new Map<string, Annotation[]>();
  /** Keeps an unchanged message the same object, so that a UI can skip it. */
  #attached = new WeakMap<Message, Message>();

  record({ name, value }: CustomEvent): void {
    if (name !== "annotations" || !isRecord(value) || typeof value.messageId !== "string") return;
    this.#byMessage.set(value.messageId, union(this.#byMessage.get(value.messageId) ?? [], listIn(value)));
    this.#attached = new WeakMap();
  }

  attach(message: Message): Message {
    const recorded = this.#byMessage.get(message.id);
    if (!recorded) return message;
    const attached = this.#attached.get(message) ?? {
      ...message,
      metadata: { ...message.metadata, annotations: union(annotationsOf(message), recorded) },
    };
    this.#attached.set(message, attached);
    return attached;
  }
}

function union(first: Annotation[], second: Annotation[]): Annotation[] {
  return [...new Map([...first, ...second].map((each) => [canonicalJson(each), each])).values()];
}
