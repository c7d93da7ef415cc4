import type { ModelChunk } from "./model.js";

/** The `encryptedValue` of reasoning that came in the text, and so goes back in the text. */
export const IN_TEXT = "text:think";

const OPENING = "<think>";
const CLOSING = "</think>";

/** Reads a `<think>` block at the start of a reply's text as reasoning, wherever the chunks are split. */
export class ThinkingTags {
  readonly #emit: (chunk: ModelChunk) => void;
  #place: "before" | "inside" | "after" | "text" = "before";
  /** Text that may yet turn out to be part of a tag. */
  #held = "";

  constructor(emit: (chunk: ModelChunk) => void) {
    this.#emit = emit;
  }

  add(chunk: ModelChunk): void {
    if (chunk.type === "text" && this.#place !== "text") return this.#read(this.#held + chunk.text);
    if (chunk.type === "tool-call") this.#flush();
    this.#emit(chunk);
  }

  /** Says that the reply is whole. */
  end(): void {
    const thoughtsOnly = this.#place === "inside" || this.#place === "after";
    this.#flush();
    if (thoughtsOnly)
      this.#emit({
        type: "notice",
        code: "REPLY_TRUNCATED",
        message: "The model gave reasoning, and no reply.",
      });
  }

  #flush(): void {
    const text = this.#held;
    if (this.#place === "inside") this.#close(text);
    else if (text) this.#emit({ type: "text", text });
    this.#held = "";
    this.#place = "text";
  }

  #read(text: string): void {
    this.#held = "";
    if (this.#place === "inside") {
      const closing = text.indexOf(CLOSING);
      if (closing >= 0) {
        this.#close(text.slice(0, closing));
        return this.#read(text.slice(closing + CLOSING.length));
      }
      const tail = text.slice(Math.max(text.lastIndexOf("<"), 0));
      this.#held = CLOSING.startsWith(tail) ? tail : "";
      return this.#emit({ type: "reasoning", text: text.slice(0, text.length - this.#held.length) });
    }
    const start = text.trimStart();
    if (this.#place === "before" && start.startsWith(OPENING)) {
      this.#place = "inside";
      this.#read(start.slice(OPENING.length));
    } else if (this.#place === "before" && OPENING.startsWith(start)) this.#held = text;
    else if (start) {
      this.#emit({ type: "text", text: this.#place === "after" ? start : text });
      this.#place = "text";
    }
  }

  #close(text: string): void {
    this.#emit({ type: "reasoning", text });
    this.#emit({ type: "reasoning-end", encryptedValue: IN_TEXT });
    this.#place = "after";
  }
}

export function inThinkingTags(text: string): string {
  return `${OPENING}${text}${CLOSING}\n\n`;
}

/** What follows the reasoning. Some templates put the opening tag in the prompt, so only the closing one comes. */
export function afterThinking(text: string): string {
  return text.replace(/^.*<\/think(ing)?>/is, "").replace(/^\s*<think(ing)?>.*/is, "");
}
