import {
  type AssistantMessage,
  type Event,
  EventType,
  type ReasoningMessage,
  type ToolCall,
} from "@ag-ui/core";
import type { Reply, ReplyOptions } from "../actors/agent/conversation.js";
import type { Byline, Entry } from "../engine/transcript.js";
import type { JsonObject } from "../json/json.js";
import { type Annotation, type ModelChunk, modelLabel } from "../model/model.js";
import { ArgumentPredictor } from "./argument-predictor.js";
import { noticeEvent } from "./notice.js";
import { ownedBy } from "./span-events.js";

export interface ReplyHost extends ReplyOptions {
  /** Who speaks, and who may see it. */
  byline: Byline;
  subagentRunId: string | undefined;
  onPrediction(fields: JsonObject): void;
  newId: () => string;
  /** Takes the next position in the transcript. */
  reserve(): number;
  write(event: Event): void;
  onUsage(chunk: Extract<ModelChunk, { type: "usage" }>): void;
}

/** Providers repeat their own call ids, and refuse ids of over 40 characters. */
export function mintCallId(newId: () => string): string {
  return `call_${newId().replaceAll("-", "")}`;
}

/**
 * Turns one model reply into events and into transcript entries. The entries have exactly the shape
 * and order that a client builds from the events.
 */
export class ReplyStream implements Reply {
  text = "";
  readonly #options: ReplyHost;
  readonly #predictor: ArgumentPredictor | undefined;
  readonly #tag: { subagentRunId?: string };
  readonly #id: string;
  readonly #calls = new Map<number, ToolCall>();
  readonly #thoughts: { position: number; message: ReasoningMessage }[] = [];
  readonly #annotations: Annotation[] = [];
  #thinking?: ReasoningMessage;
  #position?: number;
  #textOpen = false;
  #named = false;

  constructor(options: ReplyHost) {
    this.#options = options;
    this.#tag = ownedBy(options.subagentRunId);
    this.#id = options.newId();
    const predictions = Object.entries(options.predict ?? {}).filter(
      ([, { tool }]) => !options.isPrivate?.(tool),
    );
    this.#predictor =
      predictions.length > 0 && !options.byline.hidden
        ? new ArgumentPredictor(Object.fromEntries(predictions))
        : undefined;
    if (this.#predictor)
      this.#write({ type: EventType.CUSTOM, name: "PredictState", value: this.#predictor.announcement });
  }

  get toolCalls(): ToolCall[] {
    return [...this.#calls.values()];
  }

  add(chunk: ModelChunk): void {
    switch (chunk.type) {
      case "text":
        return this.#addText(chunk.text);
      case "reasoning":
        return this.#addReasoning(chunk.text);
      case "reasoning-end":
        return this.#endReasoning(chunk.encryptedValue);
      case "tool-call":
        return this.#addCall(chunk.call, chunk.name);
      case "tool-arguments":
        return this.#addArguments(this.#calls.get(chunk.call), chunk.text);
      case "tool-signature":
        return this.#sign("tool-call", this.#calls.get(chunk.call), chunk.encryptedValue);
      case "annotation":
        return void this.#annotations.push(chunk.annotation);
      case "usage":
        return this.#options.onUsage(chunk);
      case "notice":
        return this.#options.write(noticeEvent(chunk.code, chunk.message));
    }
  }

  end(): void {
    for (const call of this.#calls.values())
      if (call.function.arguments === "") this.#addArguments(call, "{}");
    this.close();
  }

  /** Closes whatever is open, whether or not the reply is whole. Closing twice is harmless. */
  close(): void {
    this.#endReasoning();
    if (this.#textOpen) {
      const metadata = this.#metadata();
      this.#write({ type: EventType.TEXT_MESSAGE_END, messageId: this.#id, ...metadata });
      if (metadata)
        this.#write({
          type: EventType.CUSTOM,
          name: "annotations",
          value: { messageId: this.#id, ...metadata.metadata },
        });
      this.#textOpen = false;
    }
    for (const call of this.#calls.values())
      this.#writeCall(call, { type: EventType.TOOL_CALL_END, toolCallId: call.id });
  }

  /** What joins the transcript. A reply that was cut short keeps its text, and none of its calls. */
  entries({ whole }: { whole: boolean }): Entry[] {
    const { byline, keep } = this.#options;
    if (keep === "nothing") return [];
    const base = { ...byline, model: modelLabel(this.#options.model) };
    const entries: Entry[] = this.#thoughts.map((thought) => ({
      ...thought,
      ...base,
      ...(whole && { leadsTo: this.#id }),
    }));
    const content = keep === "all" ? this.text : "";
    const calls = whole ? this.toolCalls : [];
    const toolCalls = calls.filter((call) => !this.#isPrivate(call));
    const silent = content === "" && toolCalls.length === 0;
    if (silent && calls.length === 0) return entries;
    const message: AssistantMessage = {
      id: this.#id,
      role: "assistant",
      ...(content !== "" && { content, ...this.#metadata() }),
      ...(this.#named && { name: byline.agent.name }),
      ...(toolCalls.length > 0 && { toolCalls }),
      ...this.#tag,
    };
    const secrets = toolCalls.length < calls.length && {
      allCalls: calls,
      ...(silent && { hidden: true as const }),
    };
    return [
      ...entries,
      { position: this.#position ?? this.#options.reserve(), message, ...base, ...secrets },
    ];
  }

  #isPrivate(call: ToolCall): boolean {
    return this.#options.isPrivate?.(call.function.name) === true;
  }

  #metadata(): { metadata: { annotations: Annotation[] } } | undefined {
    return this.#annotations.length > 0 ? { metadata: { annotations: this.#annotations } } : undefined;
  }

  #addText(delta: string): void {
    if (delta === "") return;
    this.text += delta;
    if (this.#options.keep !== "all") return;
    this.#endReasoning();
    if (!this.#textOpen) {
      this.#textOpen = true;
      // A client takes the name only from the event that creates the message.
      this.#named = this.#position === undefined;
      this.#position ??= this.#options.reserve();
      this.#write({
        type: EventType.TEXT_MESSAGE_START,
        messageId: this.#id,
        role: "assistant",
        name: this.#options.byline.agent.name,
      });
    }
    this.#write({ type: EventType.TEXT_MESSAGE_CONTENT, messageId: this.#id, delta });
  }

  #addCall(key: number, name: string): void {
    this.#endReasoning();
    const id = mintCallId(this.#options.newId);
    const call: ToolCall = { id, type: "function", function: { name, arguments: "" } };
    this.#calls.set(key, call);
    if (!this.#isPrivate(call) && this.#options.keep !== "nothing")
      this.#position ??= this.#options.reserve();
    this.#writeCall(call, {
      type: EventType.TOOL_CALL_START,
      toolCallId: id,
      toolCallName: name,
      parentMessageId: this.#id,
    });
  }

  #addArguments(call: ToolCall | undefined, delta: string): void {
    if (!call || delta === "") return;
    call.function.arguments += delta;
    this.#writeCall(call, { type: EventType.TOOL_CALL_ARGS, toolCallId: call.id, delta });
    const fields = this.#predictor?.read(call);
    if (fields) this.#options.onPrediction(fields);
  }

  #addReasoning(delta: string): void {
    if (delta === "") return;
    const message = this.#openReasoning();
    message.content += delta;
    this.#write({ type: EventType.REASONING_MESSAGE_CONTENT, messageId: message.id, delta });
  }

  #openReasoning(): ReasoningMessage {
    if (this.#thinking) return this.#thinking;
    const message: ReasoningMessage = {
      id: this.#options.newId(),
      role: "reasoning",
      content: "",
      ...this.#tag,
    };
    this.#thoughts.push({ position: this.#options.reserve(), message });
    this.#write({ type: EventType.REASONING_START, messageId: message.id });
    this.#write({ type: EventType.REASONING_MESSAGE_START, messageId: message.id, role: "reasoning" });
    return (this.#thinking = message);
  }

  #endReasoning(encryptedValue?: string): void {
    const message = encryptedValue === undefined ? this.#thinking : this.#openReasoning();
    if (!message) return;
    this.#thinking = undefined;
    this.#write({ type: EventType.REASONING_MESSAGE_END, messageId: message.id });
    if (encryptedValue !== undefined) this.#sign("message", message, encryptedValue);
    this.#write({ type: EventType.REASONING_END, messageId: message.id });
  }

  #sign(
    subtype: "message" | "tool-call",
    entity: ToolCall | ReasoningMessage | undefined,
    encryptedValue: string,
  ): void {
    if (!entity) return;
    entity.encryptedValue = encryptedValue;
    if ("function" in entity && this.#isPrivate(entity)) return;
    this.#write({ type: EventType.REASONING_ENCRYPTED_VALUE, subtype, entityId: entity.id, encryptedValue });
  }

  #writeCall(call: ToolCall, event: Event): void {
    if (!this.#isPrivate(call)) this.#write(event);
  }

  #write(event: Event): void {
    const { byline, keep } = this.#options;
    if (!byline.hidden && keep !== "nothing") this.#options.write(Object.assign(event, this.#tag));
  }
}
