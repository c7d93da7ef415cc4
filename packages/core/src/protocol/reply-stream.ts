import {
  type AssistantMessage,
  type Event,
  EventType,
  type Message,
  type ReasoningMessage,
} from "@ag-ui/core";
import type { OpenCall, Reply, ReplyOptions } from "../actors/agent/conversation.js";
import type { Byline, Entry } from "../engine/transcript.js";
import type { JsonObject } from "../json/json.js";
import { type Annotation, type ModelChunk, modelLabel } from "../model/model.js";
import { ArgumentPredictor } from "./argument-predictor.js";
import { noticeEvent } from "./notice.js";
import { ReplyCalls } from "./reply-calls.js";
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

/**
 * Turns one model reply into events and into transcript entries. The entries have exactly the shape
 * and order that a client builds from the events.
 */
export class ReplyStream implements Reply {
  text = "";
  shown: Reply["shown"];
  readonly model: string;
  readonly #options: ReplyHost;
  readonly #predictor: ArgumentPredictor | undefined;
  readonly #tag: { subagentRunId?: string };
  readonly #id: string;
  readonly #calls: ReplyCalls;
  /** Reasoning, files, and the results of the calls that the provider ran. */
  readonly #others: { position: number; message: Message }[] = [];
  readonly #annotations: Annotation[] = [];
  #thinking?: ReasoningMessage;
  #signature?: string;
  #position?: number;
  #textOpen = false;
  #named = false;
  #state: "open" | "closed" | "stopped" | "discarded" = "open";

  constructor(options: ReplyHost) {
    this.#options = options;
    this.model = modelLabel(options.model);
    this.#tag = ownedBy(options.subagentRunId);
    this.#id = options.newId();
    this.#calls = new ReplyCalls({
      messageId: this.#id,
      newId: options.newId,
      isPrivate: (tool) => options.isPrivate?.(tool) === true,
      write: (event) => this.#write(event),
      onResult: (message) => this.#addOther(message),
    });
    const predictions = Object.entries(options.predict ?? {}).filter(
      ([, { tool }]) => !options.isPrivate?.(tool),
    );
    this.#predictor =
      predictions.length > 0 && !options.byline.hidden
        ? new ArgumentPredictor(Object.fromEntries(predictions))
        : undefined;
    if (this.#predictor)
      options.write({
        type: EventType.CUSTOM,
        name: "PredictState",
        value: this.#predictor.announcement,
        ...this.#tag,
      });
  }

  get toolCalls(): OpenCall[] {
    return this.#calls.open;
  }

  add(chunk: ModelChunk): void {
    switch (chunk.type) {
      case "text":
        return this.#addText(chunk.text);
      case "text-signature":
        return void (this.#signature = chunk.encryptedValue);
      case "reasoning":
        return this.#addReasoning(chunk.text);
      case "reasoning-end":
        return this.#endReasoning(chunk.encryptedValue);
      case "tool-call":
        this.#endReasoning();
        return this.#calls.start(chunk, () => (this.#position ??= this.#reserve()));
      case "tool-arguments":
        return this.#addArguments(chunk.call, chunk.text);
      case "tool-signature":
        return this.#calls.sign(chunk.call, chunk.encryptedValue);
      case "tool-result":
        return this.#calls.answer(chunk.call, chunk);
      case "annotation":
        return void this.#annotations.push(chunk.annotation);
      case "file":
        return this.#addFile({ mimeType: chunk.mimeType, data: chunk.data });
      case "consent":
        return this.#options.write(consentEvent(chunk.url));
      case "usage":
        return this.#options.onUsage(chunk);
      case "notice":
        return this.#options.write(noticeEvent(chunk.code, chunk.message));
      default:
        return this.#options.write(unknownChunk(chunk));
    }
  }

  end(): void {
    this.#calls.complete();
    this.close();
  }

  discard(): void {
    this.#endReasoning();
    this.#state = "discarded";
    this.text = "";
  }

  /** Closes whatever is open. With `stopped`, a reply that had not ended is marked as cut short. */
  close({ stopped = false } = {}): void {
    if (this.#state !== "open") return;
    this.#state = stopped ? "stopped" : "closed";
    this.#endReasoning();
    if (this.#textOpen) {
      const [messageId, annotations] = [this.#id, this.#annotations];
      this.#write({ type: EventType.TEXT_MESSAGE_END, messageId, ...this.#metadata() });
      if (annotations.length > 0)
        this.#write({ type: EventType.CUSTOM, name: "annotations", value: { messageId, annotations } });
    }
    this.#calls.close();
    if (this.#signature !== undefined && this.#position !== undefined) this.#sign(this.#id, this.#signature);
  }

  /** What joins the transcript. A reply that was cut short keeps its text, and none of its calls. */
  entries({ whole }: { whole: boolean }): Entry[] {
    const { byline, keep } = this.#options;
    if (keep === "nothing" || this.#state === "discarded") return [];
    const base = {
      ...byline,
      model: this.model,
      ...(this.#state === "stopped" && { stopped: true as const }),
    };
    const entries = this.#others.flatMap((other): Entry[] => {
      const { role } = other.message;
      if (role === "tool" && !whole) return [];
      return [{ ...other, ...base, ...(role === "reasoning" && whole && { leadsTo: this.#id }) }];
    });
    const content = keep === "all" ? this.text : "";
    const [calls, toolCalls] = whole ? [this.#calls.all, this.#calls.visible] : [[], []];
    const silent = content === "" && toolCalls.length === 0;
    if (silent && calls.length === 0) return entries;
    const message: AssistantMessage = {
      id: this.#id,
      role: "assistant",
      ...(content !== "" && { content, ...this.#metadata() }),
      ...(this.#named && { name: byline.agent.name }),
      ...(toolCalls.length > 0 && { toolCalls }),
      ...(this.#signature !== undefined && { encryptedValue: this.#signature }),
      ...this.#tag,
    };
    const secrets = toolCalls.length < calls.length && {
      allCalls: calls,
      ...(silent && { hidden: true as const }),
    };
    const order = calls.length > 0 && this.#calls.open.length === 0 && { textLast: true as const };
    const position = this.#position ?? this.#options.reserve();
    return [...entries, { position, message, ...base, ...secrets, ...order }];
  }

  #metadata(): Pick<AssistantMessage, "metadata"> {
    const metadata = {
      ...(this.#annotations.length > 0 && { annotations: this.#annotations }),
      ...(this.#state === "stopped" && { stopped: true }),
    };
    return Object.keys(metadata).length > 0 ? { metadata } : {};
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
      this.#position ??= this.#reserve();
      this.#write({
        type: EventType.TEXT_MESSAGE_START,
        messageId: this.#id,
        role: "assistant",
        name: this.#options.byline.agent.name,
      });
    }
    this.#write({ type: EventType.TEXT_MESSAGE_CONTENT, messageId: this.#id, delta });
  }

  #addArguments(key: number, delta: string): void {
    const call = this.#calls.addArguments(key, delta);
    const fields = call && this.#predictor?.read(call);
    if (fields) this.#options.onPrediction(fields);
  }

  #addFile(content: JsonObject): void {
    const id = this.#options.newId();
    this.#addOther({ id, role: "activity", activityType: "file", content });
    this.#write({ type: EventType.ACTIVITY_SNAPSHOT, messageId: id, activityType: "file", content });
  }

  #addReasoning(delta: string): void {
    if (delta === "") return;
    const message = this.#openReasoning();
    message.content += delta;
    this.#write({ type: EventType.REASONING_MESSAGE_CONTENT, messageId: message.id, delta });
  }

  #openReasoning(): ReasoningMessage {
    if (this.#thinking) return this.#thinking;
    const message: ReasoningMessage = { id: this.#options.newId(), role: "reasoning", content: "" };
    this.#addOther(message);
    this.#write({ type: EventType.REASONING_START, messageId: message.id });
    this.#write({ type: EventType.REASONING_MESSAGE_START, messageId: message.id, role: "reasoning" });
    return (this.#thinking = message);
  }

  #endReasoning(encryptedValue?: string): void {
    const message = encryptedValue === undefined ? this.#thinking : this.#openReasoning();
    if (!message) return;
    this.#thinking = undefined;
    this.#write({ type: EventType.REASONING_MESSAGE_END, messageId: message.id });
    if (encryptedValue !== undefined) this.#sign(message.id, (message.encryptedValue = encryptedValue));
    this.#write({ type: EventType.REASONING_END, messageId: message.id });
  }

  #addOther(message: Message): void {
    this.#others.push({ position: this.#reserve(), message: Object.assign(message, this.#tag) });
  }

  #reserve(): number {
    return this.#options.keep === "nothing" ? -1 : this.#options.reserve();
  }

  #sign(entityId: string, encryptedValue: string): void {
    this.#write({ type: EventType.REASONING_ENCRYPTED_VALUE, subtype: "message", entityId, encryptedValue });
  }

  #write(event: Event): void {
    const { byline, keep } = this.#options;
    if (byline.hidden || keep === "nothing") return;
    if (this.shown !== "reply") this.shown = event.type.startsWith("REASONING") ? "reasoning" : "reply";
    this.#options.write(Object.assign(event, this.#tag));
  }
}

/** A front end makes a link of the address, so no scheme that could run anything gets through. */
function consentEvent(url: string): Event {
  return /^https:\/\//i.test(url) && URL.canParse(url)
    ? { type: EventType.CUSTOM, name: "oauth_consent_request", value: { consent_link: url } }
    : noticeEvent("OUTPUT_SKIPPED", "The provider asked for consent at an address that is not https.");
}

function unknownChunk({ type }: { type: unknown }): Event {
  return noticeEvent("OUTPUT_SKIPPED", `The model sent a chunk of an unknown type: ${JSON.stringify(type)}.`);
}
