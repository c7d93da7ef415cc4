import { WaystateError } from "../base/index.js";
import { type Owner, Slots, Tally, userName } from "../capacity/index.js";
import { type Change, type ThreadKey, threadName } from "../contracts/index.js";

const MAX_WATCHERS_PER_USER = 1000;
/** There may be one watcher for each this many bytes of `maxMemoryBytes`. */
const WATCHER_BYTES = 8192;

/** A workflow's threads: those of one user, or of all. */
type List = { workflow: string; user?: string };

/** What to hear of in a tenant: one thread, or the inboxes of some audiences and the threads of some lists. */
export type Interest = { thread: ThreadKey } | { audiences?: string[]; lists?: List[] };

/** One listener's place. Changes that come while it is busy count as one. */
export class Watcher {
  isEnded = false;
  readonly end: () => void;
  #hasChanged = false;
  #wake: (() => void) | undefined;

  constructor(leave: () => void) {
    this.end = () => {
      if (!this.isEnded) leave();
      this.isEnded = true;
      this.#wake?.();
    };
  }

  notify(): void {
    this.#hasChanged = true;
    this.#wake?.();
  }

  /** Resolves with `true` once there has been a change since the last call, or with `false` once it has ended. */
  async changed(): Promise<boolean> {
    if (!this.#hasChanged && !this.isEnded) await new Promise<void>((resolve) => (this.#wake = resolve));
    this.#hasChanged = false;
    return !this.isEnded;
  }
}

/** Tells watchers of each commit and delete, whichever engine has made it. It knows nothing of a thread but its name. */
export class Changes {
  readonly #byTopic = new Map<string, Set<Watcher>>();
  readonly #limit: number;
  readonly #slots: Slots;
  readonly #ofUsers = new Tally();
  #isClosed = false;

  constructor(maxMemoryBytes: number) {
    this.#limit = Math.ceil(maxMemoryBytes / WATCHER_BYTES);
    this.#slots = new Slots(this.#limit);
  }

  /** With no `change`, anything may have changed. */
  announce(change?: Change): void {
    if (this.#byTopic.size === 0) return;
    const topics = change ? topicsOfChange(change) : this.#byTopic.keys();
    for (const topic of topics) this.#byTopic.get(topic)?.forEach((watcher) => watcher.notify());
  }

  /** The application's own watchers are `trusted`, and count against no user's share. */
  watch(
    caller: Owner,
    interest: Interest,
    { signal, trusted = false }: { signal?: AbortSignal; trusted?: boolean },
  ): Watcher {
    if (this.#isClosed)
      throw new WaystateError("ENGINE_CLOSED", "The server is stopping. Try again shortly.");
    const [user, share] = [userName(caller), trusted ? 0 : 1];
    if (share * this.#ofUsers.of(user) >= MAX_WATCHERS_PER_USER)
      throw new WaystateError(
        "TOO_MANY_REQUESTS",
        `You are at the limit of ${MAX_WATCHERS_PER_USER} watchers.`,
      );
    const release = this.#slots.tryTake(caller.tenant);
    if (!release)
      throw new WaystateError(
        "OVERLOADED",
        `Your tenant is at its share of the limit of ${this.#limit} watchers (maxMemoryBytes). Try again shortly.`,
      );
    const topics = topicsOf(caller.tenant, interest);
    const watcher = new Watcher(() => {
      signal?.removeEventListener("abort", watcher.end);
      release();
      this.#ofUsers.add(user, -share);
      for (const topic of topics) {
        const others = this.#byTopic.get(topic);
        if (others?.delete(watcher) && others.size === 0) this.#byTopic.delete(topic);
      }
    });
    this.#ofUsers.add(user, share);
    for (const topic of topics)
      this.#byTopic.set(topic, (this.#byTopic.get(topic) ?? new Set()).add(watcher));
    if (signal?.aborted) watcher.end();
    else signal?.addEventListener("abort", watcher.end);
    return watcher;
  }

  close(): void {
    this.#isClosed = true;
    for (const watchers of this.#byTopic.values()) watchers.forEach(({ end }) => end());
  }
}

function topicsOfChange({ key, inboxes = [] }: Change): string[] {
  const interests = [{ thread: key }, { audiences: inboxes }, { lists: [key, { workflow: key.workflow }] }];
  return interests.flatMap((interest) => topicsOf(key.tenant, interest));
}

/** Each kind has its own number of parts, so no two meet. */
function topicsOf(tenant: string, interest: Interest): string[] {
  if ("thread" in interest) return [threadName(interest.thread)];
  const { audiences = [], lists = [] } = interest;
  return [
    ...audiences.map((audience) => `${tenant}\0${audience}`),
    ...lists.map(({ workflow, user = "" }) => `${tenant}\0${workflow}\0${user}`),
  ];
}
