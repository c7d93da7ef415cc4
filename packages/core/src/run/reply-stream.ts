import type { AssistantMessage, Message, ReasoningMessage, TokenUsage } from "@ag-ui/core";
import { type Json, type JsonObject, jsonSize, VALUE_BYTES } from "../base/index.js";
import {
  type Annotation,
  type Author,
  type Entry,
  type ModelChunk,
  modelLabel,
  type OpenCall,
  type Reply,
  type ReplyFailure,
  type ReplyOptions,
} from "../contracts/index.js";
import { ownedBy } from "../thread/index.js";
import { ArgumentPredictor } from "./argument-predictor.js";
import type { Fact, StreamedPart } from "./facts.js";
import { ReplyCalls } from "./reply-calls.js";

export interface ReplyHost extends ReplyOptions {
  /** Who speaks, and who may see it. */
  author: Author;
  subagentRunId: string | undefined;
  newId: () => string;
  /** Takes the next position in the transcript. */
  reserve(): number;
  report(fact: Fact): void;
  onUsage(usage: TokenUsage): void;
  /** Told the size of each chunk, before it is taken. What it throws ends the reply. */
  onChunk(bytes: number): void;
  /** Called once, when the model is no longer listened to. */
  onEnd: (failure?: ReplyFailure) => void;
}

/**
 * Turns one model reply into facts and into transcript entries. The entries have exactly the shape
 * and order that a client builds from what it is sent.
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
  #thinking?: { message: ReasoningMessage; part: StreamedPart };
  #signature?: string;
  #position?: number;
  #textPart?: StreamedPart;
  #named = false;
  #hasEnded = false;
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
      subagentRunId: options.subagentRunId,
      show: (fact) => this.#show(fact),
      onResult: (message) => this.#show({ type: "message", message: this.#addOther(message) }),
    });
    const shown = Object.entries(options.predict ?? {}).filter(([, { tool }]) => !options.isPrivate?.(tool));
    if (shown.length === 0 || options.author.hidden) return;
    const predictions = Object.fromEntries(shown);
    this.#predictor = new ArgumentPredictor(predictions);
    options.report({ type: "predicting", predictions, ...this.#tag });
  }

  get toolCalls(): OpenCall[] {
    return this.#calls.open;
  }

  add(chunk: ModelChunk): void {
    this.#options.onChunk(VALUE_BYTES + ("text" in chunk ? chunk.text.length : jsonSize(chunk as Json)));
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
        return this.#options.report(consentFact(chunk.url));
      case "usage":
        return this.#options.onUsage(chunk.usage);
      case "notice":
        return this.#options.report(chunk);
      default:
        return this.#options.report(unknownChunk(chunk));
    }
  }

  end(): void {
    this.#calls.complete();
    this.#conclude();
    this.close();
  }

  fail(failure: ReplyFailure): void {
    this.#conclude(failure);
  }

  discard(): void {
    this.#endReasoning();
    this.#state = "discarded";
    this.text = "";
  }

  /** Closes whatever is open. With `stopped`, a reply that had not ended is marked as cut short. */
  close({ stopped = false } = {}): void {
    this.#conclude("stopped");
    if (this.#state !== "open") return;
    this.#state = stopped ? "stopped" : "closed";
    this.#endReasoning();
    if (this.#textPart) this.#show({ type: "part-end", part: this.#textPart, ...this.#metadata() });
    this.#calls.close();
    const signature = this.#signature;
    if (signature !== undefined && this.#position !== undefined)
      this.#show({ type: "signature", of: "message", id: this.#id, signature, ...this.#tag });
  }

  /** What joins the transcript. A reply that was cut short keeps its text, and none of its calls. */
  entries({ whole }: { whole: boolean }): Entry[] {
    const { author, keep } = this.#options;
    if (keep === "nothing" || this.#state === "discarded") return [];
    const base = {
      ...author,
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
      ...(this.#named && { name: author.agent.name }),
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

  #conclude(failure?: ReplyFailure): void {
    if (!this.#hasEnded) this.#options.onEnd(failure);
    this.#hasEnded = true;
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
    if (!this.#textPart) {
      // A client takes the name only from the event that creates the message.
      this.#named = this.#position === undefined;
      this.#position ??= this.#reserve();
      this.#textPart = { kind: "text", id: this.#id, agent: this.#options.author.agent.name, ...this.#tag };
      this.#show({ type: "part-start", part: this.#textPart });
    }
    this.#show({ type: "part-text", part: this.#textPart, text: delta });
  }

  #addArguments(key: number, delta: string): void {
    const call = this.#calls.addArguments(key, delta);
    const fields = call && this.#predictor?.read(call);
    if (fields) this.#options.report({ type: "prediction", reply: this, fields });
  }

  #addFile(content: JsonObject): void {
    const message = this.#addOther({
      id: this.#options.newId(),
      role: "activity",
      activityType: "file",
      content,
    });
    this.#show({ type: "message", message });
  }

  #addReasoning(text: string): void {
    if (text === "") return;
    const { message, part } = this.#openReasoning();
    message.content += text;
    this.#show({ type: "part-text", part, text }, "reasoning");
  }

  #openReasoning(): { message: ReasoningMessage; part: StreamedPart } {
    if (this.#thinking) return this.#thinking;
    const message = this.#addOther<ReasoningMessage>({
      id: this.#options.newId(),
      role: "reasoning",
      content: "",
    });
    const part: StreamedPart = { kind: "reasoning", id: message.id, ...this.#tag };
    this.#show({ type: "part-start", part }, "reasoning");
    return (this.#thinking = { message, part });
  }

  #endReasoning(signature?: string): void {
    const thinking = signature === undefined ? this.#thinking : this.#openReasoning();
    if (!thinking) return;
    this.#thinking = undefined;
    if (signature !== undefined) thinking.message.encryptedValue = signature;
    this.#show({ type: "part-end", part: thinking.part, signature }, "reasoning");
  }

  #addOther<Other extends Message>(message: Other): Other {
    this.#others.push({ position: this.#reserve(), message: Object.assign(message, this.#tag) });
    return message;
  }

  #reserve(): number {
    return this.#options.keep === "nothing" ? -1 : this.#options.reserve();
  }

  #show(fact: Fact, what: Reply["shown"] = "reply"): void {
    const { author, keep } = this.#options;
    if (author.hidden || keep === "nothing") return;
    if (this.shown !== "reply") this.shown = what;
    this.#options.report(fact);
  }
}

/** A front end makes a link of the address, so no scheme that could run anything gets through. */
function consentFact(url: string): Fact {
  if (/^https:\/\//i.test(url) && URL.canParse(url)) return { type: "consent", url };
  return skipped("The provider asked for consent at an address that is not https.");
}

function unknownChunk({ type }: { type: unknown }): Fact {
  return skipped(`The model sent a chunk of an unknown type: ${JSON.stringify(type)}.`);
}

function skipped(message: string): Fact {
  return { type: "notice", code: "OUTPUT_SKIPPED", message };
}
