import type { Event } from "@ag-ui/core";
import { AGUI_MEDIA_TYPE, EventEncoder } from "@ag-ui/encoder";

/** Where the bytes of a stream go. */
export interface Sink {
  /** Returns a promise when the reader is behind. It resolves once there is room, or the reader has left. */
  write(chunk: string | Uint8Array): Promise<void> | undefined;
}

/** A run's events, ready to be written as a response. */
export interface EventStream {
  headers: Record<string, string>;
  pipeTo(sink: Sink): Promise<void>;
}

/** Waits for the first event, so that a refusal is thrown while it can still be an HTTP error. */
export async function openEventStream(
  events: AsyncIterableIterator<Event>,
  accept: string | null | undefined,
  keepAliveMs: number | false,
): Promise<EventStream> {
  const first = await events.next();
  // The encoder would also pick protobuf for "*/*", which is what curl sends.
  const encoder = new EventEncoder({ accept: accept?.includes(AGUI_MEDIA_TYPE) ? accept : undefined });
  const binary = encoder.getContentType() === AGUI_MEDIA_TYPE;

  return {
    headers: {
      "Content-Type": encoder.getContentType(),
      "Cache-Control": "no-cache, no-transform",
      "X-Accel-Buffering": "no",
    },
    async pipeTo(sink) {
      let blocked: Promise<void> | undefined;
      // Protobuf framing has nothing like a comment.
      const keepAlive =
        keepAliveMs && !binary
          ? setInterval(() => void (blocked ??= sink.write(": keepalive\n\n")), keepAliveMs)
          : undefined;
      try {
        for (let next = first; !next.done; next = await events.next()) {
          keepAlive?.refresh();
          blocked = sink.write(binary ? encoder.encodeProtobuf(next.value) : encoder.encodeSSE(next.value));
          if (blocked) await blocked;
          blocked = undefined;
        }
      } finally {
        clearInterval(keepAlive);
        await events.return?.();
      }
    },
  };
}
