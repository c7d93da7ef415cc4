import { unlessAborted } from "../abort.js";
import { ClientError } from "../client-error.js";
import type { ApiOptions } from "../create-api.js";
import { Endpoint } from "../endpoint.js";
import { type Link, news, type NewsOptions } from "./news.js";

/** Which watch route a list needs. That of the threads tells of the inbox too. */
export type Topic = "inbox" | "threads";

interface Listener {
  topic: Topic;
  onLink: NewsOptions["onLink"];
  /** Whether an item has come that it has not been given. */
  behind: boolean;
  refusal?: unknown;
  wake?: () => void;
}

const lines = new Set<Line>();

/**
 * Like {@link news}, on a connection that all the lists with the same `url`, `headers` and `fetch` share. A page with a
 * connection for each list would soon have all six that a browser opens to a host.
 */
export async function* sharedNews(
  options: ApiOptions,
  topic: Topic,
  { signal = new AbortController().signal, onLink }: NewsOptions,
): AsyncGenerator<object, void> {
  const key = keyOf(options);
  const line =
    [...lines].find((open) => open.key.every((part, index) => part === key[index])) ??
    new Line(key, new Endpoint(options));
  const listener: Listener = { topic, onLink, behind: false };
  line.join(listener);
  try {
    while (!signal.aborted) {
      if (listener.refusal) throw listener.refusal;
      if (listener.behind) {
        listener.behind = false;
        yield {};
      } else await unlessAborted(new Promise<void>((wake) => (listener.wake = wake)), signal);
    }
  } finally {
    line.leave(listener);
  }
}

function keyOf({ url, headers, fetch }: ApiOptions): unknown[] {
  const isPlain = headers !== undefined && Object.getPrototypeOf(headers) === Object.prototype;
  return [String(url), fetch, isPlain ? JSON.stringify(headers) : headers];
}

class Line {
  readonly key: unknown[];
  readonly #endpoint: Endpoint;
  readonly #listeners = new Set<Listener>();
  #connection: { opener: Listener; stop: AbortController; link?: Link } | undefined;

  constructor(key: unknown[], endpoint: Endpoint) {
    this.key = key;
    this.#endpoint = endpoint;
    lines.add(this);
  }

  join(listener: Listener): void {
    this.#listeners.add(listener);
    const { opener, link } = this.#connection ?? {};
    if (opener?.topic !== "threads" && opener?.topic !== listener.topic) return void this.#open(listener);
    if (link) listener.onLink?.(link);
    listener.behind = link?.type === "opened";
  }

  /** The same options can stand for another user by now, as with a cookie. So no connection outlasts the list that opened it. */
  leave(listener: Listener): void {
    this.#listeners.delete(listener);
    if (listener !== this.#connection?.opener) return;
    const left = [...this.#listeners].filter(({ refusal }) => !refusal);
    const next = left.find(({ topic }) => topic === "threads") ?? left[0];
    if (next) return void this.#open(next);
    this.#connection.stop.abort();
    lines.delete(this);
  }

  async #open(opener: Listener, topic = opener.topic): Promise<void> {
    this.#connection?.stop.abort();
    const stop = new AbortController();
    this.#connection = { opener, stop };
    const connection = this.#connection;
    const tell = (change: (listener: Listener) => void): void => {
      if (stop.signal.aborted) return;
      for (const listener of this.#listeners) {
        change(listener);
        listener.wake?.();
      }
    };
    const onLink = (link: Link): void => {
      connection.link = link;
      tell((listener) => listener.onLink?.(link));
    };
    try {
      const url = (): string => this.#endpoint.route(["-", topic, "watch"]);
      for await (const _ of news(this.#endpoint, url, { signal: stop.signal, onLink }))
        tell((listener) => (listener.behind = true));
    } catch (error) {
      if (stop.signal.aborted) return;
      // Somebody who may list no thread can still have an inbox. A list of threads is refused when it reads.
      if (topic === "threads" && error instanceof ClientError && error.code === "FORBIDDEN")
        return this.#open(opener, "inbox");
      lines.delete(this);
      tell((listener) => (listener.refusal = error));
    }
  }
}
