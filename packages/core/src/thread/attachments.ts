import type { Message } from "@ag-ui/core";
import {
  type AttachmentData,
  attachmentHash,
  type AttachmentRecord,
  dataIn,
  type Entry,
  LARGE_ATTACHMENT,
  MAX_REQUEST_ATTACHMENT_BYTES,
  type Store,
  swapData,
  swapParts,
  type ThreadKey,
} from "../contracts/index.js";

/** Enough that the model calls of one run read each attachment once. */
export const MAX_HELD_BYTES = 1.5 * MAX_REQUEST_ATTACHMENT_BYTES;

/** Takes the large attachments out of a thread's messages, and puts them back for whoever needs them. */
export class Attachments {
  readonly #store: Store;
  readonly #key: ThreadKey;
  readonly #onLoad: (bytes: number) => void;
  #unsaved = new Map<string, string | undefined>();
  /** Those of the commit that is under way. */
  #saving = new Map<string, string | undefined>();
  /** The most recently used last. */
  readonly #held = new Map<string, string>();
  #heldBytes = 0;
  #reading: Promise<unknown> = Promise.resolve();

  constructor(store: Store, key: ThreadKey, onLoad: (bytes: number) => void) {
    this.#store = store;
    this.#key = key;
    this.#onLoad = onLoad;
  }

  /** The next commit stores what is taken out, and has the thread share what was apart already. */
  takeOut(entry: Entry): Entry {
    const apart = (data: AttachmentData): AttachmentData => {
      if (data.size < LARGE_ATTACHMENT) return data;
      const hash = data.isApart ? data.text : attachmentHash(data.text);
      this.#unsaved.set(hash, data.isApart ? this.#unsaved.get(hash) : data.text);
      return { text: hash, size: data.size, isApart: true };
    };
    const { message, forModel } = entry;
    return {
      ...entry,
      message: swapData(message, apart),
      ...(Array.isArray(forModel) && { forModel: swapParts(forModel, apart) }),
    };
  }

  /** The caller bounds the size. Reads take turns, so that callers who want the same data share it. */
  putBack<M extends Message>(messages: M[]): Promise<M[]> {
    const whole = this.#reading.then(async () => {
      const result = [...messages];
      for (const [index, message] of messages.entries())
        if (typeof message.content === "object") result[index] = await this.#whole(message);
      return result;
    });
    this.#reading = whole.then(
      () => {},
      () => {},
    );
    return whole;
  }

  takeUnsaved(): AttachmentRecord[] | undefined {
    if (this.#unsaved.size === 0) return undefined;
    [this.#saving, this.#unsaved] = [this.#unsaved, new Map()];
    return [...this.#saving].map(([hash, data]) => ({ hash, data }));
  }

  committed(): void {
    for (const [hash, data] of this.#saving) if (data !== undefined) this.#hold(hash, data);
    this.#saving.clear();
  }

  async #whole<M extends Message>(message: M): Promise<M> {
    const found = new Map<string, string | undefined>();
    for (const { text, isApart } of dataIn(message)) if (isApart) found.set(text, await this.#read(text));
    if (found.size === 0) return message;
    return swapData(message, (data) => {
      if (!data.isApart) return data;
      // Bounds go by the size that a message states, so data of another size is not its own.
      const stored = found.get(data.text);
      const text = stored?.length === data.size ? stored : "";
      return { text, size: text.length, isApart: false };
    });
  }

  async #read(hash: string): Promise<string | undefined> {
    let data = this.#unsaved.get(hash) ?? this.#saving.get(hash) ?? this.#held.get(hash);
    if (data === undefined) {
      data = await this.#store.attachment(this.#key, hash);
      this.#onLoad(data?.length ?? 0);
    }
    if (data !== undefined) this.#hold(hash, data);
    return data;
  }

  #hold(hash: string, data: string): void {
    if (!this.#held.delete(hash)) this.#heldBytes += data.length;
    this.#held.set(hash, data);
    for (const [oldest, { length }] of this.#held) {
      if (this.#heldBytes <= MAX_HELD_BYTES) break;
      this.#held.delete(oldest);
      this.#heldBytes -= length;
    }
  }
}
