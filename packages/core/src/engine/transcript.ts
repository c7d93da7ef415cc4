import type { Message } from "@ag-ui/core";
import { inClientOrder } from "../protocol/client-order.js";
import { tooNew } from "../statechart/restore.js";
import type { MessageRange, MessageRecord, Store, ThreadKey } from "../store/store.js";
import { FORMAT } from "./checkpoint.js";

/** One message, with what only the server knows about it. */
export interface Entry {
  position: number;
  message: Message;
  /** The invocation that wrote it. */
  agent?: { id: string; name: string };
  /** The model that wrote it. Encrypted values are sent back to that model only. */
  model?: string;
  /** For reasoning: the id of the reply that followed from it. */
  leadsTo?: string;
  /** For a tool result: what the model sees in place of the content. */
  forModel?: string;
}

/** A thread's messages during one run. Earlier ones are read from the store only as far as needed. */
export class Transcript {
  readonly #store: Store;
  readonly #key: ThreadKey;
  /** Positions below this were stored before the run. */
  readonly #start: number;
  readonly #added = new Map<number, Entry>();
  #unsaved: Entry[] = [];
  #length: number;
  #earlier?: Promise<Entry[]>;

  constructor(store: Store, key: ThreadKey, length: number) {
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
    this.#unsaved.push(entry);
  }

  append(entry: Omit<Entry, "position">): number {
    const position = this.reserve();
    this.put({ ...entry, position });
    return position;
  }

  /** The records for the next commit. */
  takeUnsaved(): MessageRecord[] {
    return this.#unsaved
      .splice(0)
      .map(({ position, ...entry }) => ({ position, json: JSON.stringify({ format: FORMAT, ...entry }) }));
  }

  async read({ from = 0, last }: MessageRange = {}): Promise<Entry[]> {
    const added = [...this.#added.values()].sort((a, b) => a.position - b.position);
    const earlier = from >= this.#start ? [] : await this.#readEarlier({ from, last });
    const entries = [...earlier.filter((entry) => !this.#added.has(entry.position)), ...added];
    return entries.filter((entry) => entry.position >= from).slice(last === undefined ? 0 : -last);
  }

  /** The messages as a client holds them. */
  async forClient(keep: (entry: Entry) => boolean = () => true): Promise<Message[]> {
    return inClientOrder((await this.read()).filter(keep).map((entry) => entry.message));
  }

  /** What a client that joins this run needs besides the replay: all but what the run itself has said. */
  history(): Promise<Message[]> {
    return this.forClient((entry) => entry.position < this.#start || entry.agent === undefined);
  }

  #readEarlier(range: MessageRange): Promise<Entry[]> {
    if (this.#earlier) return this.#earlier;
    const entries = this.#store.messages(this.#key, range).then((records) => records.map(parseEntry));
    if (range.from === 0 && range.last === undefined) {
      this.#earlier = entries;
      entries.catch(() => (this.#earlier = undefined));
    }
    return entries;
  }
}

function parseEntry({ position, json }: MessageRecord): Entry {
  const { format, ...entry } = JSON.parse(json) as Entry & { format: number };
  if (format > FORMAT) throw tooNew("A message of this thread");
  return { ...entry, position };
}
