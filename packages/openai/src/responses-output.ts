import type { ModelChunk } from "@waystate/core";
import { Citations } from "./citations.js";
import { argumentText } from "./json.js";
import { OpenAIModelError } from "./model-error.js";
import type { ReplyEnding } from "./reply-ending.js";
import type { OutputItem, OutputPart, ResponsesEvent } from "./responses-events.js";

const PARAGRAPH_BREAK = "\n\n";

/** What has been passed on of one output item. */
interface Item {
  type: string;
  id: string | undefined;
  index: number | undefined;
  /** `offset` is where a message's part starts in the whole reply. */
  parts: Map<string, { offset: number; text: string }>;
  /** Citations that came before the text of their part, and so have no offset yet. */
  early: { key: string; annotation: unknown }[];
  call?: number;
  arguments: string;
  /** The arguments that a call was opened with, which count only if no others follow. */
  openingArguments?: string;
  commentary: boolean;
  cutShort: boolean;
  closed: boolean;
}

/**
 * Flattens the items of a response into one reply. The API says most things twice, in deltas and again
 * in closing events, and some servers send only one of the two: whatever is new is passed on.
 */
export class ResponsesOutput {
  readonly #items: Item[] = [];
  readonly #citations = new Citations();
  readonly #structured: boolean;
  #text = "";
  #refusal = "";
  #calls = 0;

  constructor(structured: boolean) {
    this.#structured = structured;
  }

  *read(event: ResponsesEvent): Generator<ModelChunk> {
    const itemOf = (type: string): Item =>
      this.#find(type, event.item_id, event.output_index) ??
      this.#open(type, event.item_id, event.output_index);
    const content = `content ${event.content_index ?? 0}`;
    const delta = typeof event.delta === "string" ? event.delta : "";
    switch (event.type) {
      case "response.output_item.added":
        return yield* this.#start(event.item ?? {}, event.output_index);
      case "response.output_item.done":
        return yield* this.#end(event.item ?? {}, event.output_index);
      case "response.output_text.delta":
        return yield* this.#write(itemOf("message"), content, delta);
      case "response.refusal.delta":
        this.#refusal += delta;
        return yield* this.#write(itemOf("message"), content, delta);
      case "response.output_text.done":
        return yield* this.#completePart(itemOf("message"), content, { text: event.text });
      case "response.output_text.annotation.added":
        return yield* this.#cite(itemOf("message"), content, [event.annotation]);
      case "response.content_part.done":
        if (!event.part?.annotations?.length) return;
        return yield* this.#completePart(itemOf("message"), content, event.part);
      case "response.reasoning_summary_text.delta":
        return yield* think(itemOf("reasoning"), `summary ${event.summary_index ?? 0}`, delta);
      case "response.reasoning_text.delta":
        return yield* think(itemOf("reasoning"), content, delta);
      case "response.function_call_arguments.delta":
        return yield* addArguments(itemOf("function_call"), delta);
      case "response.function_call_arguments.done": {
        const item = itemOf("function_call");
        return yield* addArguments(item, remainder(item.arguments, event.arguments));
      }
    }
  }

  /** Reads the output that the last event repeats. */
  *readFinal(output: OutputItem[]): Generator<ModelChunk> {
    const unpaired = new Set(this.#items);
    const finalIds = new Set(output.map((raw) => raw.id));
    for (const raw of output) {
      const candidates = [...unpaired].filter(({ type }) => type === raw.type);
      // An item whose id has changed is paired by order, so that it cannot become a second call.
      const item =
        candidates.find(({ id }) => id && id === raw.id) ??
        candidates.find(({ id }) => !id || !finalIds.has(id)) ??
        this.#open(raw.type ?? "", raw.id, undefined);
      unpaired.delete(item);
      yield* this.#close(item, raw);
    }
  }

  /** Completes the calls of a reply that ended well. */
  *finish(): Generator<ModelChunk> {
    for (const item of this.#items.filter(({ type }) => type === "function_call")) {
      if (item.call === undefined || item.cutShort) {
        throw new OpenAIModelError(
          "MODEL_REPLY_INCOMPLETE",
          "The model sent only part of a tool call. Check the token limit and the server's tool call parser.",
          { kind: "passing" },
        );
      }
      if (!item.arguments.trim()) yield* addArguments(item, item.openingArguments || "{}");
    }
  }

  ending(stop: ReplyEnding["stop"]): ReplyEnding {
    return {
      stop,
      structured: this.#structured,
      hasText: this.#text !== "",
      hasCalls: this.#items.some(({ type }) => type === "function_call"),
      refusal: this.#refusal,
    };
  }

  *#start(raw: OutputItem, index: ResponsesEvent["output_index"]): Generator<ModelChunk> {
    const item = this.#open(raw.type ?? "", raw.id, index);
    item.commentary = raw.phase === "commentary";
    if (item.type !== "function_call") return;
    item.openingArguments = argumentText(raw.arguments);
    yield* this.#name(item, raw.name);
  }

  *#end(raw: OutputItem, index: ResponsesEvent["output_index"]): Generator<ModelChunk> {
    const type = raw.type ?? "";
    const found = this.#find(type, raw.id, index);
    const isAnother = !found || (found.closed && found.index !== (index ?? undefined));
    yield* this.#close(isAnother ? this.#open(type, raw.id, index) : found, raw);
  }

  *#close(item: Item, raw: OutputItem): Generator<ModelChunk> {
    const { type, closed } = item;
    item.closed = true;
    if (type === "message") {
      item.commentary ||= raw.phase === "commentary";
      for (const [at, part] of (raw.content ?? []).entries()) {
        yield* this.#completePart(item, `content ${at}`, part);
      }
    } else if (type === "function_call") {
      item.cutShort ||= raw.status === "incomplete";
      yield* this.#name(item, raw.name);
      yield* addArguments(item, remainder(item.arguments, argumentText(raw.arguments)));
    } else if (type === "reasoning" && !closed) {
      yield* closeReasoning(item, raw);
    } else if (type === "mcp_approval_request") {
      throw new OpenAIModelError(
        "MODEL_MISCONFIGURED",
        'A hosted MCP tool asked for approval, which nobody can give. Set require_approval: "never" on it.',
      );
    }
  }

  *#name(item: Item, name: OutputItem["name"]): Generator<ModelChunk> {
    if (!name || item.call !== undefined) return;
    item.call = this.#calls++;
    yield { type: "tool-call", call: item.call, name };
    if (item.arguments) yield { type: "tool-arguments", call: item.call, text: item.arguments };
  }

  *#completePart(item: Item, key: string, part: OutputPart): Generator<ModelChunk> {
    this.#refusal ||= part.refusal ?? "";
    yield* this.#write(item, key, remainder(item.parts.get(key)?.text ?? "", part.text ?? part.refusal));
    yield* this.#cite(item, key, part.annotations ?? []);
  }

  *#write(item: Item, key: string, delta: string): Generator<ModelChunk> {
    // Remarks on the way to an answer would spoil its JSON.
    if (!delta || (this.#structured && item.commentary)) return;
    const runsOn = item.parts.size === 0 && /\S/.test(this.#text.slice(-1)) && /^\S/.test(delta);
    const gap = runsOn && !this.#structured ? PARAGRAPH_BREAK : "";
    const part = item.parts.get(key) ?? { offset: this.#text.length + gap.length, text: "" };
    item.parts.set(key, part);
    part.text += delta;
    this.#text += gap + delta;
    yield { type: "text", text: gap + delta };
    for (const early of item.early.splice(0)) yield* this.#cite(item, early.key, [early.annotation]);
  }

  *#cite(item: Item, key: string, annotations: unknown[]): Generator<ModelChunk> {
    const part = item.parts.get(key);
    if (part) yield* this.#citations.read(annotations, part.offset);
    else item.early.push(...annotations.map((annotation) => ({ key, annotation })));
  }

  /** Some gateways repeat ids, and others change them with every event, so the index counts too. */
  #find(type: string, id: OutputItem["id"], index: ResponsesEvent["output_index"]): Item | undefined {
    const ofType = this.#items.filter((item) => item.type === type);
    const sameId = ofType.filter((item) => id && item.id === id);
    const atIndex = (item: Item): boolean => item.index === (index ?? undefined);
    return sameId.findLast(atIndex) ?? sameId.at(-1) ?? ofType.findLast(atIndex);
  }

  #open(type: string, id: OutputItem["id"], index: ResponsesEvent["output_index"]): Item {
    const item: Item = {
      type,
      id: id ?? undefined,
      index: index ?? undefined,
      parts: new Map(),
      early: [],
      arguments: "",
      commentary: false,
      cutShort: false,
      closed: false,
    };
    this.#items.push(item);
    return item;
  }
}

function* think(item: Item, key: string, delta: string): Generator<ModelChunk> {
  if (!delta) return;
  const gap = item.parts.size > 0 && !item.parts.has(key) ? PARAGRAPH_BREAK : "";
  item.parts.set(key, { offset: 0, text: (item.parts.get(key)?.text ?? "") + delta });
  yield { type: "reasoning", text: gap + delta };
}

function* closeReasoning(item: Item, raw: OutputItem): Generator<ModelChunk> {
  if (item.parts.size === 0) {
    const parts = raw.summary?.length ? raw.summary : (raw.content ?? []);
    for (const [at, part] of parts.entries()) yield* think(item, `summary ${at}`, part.text ?? "");
  }
  if (raw.encrypted_content) yield { type: "reasoning-end", encryptedValue: raw.encrypted_content };
  else if (item.parts.size > 0) yield { type: "reasoning-end" };
}

function* addArguments(item: Item, text: string): Generator<ModelChunk> {
  item.arguments += text;
  if (text && item.call !== undefined) yield { type: "tool-arguments", call: item.call, text };
}

/** What a closing event adds to the text already streamed. */
function remainder(streamed: string, whole: unknown): string {
  return typeof whole === "string" && whole.startsWith(streamed) ? whole.slice(streamed.length) : "";
}
