import type { Message } from "@ag-ui/core";
import type { ThreadChange, ThreadDetail } from "@waystate/core";
import { ClientError } from "../client-error.js";
import type { Endpoint } from "../endpoint.js";
import { machineOf } from "../json.js";
import type { Thread } from "../thread.js";
import { news } from "./news.js";
import { type Subject, Watch, type Watched } from "./watch.js";

/** Keeps `thread` current between its turns. A turn has it to itself, and what was heard meanwhile is read afterwards. */
export function watchThread(
  thread: Thread,
  endpoint: Endpoint,
  delayMs: number | undefined,
): Watch<ThreadChange> {
  const stored = new StoredThread(thread, endpoint);
  const watch = new Watch<ThreadChange>(
    (options) => news(endpoint, () => stored.url(), options),
    stored,
    delayMs,
  );
  let wasRunning = false;
  thread.subscribe(({ running }) => {
    if (running === wasRunning) return;
    wasRunning = running;
    watch.overtake();
  });
  return watch;
}

class StoredThread implements Subject<ThreadChange> {
  readonly #thread: Thread;
  readonly #endpoint: Endpoint;
  /** The revision that was last heard of, and the one last read. Either is 0 while there is no thread. */
  #heard = 0;
  #read = 0;
  #readStamp: string | undefined;
  /** Counts the times that the thread may have been deleted. Its id can be used again, and the revisions then start anew. */
  #doubts = 0;
  #doubtsSettled = 0;

  constructor(thread: Thread, endpoint: Endpoint) {
    this.#thread = thread;
    this.#endpoint = endpoint;
  }

  url(): string {
    if (this.#thread.waystate === false)
      throw new ClientError("UNSUPPORTED", "Only a Waystate server can be watched.");
    return this.#endpoint.route(["threads", this.#thread.id, "watch"]);
  }

  hear({ revision }: ThreadChange, isFirst: boolean): void {
    this.#thread.waystate = true;
    // On one connection, news may lag behind a read. The first item of another is newer than any read before it.
    // Even the same revision proves nothing then: the thread may have been begun again, or its workflow deployed anew.
    const isNoLater = revision <= (isFirst ? this.#read : this.#heard);
    if (revision === 0 ? this.#hasBeenStored() || this.#heard > 0 : isNoLater) this.#doubts++;
    this.#heard = revision;
  }

  isDue(): boolean {
    return !this.#thread.snapshot.running && (this.#heard > this.#read || this.#doubts > this.#doubtsSettled);
  }

  async read(signal: AbortSignal): Promise<() => void> {
    const [heard, doubts] = [this.#heard, this.#doubts];
    const stored = await this.#stored(signal).catch((error: unknown) => {
      if (error instanceof ClientError && error.code === "NOT_FOUND") return undefined;
      throw error;
    });
    return () => {
      // Before its first message a thread is only here, and there is nothing to take away.
      if (stored || this.#hasBeenStored()) this.#thread.receiveStored(stored);
      this.#thread.syncedRunId = undefined;
      this.#read = stored?.revision ?? 0;
      this.#readStamp = stored && stampOf(stored);
      this.#doubtsSettled = doubts;
      // What was heard before the read began is covered by it, also if the thread has been deleted since.
      if (this.#heard === heard) this.#heard = Math.min(heard, this.#read);
    };
  }

  show(watched: Watched): void {
    this.#thread.update(watched);
  }

  #hasBeenStored(): boolean {
    return this.#read > 0 || machineOf(this.#thread.snapshot.state).runId !== undefined;
  }

  async #stored(signal: AbortSignal): Promise<ThreadDetail> {
    const { id, snapshot, syncedRunId, unsent } = this.#thread;
    const held = snapshot.messages.filter((message) => !unsent.has(message.id));
    const get = async (before?: number): Promise<ThreadDetail> => {
      const body = await this.#endpoint.json(["threads", id], { signal, cache: "no-store" }, { before });
      if (typeof body.revision === "number" && Array.isArray(body.messages))
        return body as unknown as ThreadDetail;
      throw new ClientError("INVALID_RESPONSE", "The server's answer is not a thread. Check the URL.");
    };

    // A turn's stream names no revision. If its run is still the thread's last, the messages need not come again.
    // Nor need they if the thread is the very one that was last read.
    const isAfterTurn = syncedRunId !== undefined && unsent.size === 0;
    if (isAfterTurn || (this.#read > 0 && this.#heard === this.#read)) {
      const outline = await get(0);
      const machine = machineOf(outline.state);
      if (isAfterTurn ? machine.runId === syncedRunId : stampOf(outline) === this.#readStamp) {
        const synced = machineOf(snapshot.state).synced === true && {
          $machine: { ...machine, synced: true },
        };
        return { ...outline, messages: held, state: { ...outline.state, ...synced } };
      }
    }
    const stored = await get();
    return stored.earlier
      ? { ...stored, messages: [...before(stored.messages, held), ...stored.messages] }
      : stored;
  }
}

/** Tells a commit from that of another thread with the same id and revision. */
function stampOf({ revision, updatedAt, state }: ThreadDetail): string {
  return JSON.stringify([revision, updatedAt, machineOf(state).runId]);
}

/** A large thread gives only its latest messages. These are the earlier ones, if the client holds them with no gap. */
function before([first]: Message[], held: Message[]): Message[] {
  return held.slice(
    0,
    Math.max(
      held.findIndex(({ id }) => id === first?.id),
      0,
    ),
  );
}
