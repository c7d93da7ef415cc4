import type { ModelChunk } from "@waystate/core";
import { isObject, objectsIn, parseObject } from "./json.js";

type Block = Record<string, unknown>;

/** Lists that stream in fragments: OpenRouter's and LiteLLM's. */
const LISTS = ["reasoning_details", "thinking_blocks"];
/** Values that come whole: Gemini's, GitHub Copilot's and Volcengine's. */
const VALUES = ["extra_content", "reasoning_opaque", "encrypted_content"];
export const SIGNED_FIELDS = [...LISTS, ...VALUES];

/** The member that holds the text of each kind of block. Other kinds come whole. */
const TEXT_MEMBER = new Map<unknown, string>([
  ["reasoning.text", "text"],
  ["reasoning.summary", "summary"],
  ["thinking", "thinking"],
]);

/** Gathers the fields of a Chat Completions message that the server wants back as they were. */
export class ChatSignature {
  readonly #lists: Record<string, Block[]> = {};
  readonly #values: Record<string, unknown> = {};

  read(delta: Record<string, unknown>): void {
    for (const field of LISTS) {
      for (const fragment of objectsIn(delta[field])) append((this.#lists[field] ??= []), fragment);
    }
    for (const field of VALUES) if (delta[field]) this.#values[field] = delta[field];
  }

  *finish(): Generator<ModelChunk> {
    const fields = { ...this.#lists, ...this.#values };
    if (Object.keys(fields).length > 0)
      yield { type: "text-signature", encryptedValue: JSON.stringify(fields) };
  }
}

/** The fields to put back on the message that `encryptedValue` came with. */
export function signedFields(encryptedValue: string | undefined): Record<string, unknown> {
  const fields = Object.entries(parseObject(encryptedValue ?? "") ?? {});
  return Object.fromEntries(fields.filter(([field]) => SIGNED_FIELDS.includes(field)));
}

export function blockText(block: unknown): string {
  const text = isObject(block) && block[TEXT_MEMBER.get(block.type) ?? ""];
  return typeof text === "string" ? text : "";
}

/** A signature covers a whole block, and closes it. An index alone cannot be trusted: it is often always 0. */
function append(blocks: Block[], fragment: Block): void {
  const member = TEXT_MEMBER.get(fragment.type);
  const last = blocks.at(-1);
  const differs = (key: string): boolean => {
    const [mine, theirs] = [fragment[key] ?? "", last?.[key] ?? ""];
    return mine !== "" && theirs !== "" && mine !== theirs;
  };
  if (!member || !last || last.signature || ["type", "index", "id"].some(differs)) {
    blocks.push({ ...fragment });
    return;
  }
  const [before, text] = [blockText(last), blockText(fragment)];
  for (const [key, value] of Object.entries(fragment)) last[key] ||= value;
  // LiteLLM repeats the whole text beside the signature.
  last[member] = fragment.signature && text === before ? before : before + text;
}
