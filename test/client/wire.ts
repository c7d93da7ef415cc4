import { vi } from "vitest";

type Send = (url: string, init: RequestInit) => Promise<Response>;

/** A `fetch` that lists its requests, and lets a test stand between the client and the server for some of them. */
export function wire() {
  const requests: { kind: string; signal: AbortSignal | null | undefined }[] = [];
  const stand = new Map<string, Send[]>();
  const kindOf = (url: string, { method }: RequestInit) =>
    /\/watch(\?|$)/.test(url)
      ? "watch"
      : method === "POST"
        ? "post"
        : url.includes("before=0")
          ? "outline"
          : "read";

  return {
    fetch: (url: string, init: RequestInit) => {
      const kind = kindOf(url, init);
      requests.push({ kind, signal: init.signal });
      return (stand.get(kind)?.shift() ?? fetch)(url, init);
    },
    /** Has these answer the next requests of a kind. */
    next: (kind: string, ...sends: Send[]) => void stand.set(kind, sends),
    kinds: () => requests.map(({ kind }) => kind),
    count: (kind: string) => requests.filter((request) => request.kind === kind).length,
    /** How many watches the client holds open. */
    open: () => requests.filter(({ kind, signal }) => kind === "watch" && !signal?.aborted).length,
  };
}

/** The response of a watch route, which the test writes. */
export function stream() {
  let controller!: ReadableStreamDefaultController<Uint8Array>;
  const body = new ReadableStream<Uint8Array>({ start: (given) => void (controller = given) });
  const write = (text: string) => controller.enqueue(new TextEncoder().encode(text));
  return {
    respond: async () => new Response(body, { headers: { "content-type": "text/event-stream" } }),
    write,
    say: (item: object) => write(`data: ${JSON.stringify(item)}\n\n`),
    end: () => controller.close(),
    cut: () => controller.error(new TypeError("terminated")),
  };
}

export const refusal = (status: number, code: string, headers?: Record<string, string>) => async () =>
  Response.json({ error: { code, message: "No." } }, { status, headers });

/** Stands in for a browser's page. */
export function page() {
  const document = Object.assign(new EventTarget(), { visibilityState: "visible" });
  vi.stubGlobal("document", document);
  return (visibilityState: "visible" | "hidden") =>
    Object.assign(document, { visibilityState }).dispatchEvent(new Event("visibilitychange"));
}
