import type { Event } from "@ag-ui/core";
import { AGUI_MEDIA_TYPE, EventEncoder } from "@ag-ui/encoder";
import { WaystateError } from "@waystate/core";

/** A reader that takes nothing for this long is cut off, so that it does not hold its events in memory for good. */
export const STALL_MS = 60_000;
/** A large event is written in slices of this size, so that a slow link is not taken for a stalled one. */
const SLICE_BYTES = 131_072;

/** Where the bytes of a stream go. */
export interface Sink {
  /** Returns a promise when the reader is behind. It resolves once there is room, or the reader has left. */
  write(chunk: string | Uint8Array): Promise<void> | undefined;
}

/** A run's events, ready to be written as a response. */
export interface EventStream {
  headers: Record<string, string>;
  /** Rejects with `SLOW_READER` if the reader stalls. */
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
          const frame = binary ? encoder.encodeProtobuf(next.value) : encoder.encodeSSE(next.value);
          blocked = frame.length > SLICE_BYTES ? writeSlices(sink, frame) : unlessStalled(sink.write(frame));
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

async function writeSlices(sink: Sink, frame: string | Uint8Array): Promise<void> {
  const bytes = typeof frame === "string" ? Buffer.from(frame) : frame;
  for (let start = 0; start < bytes.length; start += SLICE_BYTES)
    await unlessStalled(sink.write(bytes.subarray(start, start + SLICE_BYTES)));
}

function unlessStalled(room: Promise<void> | undefined): Promise<void> | undefined {
  return (
    room &&
    new Promise((resolve, reject) => {
      const giveUp = (): void =>
        reject(new WaystateError("SLOW_READER", `The client read nothing for ${STALL_MS} ms.`));
      const timer = setTimeout(giveUp, STALL_MS);
      void room.then(() => (clearTimeout(timer), resolve()));
    })
  );
}
