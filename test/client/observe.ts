import type { Client, Subscribable } from "@waystate/client";

export async function collect<Item>(items: AsyncIterable<Item>, into: Item[] = []) {
  for await (const item of items) into.push(item);
  return into;
}

/** Resolves when the client's snapshot passes `check`. */
export function until<Snapshot>(client: Subscribable<Snapshot>, check: (snapshot: Snapshot) => unknown) {
  return new Promise<void>((resolve) => {
    if (check(client.getSnapshot())) return resolve();
    const stop = client.subscribe((snapshot) => {
      if (!check(snapshot)) return;
      stop();
      resolve();
    });
  });
}

export const shows = (client: Client, text: string) =>
  until(client, ({ messages }) => messages.at(-1)?.content === text);

export const contents = (client: Client) => client.getSnapshot().messages.map(({ content }) => content);

/** A `fetch` that records what it sends. */
export function recording() {
  const sent: { url: string; body: Record<string, unknown> & { messages: { content?: unknown }[] } }[] = [];
  return {
    sent,
    fetch: (url: string, init: RequestInit) => {
      sent.push({ url, body: JSON.parse((init.body as string | undefined) ?? "{}") });
      return fetch(url, init);
    },
  };
}
