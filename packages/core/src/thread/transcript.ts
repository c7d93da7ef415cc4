import type { Message } from "@ag-ui/core";
import type { Footprint } from "../capacity/index.js";
import type { Commit, Entry, MessageRange, MessageRecord, Store, ThreadKey } from "../contracts/index.js";
import { Attachments, MAX_HELD_BYTES } from "./attachments.js";
import { overClientHistory } from "./client-history.js";
import { shownMessages } from "./client-order.js";
import { MAX_READ_BYTES, type MessagePage, pageOf, parseEntry, parsePage } from "./message-page.js";
import { toStored } from "./stored-json.js";

/** However much a transcript reads, it keeps no more than this. */
const MAX_KEPT_BYTES = MAX_READ_BYTES + MAX_HELD_BYTES;

const LARGE_PAGE_BYTES = 2 ** 20;

/**
 * A thread's messages during one run. Earlier ones are read from the store only as far as needed, and never past
 * `MAX_READ_BYTES`. They come without their large attachments, which `attachments` has.
 */
export class Transcript {
  /** The request's messages, for a workflow whose client keeps the history. */
  clientHistory: Message[] | undefined;
  /** Positions below this were stored before the run. */
  readonly start: number;
  readonly attachments: Attachments;
  /** Whether the run has taken back or changed a message from before it. */
  isRewritten = false;
  readonly #store: Store;
  readonly #key: ThreadKey;
  readonly #added = new Map<number, Entry>();
  readonly #unsaved = new Map<number, Entry>();
  readonly #revision: number | undefined;
  readonly #footprint: Pick<Footprint, "hold" | "turn"> | undefined;
  #loadedBytes = 0;
  #length: number;
  #droppedFrom?: number;
  /** The end of what was stored before the run. It grows backwards. */
  #earlier: MessagePage;
  /** What `onLoad` has yet to be told of. */
  #cachedBytes: number;
  #reading: Promise<unknown> = Promise.resolve();

  /** With a `revision`, it reads the messages that the thread had then. */
  constructor(
    store: Store,
    key: ThreadKey,
    length: number,
    {
      revision,
      cached,
      footprint,
    }: { revision?: number; cached?: MessagePage; footprint?: Pick<Footprint, "hold" | "turn"> } = {},
  ) {
    this.#revision = revision;
    this.#footprint = footprint;
    this.#store = store;
    this.#key = key;
    this.start = this.#length = length;
    this.#earlier = cached ?? { entries: [], from: length, bytes: 0 };
    this.#cachedBytes = this.#earlier.bytes;
    this.attachments = new Attachments(store, key, (bytes) => this.onLoad(bytes));
  }

  get length(): number {
    return this.#length;
  }

  /** The messages below this position are too far back for `read`. It is 0 until a read has met that bound. */
  get horizon(): number {
    return this.#earlier.bytes < MAX_READ_BYTES ? 0 : this.#earlier.from;
  }

  /** Counts what has been read from the store or taken from the cache. Throws if there is no room, which fails that read. */
  onLoad(bytes: number): void {
    this.#footprint?.hold("read", Math.min((this.#loadedBytes += bytes), MAX_KEPT_BYTES));
  }

  /** Wait for this before a pass over many of its messages. */
  readonly turn = (): Promise<void> | undefined => this.#footprint?.turn();

  /** Takes the next position, so that a message keeps its place while it streams. */
  reserve(): number {
    return this.#length++;
  }

  put(given: Entry): void {
    const entry = this.attachments.takeOut(given);
    entry.revision = this.#added.get(entry.position)?.revision;
    this.isRewritten ||= entry.position < this.start;
    this.#added.set(entry.position, entry);
    this.#unsaved.set(entry.position, entry);
  }

  append(entry: Omit<Entry, "position">): number {
    const position = this.reserve();
    this.put({ ...entry, position });
    return position;
  }

  /** Takes back the stored messages from `position` on. */
  dropFrom(position: number): void {
    const { entries, from } = this.#earlier;
    this.#droppedFrom = position;
    this.isRewritten = true;
    this.#earlier = pageOf(
      entries.filter((entry) => entry.position < position),
      Math.min(from, position),
    );
  }

  /** Has the next commit store entries of another transcript, whose next position was `length`. None is kept in memory. */
  adopt(entries: readonly Entry[], length: number): void {
    for (const entry of entries) this.#unsaved.set(entry.position, this.attachments.takeOut(entry));
    this.#length = length;
    this.#earlier = { entries: [], from: length, bytes: 0 };
  }

  /** What the commit `revision` must write. */
  takeUnsaved(revision: number): Pick<Commit, "messages" | "dropMessagesFrom" | "attachments"> {
    const messages = [...this.#unsaved.values()].map(({ position, ...entry }) => ({
      position,
      json: toStored({ ...entry, revision: undefined, bytes: undefined }),
    }));
    for (const record of messages) this.#noteSaved(record, revision);
    const dropMessagesFrom = this.#droppedFrom;
    this.#unsaved.clear();
    this.#droppedFrom = undefined;
    return { messages, dropMessagesFrom, attachments: this.attachments.takeUnsaved() };
  }

  /** After a commit: what `read` would get from the store now, if that is known. */
  stored(): MessagePage | undefined {
    const { from } = this.#earlier;
    if (from > this.horizon || this.#unsaved.size > 0) return undefined;
    return this.#added.size === 0 ? this.#earlier : pageOf(this.#known(from), from);
  }

  async read(
    { from = 0, last }: Pick<MessageRange, "from" | "last"> = {},
    signal?: AbortSignal,
  ): Promise<Entry[]> {
    if (from >= this.start || last === 0) return this.#latest(from, last);
    const reached = this.#reading.then(() => this.#reach(from, signal));
    this.#reading = reached.catch(() => {});
    await reached;
    return last === undefined ? this.#known(from) : this.#known(from).slice(-last);
  }

  /** One message, however far back it is. */
  async at(position: number): Promise<Entry | undefined> {
    return (
      this.#added.get(position) ?? (await this.page({ from: position, before: position + 1 })).entries[0]
    );
  }

  /** Reads stored messages from anywhere, and keeps none. The next page is `before` this one's `from`. */
  async page(
    { from = 0, before = this.start, last, maxBytes = MAX_READ_BYTES }: Omit<MessageRange, "revision">,
    signal?: AbortSignal,
  ): Promise<MessagePage> {
    const range = { from, before, last, maxBytes, revision: this.#revision };
    const records = await this.#store.messages(this.#key, range);
    const length = records.reduce((bytes, { json }) => bytes + json.length, 0);
    this.onLoad(length);
    if (length >= LARGE_PAGE_BYTES) await this.#turnUnless(signal);
    const first = records.length === last ? records[0]?.position : undefined;
    const page = parsePage(records, first ?? from, maxBytes);
    if (page.bytes > length) this.onLoad(page.bytes - length);
    return page;
  }

  /** The conversation from which the agent with this id takes its view. */
  async forModel(agentId: string, range?: MessageRange, signal?: AbortSignal): Promise<Entry[]> {
    if (!this.clientHistory) {
      const entries = await this.read(range, signal);
      // The workers of a long list each read a few messages. Taking turns would keep them from sharing a commit.
      if ((range?.from ?? 0) <= this.start || !isShortText(entries)) await this.#turnUnless(signal);
      return entries;
    }
    const isCurrent = (entry: Entry): boolean => entry.position >= this.start || entry.agent?.id === agentId;
    return overClientHistory(this.clientHistory, await this.read({}, signal), isCurrent).slice(
      range?.last === undefined ? 0 : -range.last,
    );
  }

  /** The messages as a client holds them. */
  async forClient(keep: (entry: Entry) => boolean = () => true): Promise<Message[]> {
    let entries = await this.read();
    if (this.clientHistory)
      entries = overClientHistory(this.clientHistory, entries, ({ position }) => position >= this.start);
    return shownMessages(entries.filter(keep));
  }

  /** What a client that joins this run needs besides the replay: all but what the run itself has said. */
  history(): Promise<Message[]> {
    return this.forClient((entry) => entry.position < this.start || entry.sent === true);
  }

  /** The end of a run cuts a rest short, and the large step that waited must then not be taken. */
  async #turnUnless(signal: AbortSignal | undefined): Promise<void> {
    await this.turn();
    signal?.throwIfAborted();
  }

  /** From here on it is what a read of the store would give. */
  #noteSaved(record: MessageRecord, revision: number): void {
    const entry = this.#added.get(record.position);
    if (entry)
      this.#added.set(record.position, parseEntry({ ...record, revision: entry.revision ?? revision }));
  }

  /** The end of what this run has added. It costs what it returns, however long the run has been. */
  #latest(from: number, last = Infinity): Entry[] {
    const entries: Entry[] = [];
    const first = Math.max(from, this.start);
    for (let position = this.#length - 1; position >= first && entries.length < last; position--) {
      const entry = this.#added.get(position);
      if (entry) entries.push(entry);
    }
    return entries.reverse();
  }

  #known(from: number): Entry[] {
    let { entries } = this.#earlier;
    if (from > this.#earlier.from)
      entries = entries.slice(entries.findLastIndex(({ position }) => position < from) + 1);
    if (this.isRewritten)
      entries = entries.map((entry) => {
        const replacement = this.#added.get(entry.position);
        return replacement ? { ...replacement, revision: entry.revision } : entry;
      });
    return entries.concat(this.#latest(from));
  }

  async #reach(from: number, signal?: AbortSignal): Promise<void> {
    if (this.#cachedBytes > 0) this.onLoad(this.#cachedBytes);
    this.#cachedBytes = 0;
    const { entries, from: before, bytes } = this.#earlier;
    if (from >= before || bytes >= MAX_READ_BYTES) return;
    const page = await this.page({ from, before, maxBytes: MAX_READ_BYTES - bytes }, signal);
    this.#earlier = { entries: page.entries.concat(entries), from: page.from, bytes: page.bytes + bytes };
  }
}

function isShortText(entries: Entry[]): boolean {
  const hasParts = ({ message, forModel }: Entry): boolean => [message.content, forModel].some(Array.isArray);
  const size = entries.reduce((sum, { bytes = Infinity }) => sum + bytes, 0);
  return size < LARGE_PAGE_BYTES && !entries.some(hasParts);
}
