import type { ModelChunk } from "@waystate/core";
import { type CallFragment, ChatCalls } from "./chat-calls.js";
import { blockText, ChatSignature, SIGNED_FIELDS } from "./chat-signature.js";
import type { Citations } from "./citations.js";
import { imageAt } from "./generated-image.js";
import { isObject, type Loose, objectsIn } from "./json.js";
import { markOf, type ReasoningField } from "./reasoning-field.js";
import type { ReplyEnding } from "./reply-ending.js";
import type { SkippedOutput } from "./skipped-output.js";

/** Declared here because the SDK's type promises fields that servers omit, and lacks those that they add. */
export type Delta = Record<string, unknown> &
  Loose<{
    refusal: string;
    tool_calls: CallFragment[];
    function_call: CallFragment["function"];
    annotations: unknown[];
    audio: { transcript: string };
    context: { citations: unknown };
    extra_content: { google: { thought: boolean; thought_signature: string } };
  }>;

/** A server that fills two of these puts the same text in each. */
const REASONING_FIELDS = ["reasoning_content", "reasoning", "reasoning_text"] as const;
const READ_FIELDS = ["content", "refusal", "tool_calls", "function_call", "annotations", "context", "images"];
/** These describe a delta, or repeat its other fields. */
const LABELS = ["role", "name", "channel", "phase", "padding", "provider_specific_fields"];
const KNOWN_FIELDS = new Set([...REASONING_FIELDS, ...SIGNED_FIELDS, ...READ_FIELDS, ...LABELS]);

/** Reads the deltas of one Chat Completions message, in the forms of the compatible servers. */
export class ChatMessage {
  readonly #calls = new ChatCalls();
  readonly #signature = new ChatSignature();
  readonly #citations: Citations;
  readonly #skipped: SkippedOutput;
  /** Where the open reasoning came from. */
  #thinking?: ReasoningField;
  #hasReasoningField = false;
  #length = 0;
  #refusal = "";

  constructor(citations: Citations, skipped: SkippedOutput) {
    this.#citations = citations;
    this.#skipped = skipped;
  }

  get ending(): Omit<ReplyEnding, "structured"> {
    return { hasText: this.#length > 0, hasCalls: this.#calls.count > 0, refusal: this.#refusal };
  }

  read(delta: Delta): Iterable<ModelChunk> {
    // Nearly every delta is a piece of text and nothing else.
    return !this.#thinking && isOnlyText(delta) ? this.#write(delta.content) : this.#readAll(delta);
  }

  *endReasoning(): Generator<ModelChunk> {
    const encryptedValue = this.#thinking && markOf(this.#thinking);
    this.#thinking = undefined;
    if (encryptedValue) yield { type: "reasoning-end", encryptedValue };
  }

  /** Completes a message that ended well. */
  *finish(): Generator<ModelChunk> {
    yield* this.#calls.finish();
    yield* this.#signature.finish();
  }

  *#readAll(delta: Delta): Generator<ModelChunk> {
    const google = delta.extra_content?.google;
    this.#signature.read(
      google?.thought && !google.thought_signature ? { ...delta, extra_content: null } : delta,
    );
    yield* this.#readReasoning(delta);
    yield* this.#readContent(delta.content, google?.thought === true);
    this.#refusal += delta.refusal ?? "";
    yield* this.#write(delta.refusal);
    yield* this.#write(delta.audio?.transcript);

    // Some servers repeat a call in the field that came before `tool_calls`, and a few use only that.
    const fragments = delta.tool_calls ?? (delta.function_call ? [{ function: delta.function_call }] : []);
    if (fragments.length > 0) yield* this.endReasoning();
    for (const fragment of fragments) yield* this.#calls.read(fragment);

    for (const image of objectsIn(delta.images)) yield* imageAt(image.image_url, this.#skipped);
    yield* this.#citations.read(delta.annotations ?? [], 0);
    this.#citations.list(delta.context?.citations);
    for (const [field, value] of Object.entries(delta)) {
      if (!KNOWN_FIELDS.has(field) && holdsOutput(value)) this.#skipped.add(field);
    }
  }

  *#readReasoning(delta: Delta): Generator<ModelChunk> {
    const field = REASONING_FIELDS.find((name) => typeof delta[name] === "string" && delta[name]);
    this.#hasReasoningField ||= field !== undefined;
    if (field) yield* this.#think(field, delta[field]);
    else if (!this.#hasReasoningField) {
      yield* this.#think("none", objectsIn(delta.reasoning_details).map(blockText).join(""));
    }
  }

  /** Gemini flags its thoughts, and also wraps them in a tag whose end comes with the answer. */
  *#readContent(content: unknown, isThought: boolean): Generator<ModelChunk> {
    if (typeof content !== "string") {
      for (const part of objectsIn([content].flat())) yield* this.#readPart(part);
    } else if (isThought) yield* this.#think("none", content.replaceAll(/<\/?thought>/g, ""));
    else yield* this.#write(this.#thinking ? content.replace(/^<\/thought>/, "") : content);
  }

  *#readPart(part: Record<string, unknown>): Generator<ModelChunk> {
    switch (part.type) {
      case "text":
        return yield* this.#write(part.text);
      case "thinking":
        yield* this.#think("content", part.thinking);
        for (const inner of objectsIn(part.thinking)) {
          if (inner.type === "text") yield* this.#think("content", inner.text);
          else yield* this.#readPart(inner);
        }
        return;
      case "reference":
      case "tool_reference":
        return yield* this.#citations.read([{ ...part, index: this.#length }], 0);
      case "image_url":
        return yield* imageAt(part.image_url, this.#skipped);
      default:
        this.#skipped.add(part.type);
    }
  }

  *#think(field: ReasoningField, text: unknown): Generator<ModelChunk> {
    if (typeof text !== "string" || !text) return;
    this.#thinking = field;
    yield { type: "reasoning", text };
  }

  *#write(text: unknown): Generator<ModelChunk> {
    if (typeof text !== "string" || !text) return;
    yield* this.endReasoning();
    this.#length += text.length;
    yield { type: "text", text };
  }
}

function isOnlyText(delta: Delta): boolean {
  for (const field in delta)
    if (field !== "content" && field !== "role" && delta[field] !== null) return false;
  return typeof delta.content === "string";
}

function holdsOutput(value: unknown): boolean {
  if (typeof value === "string" || Array.isArray(value)) return value.length > 0;
  return isObject(value) && Object.values(value).some(holdsOutput);
}
