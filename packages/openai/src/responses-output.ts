import type { ModelChunk } from "@waystate/core";
import { Citations } from "./citations.js";
import { imageAt, imageOf } from "./generated-image.js";
import { callKind } from "./hosted-items.js";
import { objectsIn, remainder } from "./json.js";
import { type PhaseSpan, phaseSignature } from "./phases.js";
import { markOf } from "./reasoning-field.js";
import type { ReplyEnding } from "./reply-ending.js";
import { ResponsesCall } from "./responses-call.js";
import type { OutputItem, OutputPart, ResponsesEvent } from "./responses-events.js";
import type { SkippedOutput } from "./skipped-output.js";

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
  call?: ResponsesCall;
  phase?: string;
  /** Its image, or its encrypted reasoning, has been passed on. */
  delivered: boolean;
  closed: boolean;
}

/**
 * Flattens the items of a response into one reply. The API says most things twice, in deltas and again
 * in closing events, and some servers send only one of the two: whatever is new is passed on.
 */
export class ResponsesOutput {
  readonly #items: Item[] = [];
  readonly #citations: Citations;
  readonly #skipped: SkippedOutput;
  readonly #structured: boolean;
  #text = "";
  #refusal = "";
  #calls = 0;

  constructor(structured: boolean, skipped: SkippedOutput) {
    this.#structured = structured;
    this.#skipped = skipped;
    this.#citations = new Citations(skipped);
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
        return yield* itemOf("function_call").call?.add(delta) ?? [];
      case "response.function_call_arguments.done":
        return yield* itemOf("function_call").call?.complete(event.arguments) ?? [];
      case "response.mcp_call_arguments.delta":
        return yield* itemOf("mcp_call").call?.add(delta) ?? [];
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

  /** Completes a reply that ended well. */
  *finish(): Generator<ModelChunk> {
    for (const { call, early } of this.#items) {
      yield* call?.finish() ?? [];
      yield* this.#citations.read(
        early.map(({ annotation }) => annotation),
        this.#text.length,
      );
    }
    yield* phaseSignature(this.#items.flatMap((item) => this.#spanOf(item)));
  }

  ending(stop: ReplyEnding["stop"]): ReplyEnding {
    return {
      stop,
      structured: this.#structured,
      hasText: this.#text !== "",
      hasCalls: this.#items.some(({ call }) => call && call.kind !== "run"),
      refusal: this.#refusal,
    };
  }

  *#start(raw: OutputItem, index: ResponsesEvent["output_index"]): Generator<ModelChunk> {
    const item = this.#open(raw.type ?? "", raw.id, index);
    item.phase = raw.phase ?? undefined;
    yield* item.call?.open(raw) ?? [];
  }

  *#end(raw: OutputItem, index: ResponsesEvent["output_index"]): Generator<ModelChunk> {
    const type = raw.type ?? "";
    const found = this.#find(type, raw.id, index);
    const isAnother = !found || (found.closed && found.index !== (index ?? undefined));
    yield* this.#close(isAnother ? this.#open(type, raw.id, index) : found, raw);
  }

  *#close(item: Item, raw: OutputItem): Generator<ModelChunk> {
    if (item.call) yield* item.call.close(raw);
    else if (item.type === "message") yield* this.#closeMessage(item, raw);
    else if (item.type === "reasoning") yield* closeReasoning(item, raw);
    else if (item.type === "mcp_list_tools") {
      if (raw.error) this.#skipped.add(`the tools of ${raw.server_label}, which the provider could not list`);
    } else if (item.type !== "image_generation_call" && item.type !== "oauth_consent_request") {
      this.#skipped.add(item.type);
    }
    yield* this.#passImages(item, raw);
    item.closed = true;
  }

  *#closeMessage(item: Item, raw: OutputItem): Generator<ModelChunk> {
    item.phase = raw.phase ?? item.phase;
    for (const [at, part] of (raw.content ?? []).entries()) {
      if (typeof (part.text ?? part.refusal) !== "string") this.#skipped.add(part.type);
      yield* this.#completePart(item, `content ${at}`, part);
    }
    if (this.#isAside(item) && !item.closed) yield { type: "reasoning-end" };
  }

  *#passImages(item: Item, raw: OutputItem): Generator<ModelChunk> {
    if (item.delivered) return;
    if (item.type === "image_generation_call") {
      if (typeof raw.result === "string" && raw.result) {
        item.delivered = true;
        yield imageOf(raw.result);
      } else if (raw.status === "failed") this.#skipped.add("an image that the provider failed to make");
    }
    for (const { url } of objectsIn(raw.outputs).filter(({ type }) => type === "image")) {
      item.delivered = true;
      yield* imageAt(url, this.#skipped);
    }
  }

  *#completePart(item: Item, key: string, part: OutputPart): Generator<ModelChunk> {
    this.#refusal ||= part.refusal ?? "";
    yield* this.#write(item, key, remainder(item.parts.get(key)?.text ?? "", part.text ?? part.refusal));
    yield* this.#cite(item, key, part.annotations ?? []);
  }

  /** Remarks on the way to an answer would spoil its JSON, so they count as reasoning. */
  #isAside(item: Item): boolean {
    return this.#structured && item.phase === "commentary";
  }

  #spanOf(item: Item): PhaseSpan[] {
    const parts = [...item.parts.values()];
    const [first, last] = [parts[0], parts.at(-1)];
    if (item.type !== "message" || this.#isAside(item) || !first || !last) return [];
    return [{ phase: item.phase, start: first.offset, end: last.offset + last.text.length }];
  }

  *#write(item: Item, key: string, delta: string): Generator<ModelChunk> {
    if (!delta) return;
    if (this.#isAside(item)) return yield* think(item, key, delta);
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
    const kind = callKind(type);
    const item: Item = {
      type,
      id: id ?? undefined,
      index: index ?? undefined,
      parts: new Map(),
      early: [],
      call: kind && new ResponsesCall(kind, this.#calls++),
      delivered: false,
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
  if (item.parts.size === 0 && !item.closed) {
    const [kind, parts] = raw.summary?.length ? ["summary", raw.summary] : ["content", raw.content ?? []];
    for (const [at, part] of parts.entries()) yield* think(item, `${kind} ${at}`, part.text ?? "");
  }
  // Some servers give the encrypted form only in the last event.
  if (raw.encrypted_content && !item.delivered) {
    item.delivered = true;
    yield { type: "reasoning-end", encryptedValue: raw.encrypted_content };
  } else if (item.parts.size > 0 && !item.closed) {
    yield {
      type: "reasoning-end",
      ...(item.parts.has("content 0") && { encryptedValue: markOf("content") }),
    };
  }
}
