import type { Message } from "@ag-ui/core";
import type { ThreadChange, ThreadDetail } from "@waystate/core";
import { delay } from "../abort.js";
import { ClientError } from "../client-error.js";
import type { Endpoint } from "../endpoint.js";
import { machineOf } from "../json.js";
import type { ClientOptions } from "../options.js";
import type { Thread } from "../thread.js";
import { sharedNews } from "./line.js";
import { news, type NewsOptions, unlessSilent } from "./news.js";
import { type Subject, Watch, type Watched } from "./watch.js";

/** The lists of a busy tenant change all the time. After a read that found nothing new, the next waits this long. */
const REST_MS = 1000;

/** The lists' connection names no revision: it says only that some thread has changed. */
type Heard = Partial<ThreadChange>;

/** Keeps `thread` current between its turns. A turn has it to itself, and what was heard meanwhile is read afterwards. */
export function watchThread(
  thread: Thread,
  endpoint: Endpoint,
  { lists, rejoin }: Pick<ClientOptions, "lists" | "rejoin">,
): Watch<Heard> {
  const stored = new StoredThread(thread, endpoint);
  async function* listen(options: NewsOptions): AsyncGenerator<Heard> {
    if (lists && (await isListed(thread, endpoint, options))) yield* sharedNews(lists, "threads", options);
    else yield* news<Heard>(endpoint, () => stored.url(), options);
  }
  const watch = new Watch(listen, stored, rejoin?.delayMs);
  let wasRunning = false;
  thread.subscribe(({ running }) => {
    if (running === wasRunning) return;
    wasRunning = running;
    if (!running) stored.afterTurn();
    watch.overtake();
  });
  return watch;
}

/** Whether the caller's lists hear of this thread. One who may read it need not be allowed to list it. */
function isListed(
  { user }: Thread,
  endpoint: Endpoint,
  { signal = new AbortController().signal }: NewsOptions,
): Promise<boolean> {
  const listing = endpoint.json(["threads"], { signal }, { user: user && "*", limit: 1 });
  return unlessSilent(listing, signal).then(Boolean, () => false);
}

/** A page that a read has overtaken is dropped, since it may no longer join on. */
export async function showEarlier(thread: Thread, endpoint: Endpoint): Promise<void> {
  const { earlier } = thread;
  if (earlier === undefined) return;
  const page = await readThread(thread, endpoint, { before: earlier });
  // A turn under way would put its own copy of the messages back.
  while (thread.snapshot.running) await nextChange(thread);
  if (thread.earlier === earlier && !thread.isCut) thread.receiveEarlier(page);
}

function nextChange(thread: Thread): Promise<void> {
  return new Promise((resolve) => {
    const stop = thread.subscribe(() => resolve(stop()));
  });
}

async function readThread(
  { id, user }: Thread,
  endpoint: Endpoint,
  { before, signal }: { before?: number; signal?: AbortSignal },
): Promise<ThreadDetail> {
  const body = await endpoint.json(["threads", id], { signal, cache: "no-store" }, { user, before });
  if (typeof body.revision === "number" && Array.isArray(body.messages))
    return body as unknown as ThreadDetail;
  throw new ClientError("INVALID_RESPONSE", "The server's answer is not a thread. Check the URL.");
}

class StoredThread implements Subject<Heard> {
  readonly #thread: Thread;
  readonly #endpoint: Endpoint;
  /** The revision that was last heard of, and the one last read. Either is 0 while there is no thread. */
  #heard = 0;
  #read = 0;
  #readStamp: string | undefined;
  /** Counts the times that the thread may have been deleted. Its id can be used again, and the revisions then start anew. */
  #doubts = 0;
  #doubtsSettled = 0;
  #isShared = false;
  #restUntil = 0;

  constructor(thread: Thread, endpoint: Endpoint) {
    this.#thread = thread;
    this.#endpoint = endpoint;
  }

  url(): string {
    if (this.#thread.waystate === false)
      throw new ClientError("UNSUPPORTED", "Only a Waystate server can be watched.");
    return this.#endpoint.route(["threads", this.#thread.id, "watch"], { user: this.#thread.user });
  }

  hear({ revision }: Heard, isFirst: boolean): void {
    this.#thread.waystate = true;
    this.#isShared = revision === undefined;
    if (revision === undefined) {
      this.#heard = this.#read;
      this.#doubts++;
      return;
    }
    // On one connection, news may lag behind a read. The first item of another is newer than any read before it.
    // Even the same revision proves nothing then: the thread may have been begun again, or its workflow deployed anew.
    const isNoLater = revision <= (isFirst ? this.#read : this.#heard);
    if (revision === 0 ? this.#hasBeenStored() || this.#heard > 0 : isNoLater) this.#doubts++;
    this.#heard = revision;
  }

  /** The lists' news of a turn may come late, and the turn's own outcome must not wait for it. */
  afterTurn(): void {
    this.#restUntil = 0;
    if (this.#isShared) this.#doubts++;
  }

  isDue(): boolean {
    const { running, behind } = this.#thread.snapshot;
    return !running && (behind || this.#heard > this.#read || this.#doubts > this.#doubtsSettled);
  }

  async read(signal: AbortSignal): Promise<() => void> {
    const restMs = this.#restUntil - performance.now();
    if (restMs > 0) await delay(restMs, signal);
    signal.throwIfAborted();
    const [heard, doubts] = [this.#heard, this.#doubts];
    const stored = await this.#stored(signal).catch((error: unknown) => {
      if (error instanceof ClientError && error.code === "NOT_FOUND") return undefined;
      throw error;
    });
    return () => {
      this.#thread.syncedRunId = undefined;
      // Before its first message a thread is only here, and there is nothing to take away.
      if (stored || this.#hasBeenStored()) this.#thread.receiveStored(stored);
      else this.#thread.update({ behind: false });
      this.#read = stored?.revision ?? 0;
      const stamp = stored && stampOf(stored);
      if (this.#isShared && stamp === this.#readStamp) this.#restUntil = performance.now() + REST_MS;
      this.#readStamp = stamp;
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
    const thread = this.#thread;
    const { snapshot, syncedRunId, isCut } = thread;
    const unsent = new Set(snapshot.unsent);
    // `showEarlier` may add to them during the read.
    const held = (): Message[] => thread.snapshot.messages.filter(({ id }) => !unsent.has(id));
    const get = (before?: number): Promise<ThreadDetail> =>
      readThread(thread, this.#endpoint, { before, signal });

    // A turn's stream names no revision. If its run is still the thread's last, the messages need not come again.
    // Nor need they if the thread is the very one that was last read.
    const isAfterTurn = syncedRunId !== undefined && unsent.size === 0;
    if (!isCut && (isAfterTurn || (this.#read > 0 && this.#heard === this.#read && !snapshot.behind))) {
      const outline = await get(0);
      const machine = machineOf(outline.state);
      if (isAfterTurn ? machine.runId === syncedRunId : stampOf(outline) === this.#readStamp) {
        const synced = machineOf(snapshot.state).synced === true && {
          $machine: { ...machine, synced: true },
        };
        return {
          ...outline,
          messages: held(),
          earlier: thread.earlier,
          state: { ...outline.state, ...synced },
        };
      }
    }
    const stored = await get();
    const kept = stored.earlier && !isCut ? before(stored.messages, held()) : [];
    return kept.length > 0
      ? { ...stored, messages: [...kept, ...stored.messages], earlier: thread.earlier }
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
