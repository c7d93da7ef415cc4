import type { Message } from "@ag-ui/core";
import type { Commit, Entry, MessageRange, MessageRecord, Store, ThreadKey } from "../contracts/index.js";
import { overClientHistory } from "./client-history.js";
import { inClientOrder } from "./client-order.js";
import { fromStored, toStored } from "./stored-json.js";

/** A thread's messages during one run. Earlier ones are read from the store only as far as needed. */
export class Transcript {
  /** The request's messages, for a workflow whose client keeps the history. */
  clientHistory: Message[] | undefined;
  /** Told the size of all that is read from the store. What it throws fails that read. */
  onLoad: (bytes: number) => void = () => {};
  readonly #store: Store;
  readonly #key: ThreadKey;
  /** Positions below this were stored before the run. */
  readonly #start: number;
  readonly #added = new Map<number, Entry>();
  readonly #unsaved = new Map<number, Entry>();
  readonly #revision: number | undefined;
  #length: number;
  #droppedFrom?: number;
  #earlier?: Promise<Entry[]>;

  /** With a `revision`, it reads the messages that the thread had then. */
  constructor(store: Store, key: ThreadKey, length: number, revision?: number) {
    this.#revision = revision;
    this.#store = store;
    this.#key = key;
    this.#start = this.#length = length;
  }

  get length(): number {
    return this.#length;
  }

  /** Takes the next position, so that a message keeps its place while it streams. */
  reserve(): number {
    return this.#length++;
  }

  put(entry: Entry): void {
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
    this.#droppedFrom = position;
    this.#earlier = this.#readEarlier({ from: 0 }).then((entries) =>
      entries.filter((entry) => entry.position < position),
    );
  }

  /** Fills an empty transcript from another, whose next position was `length`. */
  adopt(entries: Entry[], length: number): void {
    for (const entry of entries) this.put(entry);
    this.#length = length;
  }

  /** What the next commit must write. */
  takeUnsaved(): Pick<Commit, "messages" | "dropMessagesFrom"> {
    const messages = [...this.#unsaved.values()].map(({ position, ...entry }) => ({
      position,
      json: toStored({ ...entry, revision: undefined }),
    }));
    const dropMessagesFrom = this.#droppedFrom;
    this.#unsaved.clear();
    this.#droppedFrom = undefined;
    return { messages, dropMessagesFrom };
  }

  async read({ from = 0, last }: MessageRange = {}): Promise<Entry[]> {
    const latest = this.#latest(from, last);
    if (from >= this.#start || latest.length === last) return latest;
    const earlier = await this.#readEarlier({ from, last });
    const kept = earlier.filter((entry) => !this.#added.has(entry.position));
    const entries = [...kept, ...this.#added.values()].sort((a, b) => a.position - b.position);
    return entries.filter((entry) => entry.position >= from).slice(last === undefined ? 0 : -last);
  }

  /** The conversation from which the agent with this id takes its view. */
  async forModel(agentId: string, range?: MessageRange): Promise<Entry[]> {
    if (!this.clientHistory) return this.read(range);
    const isCurrent = (entry: Entry): boolean => entry.position >= this.#start || entry.agent?.id === agentId;
    return overClientHistory(this.clientHistory, await this.read(), isCurrent).slice(
      range?.last === undefined ? 0 : -range.last,
    );
  }

  /** The messages as a client holds them. */
  async forClient(keep: (entry: Entry) => boolean = () => true): Promise<Message[]> {
    let entries = await this.read();
    if (this.clientHistory)
      entries = overClientHistory(this.clientHistory, entries, ({ position }) => position >= this.#start);
    return inClientOrder(
      entries.filter((entry) => !entry.hidden && keep(entry)).map((entry) => entry.message),
    );
  }

  /** What a client that joins this run needs besides the replay: all but what the run itself has said. */
  history(): Promise<Message[]> {
    return this.forClient((entry) => entry.position < this.#start || entry.sent === true);
  }

  /** The end of what this run has added. It costs what it returns, however long the run has been. */
  #latest(from: number, last = Infinity): Entry[] {
    const entries: Entry[] = [];
    const first = Math.max(from, this.#start);
    for (let position = this.#length - 1; position >= first && entries.length < last; position--) {
      const entry = this.#added.get(position);
      if (entry) entries.push(entry);
    }
    return entries.reverse();
  }

  #readEarlier(range: MessageRange): Promise<Entry[]> {
    if (this.#earlier) return this.#earlier;
    const entries = this.#store
      .messages(this.#key, { ...range, revision: this.#revision })
      .then((records) => {
        this.onLoad(records.reduce((bytes, { json }) => bytes + json.length, 0));
        return records.map(parseEntry);
      });
    if (range.from === 0 && range.last === undefined) {
      this.#earlier = entries;
      entries.catch(() => (this.#earlier = undefined));
    }
    return entries;
  }
}

function parseEntry({ position, revision, json }: MessageRecord & { revision: number }): Entry {
  return { ...fromStored<Entry>(json), position, revision };
}
