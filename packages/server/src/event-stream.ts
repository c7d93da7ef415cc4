import { type Event, omitOptionalNulls } from "@ag-ui/core";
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

/** How the items of a stream are written. */
export interface Framing<Item> {
  contentType: string;
  encode: (item: Item) => string | Uint8Array;
}

const SSE = "text/event-stream";
export const PROTOBUF = "application/vnd.ag-ui.event+proto";

/** Server-sent events, each with the JSON of one item. */
export const JSON_EVENTS: Framing<object> = {
  contentType: SSE,
  encode: (item) => `data: ${JSON.stringify(item)}\n\n`,
};

const AGUI_EVENTS: Framing<Event> = {
  contentType: SSE,
  encode: (event) => JSON_EVENTS.encode(omitOptionalNulls(event, "Event")),
};

/** AG-UI events, as the `Accept` header asks for them. */
export async function aguiFraming(accept: string | undefined): Promise<Framing<Event>> {
  // The encoder would also pick protobuf for "*/*", which is what curl sends.
  if (!accept?.includes(PROTOBUF)) return AGUI_EVENTS;
  // Few servers are ever asked for protobuf, so the others need not load it.
  const { EventEncoder } = await import("@ag-ui/encoder");
  const encoder = new EventEncoder({ accept });
  if (encoder.getContentType() === SSE) return AGUI_EVENTS;
  return { contentType: PROTOBUF, encode: (event) => encoder.encodeProtobuf(event) };
}

/** Items that are ready to be written as a response. */
export class EventStream<Item> {
  readonly #items: AsyncIterator<Item>;
  readonly #framing: Framing<Item>;
  #next: IteratorResult<Item>;

  /** Waits for the first item, so that a refusal is thrown while it can still be an HTTP error. */
  static async open<Item>(items: AsyncIterator<Item>, framing: Framing<Item>): Promise<EventStream<Item>> {
    return new EventStream(items, framing, await items.next());
  }

  private constructor(items: AsyncIterator<Item>, framing: Framing<Item>, first: IteratorResult<Item>) {
    this.#items = items;
    this.#framing = framing;
    this.#next = first;
  }

  get headers(): Record<string, string> {
    return {
      "Content-Type": this.#framing.contentType,
      "Cache-Control": "no-cache, no-transform",
      "X-Accel-Buffering": "no",
    };
  }

  /** Rejects with `SLOW_READER` if the reader stalls. */
  async pipeTo(sink: Sink, keepAliveMs: number | false): Promise<void> {
    let blocked: Promise<void> | undefined;
    // Protobuf framing has nothing like a comment.
    const keepAlive =
      keepAliveMs && this.#framing.contentType === SSE
        ? setInterval(() => void (blocked ??= sink.write(": keepalive\n\n")), keepAliveMs)
        : undefined;
    try {
      for (; !this.#next.done; this.#next = await this.#items.next()) {
        keepAlive?.refresh();
        blocked = writeFrame(sink, this.#framing.encode(this.#next.value));
        if (blocked) await blocked;
        blocked = undefined;
      }
    } finally {
      clearInterval(keepAlive);
      await this.close();
    }
  }

  async close(): Promise<void> {
    await this.#items.return?.();
  }
}

/** Returns a promise when the reader is behind, which rejects with `SLOW_READER` if it stalls. */
export function writeFrame(sink: Sink, frame: string | Uint8Array): Promise<void> | undefined {
  return frame.length > SLICE_BYTES ? writeSlices(sink, frame) : unlessStalled(sink.write(frame));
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
