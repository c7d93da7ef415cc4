import { type Event, EventType, type Message, type ToolCall } from "@ag-ui/core";
import { applyPatch, cloneJson, type Json, jsonSize, type PatchOperation } from "../base/index.js";
import { ownedBy } from "../thread/index.js";

interface OpenStream {
  subagentRunId: string | undefined;
  close: Event;
}

type Delta = Extract<Event, { delta: string }>;
type Activity = Extract<Event, { type: EventType.ACTIVITY_SNAPSHOT }>;

/** Nothing stores custom events, so a client that joins late gets only the latest, up to this size. */
const MAX_CUSTOM_BYTES = 1024 * 1024;

/**
 * The messages of one run, as far as they have been sent. It knows which are still open, and can
 * replay them, one delta each, for a client that joins late.
 */
export class MessageLog {
  readonly #events = new Set<Event>();
  readonly #open = new Map<string, OpenStream>();
  readonly #deltas = new Map<string, Delta>();
  /** The latest snapshot of each activity, as the deltas since have left it. */
  readonly #activities = new Map<string, Activity>();
  readonly #customs = new Map<Event, number>();
  #customBytes = 0;

  /** Returns false for an event of a stream that is not open, which must not be sent. */
  add(event: Event): boolean {
    const stream = streamOf(event);
    if (stream?.close)
      this.#open.set(stream.key, { subagentRunId: stream.subagentRunId, close: stream.close });
    else if (stream) {
      if (!this.#open.has(stream.key)) return false;
      if ("delta" in event) return this.#append(stream.key, event as Delta);
      this.#open.delete(stream.key);
    }
    if (event.type === EventType.ACTIVITY_SNAPSHOT) this.#addActivity(event);
    else if (event.type === EventType.ACTIVITY_DELTA) this.#patchActivity(event);
    else if (event.type === EventType.CUSTOM) this.#addCustom(event);
    else this.#events.add(event);
    return true;
  }

  /** The events that would close the open streams of one subagent, or of all, innermost first. */
  closers(subagentRunId?: string): Event[] {
    return [...this.#open.values()]
      .filter((stream) => subagentRunId === undefined || stream.subagentRunId === subagentRunId)
      .map((stream) => stream.close)
      .reverse();
  }

  replay(): Event[] {
    return Array.from(this.#events, (event) => ({ ...event }));
  }

  /** The run's messages, empty. A snapshot of these resets what a client kept, before the replay. */
  shells(): Message[] {
    const shells = new Map<string, Message>();
    for (const event of this.#events) {
      const shell = shellOf(event);
      if (shell && (shell.role === "activity" || !shells.has(shell.id))) shells.set(shell.id, shell);
    }
    return [...shells.values()];
  }

  /** The ids, texts, calls and results of the run's messages, in the order in which they began. */
  built(): Message[] {
    const messages = new Map<string, Message>();
    const calls = new Map<string, ToolCall>();
    for (const event of this.#events) {
      const shell = shellOf(event);
      if (shell && !messages.has(shell.id)) messages.set(shell.id, shell);
      if (
        event.type === EventType.TEXT_MESSAGE_CONTENT ||
        event.type === EventType.REASONING_MESSAGE_CONTENT
      ) {
        Object.assign(messages.get(event.messageId) ?? {}, { content: event.delta });
      } else if (event.type === EventType.TOOL_CALL_START) {
        const { toolCallId: id, toolCallName: name, parentMessageId = "" } = event;
        const call: ToolCall = { id, type: "function", function: { name, arguments: "" } };
        const parent = messages.get(parentMessageId);
        calls.set(id, call);
        if (parent?.role === "assistant") (parent.toolCalls ??= []).push(call);
      } else if (event.type === EventType.TOOL_CALL_ARGS) {
        Object.assign(calls.get(event.toolCallId)?.function ?? {}, { arguments: event.delta });
      } else if (event.type === EventType.TOOL_CALL_RESULT) {
        const { messageId: id, toolCallId, content } = event;
        messages.set(id, { id, role: "tool", toolCallId, content });
      }
    }
    return [...messages.values()];
  }

  #addActivity(event: Activity): void {
    const copy = cloneJson(event);
    this.#activities.set(event.messageId, copy);
    this.#events.add(copy);
  }

  #patchActivity({ messageId, patch }: Extract<Event, { type: EventType.ACTIVITY_DELTA }>): void {
    const logged = this.#activities.get(messageId);
    // What has been replayed may still wait for its reader, so the old content is left as it is.
    if (logged)
      logged.content = applyPatch(
        cloneJson(logged.content as Json),
        cloneJson(patch) as PatchOperation[],
      ) as Activity["content"];
  }

  #addCustom(event: Event): void {
    const bytes = jsonSize(event as Json);
    this.#events.add(event);
    this.#customs.set(event, bytes);
    this.#customBytes += bytes;
    for (const [oldest, size] of this.#customs) {
      if (this.#customBytes <= MAX_CUSTOM_BYTES) return;
      this.#events.delete(oldest);
      this.#customs.delete(oldest);
      this.#customBytes -= size;
    }
  }

  #append(key: string, event: Delta): true {
    const logged = this.#deltas.get(key);
    if (logged) logged.delta += event.delta;
    else {
      const copy = { ...event };
      this.#deltas.set(key, copy);
      this.#events.add(copy);
    }
    return true;
  }
}

/** The message that `event` begins, still empty. */
function shellOf(event: Event): Message | undefined {
  if (event.type === EventType.TEXT_MESSAGE_START) {
    const { messageId: id, name, subagentRunId } = event;
    return { id, role: "assistant", content: "", ...(name && { name }), ...ownedBy(subagentRunId) };
  }
  if (event.type === EventType.ACTIVITY_SNAPSHOT) {
    const { messageId: id, activityType, content, subagentRunId } = event;
    return { id, role: "activity", activityType, content, ...ownedBy(subagentRunId) };
  }
  if (event.type === EventType.REASONING_MESSAGE_START)
    return { id: event.messageId, role: "reasoning", content: "", ...ownedBy(event.subagentRunId) };
  if (event.type === EventType.TOOL_CALL_START && event.parentMessageId)
    return { id: event.parentMessageId, role: "assistant", toolCalls: [], ...ownedBy(event.subagentRunId) };
  return undefined;
}

/** The stream that `event` belongs to. An event that opens one also gives the event that closes it. */
function streamOf(event: Event): ({ key: string } & Partial<OpenStream>) | undefined {
  const opens = (
    key: string,
    subagentRunId: string | undefined,
    close: Event,
  ): { key: string } & OpenStream => ({
    key,
    subagentRunId,
    close: { ...close, ...ownedBy(subagentRunId) },
  });
  switch (event.type) {
    case EventType.TEXT_MESSAGE_START:
      return opens(event.messageId, event.subagentRunId, {
        type: EventType.TEXT_MESSAGE_END,
        messageId: event.messageId,
      });
    case EventType.REASONING_MESSAGE_START:
      return opens(event.messageId, event.subagentRunId, {
        type: EventType.REASONING_MESSAGE_END,
        messageId: event.messageId,
      });
    case EventType.REASONING_START:
      return opens(`span ${event.messageId}`, event.subagentRunId, {
        type: EventType.REASONING_END,
        messageId: event.messageId,
      });
    case EventType.TOOL_CALL_START:
      return opens(event.toolCallId, event.subagentRunId, {
        type: EventType.TOOL_CALL_END,
        toolCallId: event.toolCallId,
      });
    case EventType.TEXT_MESSAGE_CONTENT:
    case EventType.TEXT_MESSAGE_END:
    case EventType.REASONING_MESSAGE_CONTENT:
    case EventType.REASONING_MESSAGE_END:
      return { key: event.messageId };
    case EventType.REASONING_END:
      return { key: `span ${event.messageId}` };
    case EventType.TOOL_CALL_ARGS:
    case EventType.TOOL_CALL_END:
      return { key: event.toolCallId };
    default:
      return undefined;
  }
}
