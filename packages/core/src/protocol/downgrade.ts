import { type ContentPart, type Event, EventType, type Message } from "@ag-ui/core";
import { isRecord } from "../base/index.js";

/**
 * Rewrites one stream for a client from before AG-UI 1.0, to which subagents, pending tool calls, the
 * cancelled outcome and results made of parts are fatal.
 */
export class Downgrade {
  /** The prefix of each running subagent's steps. Such a client keeps one set of step names. */
  readonly #prefixes = new Map<string, string>();

  /** Returns nothing for an event that has no older form. */
  apply(event: Event): Event | undefined {
    switch (event.type) {
      case EventType.SUBAGENT_STARTED:
        return this.#name(event.subagentRunId, event.name);
      case EventType.SUBAGENT_FINISHED:
      case EventType.SUBAGENT_ERROR:
        return void this.#prefixes.delete(event.subagentRunId);
      case EventType.STEP_STARTED:
      case EventType.STEP_FINISHED:
        return {
          type: event.type,
          stepName: `${this.#prefixes.get(event.subagentRunId ?? "") ?? ""}${event.stepName}`,
        };
      case EventType.TOOL_CALL_RESULT:
        return { ...unowned(event), content: asText(event.content) };
      case EventType.MESSAGES_SNAPSHOT:
        return { type: event.type, messages: event.messages.map(olderMessage) };
      case EventType.RUN_FINISHED: {
        const { outcome } = event;
        const interrupts = outcome?.type === "interrupt" && outcome.interrupts.map(unowned);
        return { ...event, outcome: interrupts ? { type: "interrupt", interrupts } : { type: "success" } };
      }
      default:
        return unowned(event);
    }
  }

  #name(id: string, name: string): undefined {
    const taken = new Set(this.#prefixes.values());
    let prefix = `${name}/`;
    for (let n = 2; taken.has(prefix); n++) prefix = `${name}#${n}/`;
    this.#prefixes.set(id, prefix);
    return undefined;
  }
}

function unowned<T extends object>(value: T): T {
  if (!("subagentRunId" in value)) return value;
  const { subagentRunId: _, ...rest } = value;
  return rest as T;
}

function asText(content: string | ContentPart[]): string {
  return typeof content === "string"
    ? content
    : content.map((part) => (part.type === "text" ? part.text : `[${part.type}]`)).join("\n");
}

function olderMessage(message: Message): Message {
  if (message.role === "tool") return { ...unowned(message), content: asText(message.content) };
  if (message.role !== "user" || typeof message.content === "string") return unowned(message);
  const content = message.content.map((part) => {
    if (part.type === "text" || part.source.type !== "file") return part;
    return {
      type: "binary",
      id: part.source.value,
      mimeType: part.source.mimeType ?? "application/octet-stream",
      ...(isRecord(part.metadata) &&
        typeof part.metadata.filename === "string" && { filename: part.metadata.filename }),
    };
  });
  return { ...unowned(message), content: content as ContentPart[] };
}
