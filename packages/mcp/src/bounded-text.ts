/** The most characters of one message that are held in memory. */
export const LONGEST_MESSAGE = 64 * 2 ** 20;
/** Enough of either end of a message to find its id. */
export const EDGE = 200;

/** Gathers one message. Of one that is too long it keeps the two ends, around a character that JSON forbids. */
export class BoundedText {
  #text = "";
  #head?: string;

  add(piece: string): void {
    this.#text += piece;
    if (this.#text.length <= LONGEST_MESSAGE) return;
    this.#head ??= this.#text.slice(0, EDGE);
    this.#text = this.#text.slice(-EDGE);
  }

  /** Returns the message, and starts the next. */
  take(): string {
    const text = this.#head === undefined ? this.#text : `${this.#head}\0${this.#text.slice(-EDGE)}`;
    this.#text = "";
    this.#head = undefined;
    return text;
  }
}

/** The finished lines of a stream. `readline` has no bound, and later versions also split at U+2028. */
export async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  const line = new BoundedText();
  let afterReturn = false;
  for await (const chunk of chunks) {
    const pieces: string[] = (afterReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n|\r|\n/);
    afterReturn = chunk.endsWith("\r");
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) yield line.take();
      line.add(piece);
    }
  }
}
