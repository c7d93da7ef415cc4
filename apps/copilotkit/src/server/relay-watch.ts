import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { RequestHandler } from "express";

/** Passes on Waystate's news of a thread as it comes, with its keepalives and its refusals. */
export function relayWatch(waystateUrl: string): RequestHandler<{ threadId: string }> {
  const threads = `${waystateUrl.replace(/\/$/, "")}/refund/threads`;

  return async ({ params: { threadId } }, response) => {
    const left = new AbortController();
    response.once("close", () => left.abort());
    try {
      const news = await fetch(`${threads}/${encodeURIComponent(threadId)}/watch`, { signal: left.signal });
      response.status(news.status);
      for (const name of ["Content-Type", "Cache-Control", "Retry-After", "X-Accel-Buffering"]) {
        const value = news.headers.get(name);
        if (value) response.setHeader(name, value);
      }
      await pipeline(Readable.from(news.body ?? []), response);
    } catch {
      // Waystate or the page has gone. The page connects again by itself.
      if (!response.headersSent) response.sendStatus(502);
    }
  };
}
