import { createParser } from "eventsource-parser";
import { unlessAborted, within } from "../abort.js";
import { ClientError, coded } from "../client-error.js";
import type { Endpoint } from "../endpoint.js";
import { isRecord, parseJson } from "../json.js";
import { BackOff, isLasting } from "./back-off.js";
import { isHidden, onPageChange } from "./page.js";

/** Four of the server's keepalives. A connection that a sleep or a router has cut says nothing of it. */
const SILENCE_MS = 60_000;
/** A connection that breaks sooner does not start the back-off afresh. */
const STEADY_MS = 10_000;

/** What happens to the connection behind {@link news}. */
export type Link = { type: "opened" } | { type: "paused" } | { type: "lost"; error: ClientError };

export interface NewsOptions {
  signal?: AbortSignal;
  /** The first wait before connecting again. */
  delayMs?: number;
  onLink?: (link: Link) => void;
}

/**
 * The items of a watch route, through as many connections as it takes. Each connection's first item is how things stand,
 * so nothing is missed in between. It ends when `signal` aborts, and throws a refusal that would last.
 *
 * A hidden page holds no connection, since over HTTP/1.1 all the tabs of a browser share six to each host.
 */
export async function* news<Item>(
  endpoint: Endpoint,
  url: () => string,
  { signal = new AbortController().signal, delayMs, onLink }: NewsOptions,
): AsyncGenerator<Item, void> {
  const backOff = new BackOff(delayMs);
  while (!signal.aborted) {
    const connection = within(signal);
    if (isHidden()) {
      onLink?.({ type: "paused" });
      await unlessAborted(new Promise<void>((changed) => onPageChange(changed, connection.signal)), signal);
      connection.abort();
      continue;
    }

    onPageChange(() => isHidden() && connection.abort(), connection.signal);
    let openedAt: number | undefined;
    let error: ClientError | undefined;
    try {
      for await (const item of itemsOf(endpoint, url(), connection.signal)) {
        if (openedAt === undefined) onLink?.({ type: "opened" });
        openedAt ??= Date.now();
        if (!connection.signal.aborted) yield item as Item;
      }
      if (openedAt === undefined) throw new ClientError("NETWORK_ERROR", "The watch ended before it began.");
    } catch (cause) {
      error = coded(cause, "NETWORK_ERROR", "The watch was cut off");
    } finally {
      if (connection.signal.aborted) error = undefined;
      connection.abort();
    }

    if (error && isLasting(error)) throw error;
    // The server ends each stream after a while, so that the caller is authenticated again.
    if (!error || Date.now() - (openedAt ?? Infinity) >= STEADY_MS) backOff.reset();
    if (error) onLink?.({ type: "lost", error });
    if (error?.retryAfterMs || !isHidden()) await backOff.wait(error, signal);
  }
}

/** The items of one connection. */
async function* itemsOf(endpoint: Endpoint, url: string, signal: AbortSignal): AsyncGenerator<object> {
  // Without `no-store`, Chromium holds back a request while another for the same URL is open.
  const init = { signal, cache: "no-store", headers: { accept: "text/event-stream" } } as const;
  const response = await unlessSilent(endpoint.requestOnce(url, init), signal);
  if (!response) return;
  if (!response.body || !response.headers.get("content-type")?.includes("text/event-stream"))
    throw new ClientError("INVALID_RESPONSE", "The response is not an event stream. Check the URL.");

  const texts: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => texts.push(data) });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (;;) {
      const chunk = await unlessSilent(reader.read(), signal);
      if (!chunk || chunk.done) return;
      parser.feed(chunk.value);
      for (const item of texts.splice(0).map(parseJson)) {
        if (!isRecord(item)) throw new ClientError("INVALID_RESPONSE", "The watch sent no JSON object.");
        yield item;
      }
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** What `work` gives, or `undefined` once `signal` aborts. Rejects if the server says nothing for too long. */
export function unlessSilent<T>(work: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
  let timer: ReturnType<typeof setTimeout>;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new ClientError("NETWORK_ERROR", "The server has not answered for a minute.")),
      SILENCE_MS,
    );
  });
  return unlessAborted(Promise.race([work, silence]), signal).finally(() => clearTimeout(timer));
}
