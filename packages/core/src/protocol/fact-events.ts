import { type ActivityMessage, type Event, EventType } from "@ag-ui/core";
import { diff, type Json } from "../base/index.js";
import type { Fact, StreamedPart } from "../run/index.js";
import { noticeEvent } from "./notice.js";

type SpokenFact = Exclude<Fact, { type: "accepted" | "transition" | "view" | "pauses" | "prediction" }>;

/** Writes the facts of one run that are about messages as AG-UI events. */
export class FactEvents {
  /** Each activity as the clients have it. */
  readonly #activities = new Map<string, ActivityMessage>();

  of(fact: SpokenFact): Event[] {
    switch (fact.type) {
      case "part-text":
        return [owned(textEvent(fact.part, fact.text), fact.part)];
      case "part-start":
        return startEvents(fact.part).map((event) => owned(event, fact.part));
      case "part-end":
        return endEvents(fact).map((event) => owned(event, fact.part));
      case "message": {
        const { message } = fact;
        const events = message.role === "activity" ? this.#activityEvents(message) : messageEvents(message);
        return events.map((event) => owned(event, message));
      }
      case "signature":
        return [owned(signatureEvent(fact.of, fact.id, fact.signature), fact)];
      case "predicting": {
        const value = Object.entries(fact.predictions).map(([field, { tool, argument = "*" }]) => ({
          state_key: field,
          tool,
          tool_argument: argument,
        }));
        return [owned({ type: EventType.CUSTOM, name: "PredictState", value }, fact)];
      }
      case "consent":
        return [{ type: EventType.CUSTOM, name: "oauth_consent_request", value: { consent_link: fact.url } }];
      case "custom":
        return [owned({ type: EventType.CUSTOM, name: fact.name, value: fact.value }, fact)];
      case "notice":
        return [noticeEvent(fact.code, fact.message)];
    }
  }

  #activityEvents(message: ActivityMessage): Event[] {
    const { id: messageId, activityType, content, subagentRunId } = message;
    const shown = this.#activities.get(messageId);
    this.#activities.set(messageId, message);
    if (shown?.activityType !== activityType || shown.subagentRunId !== subagentRunId)
      return [{ type: EventType.ACTIVITY_SNAPSHOT, messageId, activityType, content }];
    const patch = diff(shown.content as Json, content as Json);
    return patch.length > 0 ? [{ type: EventType.ACTIVITY_DELTA, messageId, activityType, patch }] : [];
  }
}

function owned(event: Event, { subagentRunId }: { subagentRunId?: string }): Event {
  return subagentRunId === undefined ? event : Object.assign(event, { subagentRunId });
}

function startEvents(part: StreamedPart): Event[] {
  const { id } = part;
  if (part.kind === "text")
    return [
      {
        type: EventType.TEXT_MESSAGE_START,
        messageId: id,
        role: "assistant",
        ...(part.agent && { name: part.agent }),
      },
    ];
  if (part.kind === "call")
    return [
      {
        type: EventType.TOOL_CALL_START,
        toolCallId: id,
        toolCallName: part.tool,
        parentMessageId: part.messageId,
      },
    ];
  return [
    { type: EventType.REASONING_START, messageId: id },
    { type: EventType.REASONING_MESSAGE_START, messageId: id, role: "reasoning" },
  ];
}

function textEvent({ kind, id }: StreamedPart, delta: string): Event {
  if (kind === "call") return { type: EventType.TOOL_CALL_ARGS, toolCallId: id, delta };
  return kind === "text"
    ? { type: EventType.TEXT_MESSAGE_CONTENT, messageId: id, delta }
    : { type: EventType.REASONING_MESSAGE_CONTENT, messageId: id, delta };
}

function endEvents({
  part: { kind, id },
  metadata,
  signature,
}: Omit<Extract<Fact, { type: "part-end" }>, "type">): Event[] {
  if (kind === "call") return [{ type: EventType.TOOL_CALL_END, toolCallId: id }];
  if (kind === "reasoning") {
    return [
      { type: EventType.REASONING_MESSAGE_END, messageId: id },
      ...(signature === undefined ? [] : [signatureEvent("message", id, signature)]),
      { type: EventType.REASONING_END, messageId: id },
    ];
  }
  const end: Event = { type: EventType.TEXT_MESSAGE_END, messageId: id, ...(metadata && { metadata }) };
  const annotations: unknown = metadata?.annotations;
  return annotations
    ? [end, { type: EventType.CUSTOM, name: "annotations", value: { messageId: id, annotations } }]
    : [end];
}

function signatureEvent(subtype: "message" | "tool-call", entityId: string, encryptedValue: string): Event {
  return { type: EventType.REASONING_ENCRYPTED_VALUE, subtype, entityId, encryptedValue };
}

function messageEvents(
  message: Exclude<Extract<Fact, { type: "message" }>["message"], ActivityMessage>,
): Event[] {
  const { id } = message;
  if (message.role === "tool") {
    const { toolCallId, content } = message;
    return [{ type: EventType.TOOL_CALL_RESULT, messageId: id, toolCallId, content, role: "tool" }];
  }
  const whole = (part: StreamedPart, text: string): Event[] => [
    ...startEvents(part),
    textEvent(part, text),
    ...endEvents({ part }),
  ];
  return [
    ...(message.content ? whole({ kind: "text", id }, message.content) : []),
    ...(message.toolCalls ?? []).flatMap(({ id: callId, function: call }) =>
      whole({ kind: "call", id: callId, tool: call.name, messageId: id }, call.arguments),
    ),
  ];
}
