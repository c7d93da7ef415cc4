import type { Reply } from "./door.js";
import { type Sink, writeFrame } from "./event-stream.js";

const BUFFERED_BYTES = 65_536;
const STRATEGY = new ByteLengthQueuingStrategy({ highWaterMark: BUFFERED_BYTES });
const encoder = new TextEncoder();

/** A reply as a Fetch response. `leave` is called if its reader cancels the body. */
export function fetchResponse(reply: Reply, method: string, leave: () => void): Response {
  const { status, json, pipeTo, end } = reply;
  const headers = new Headers(reply.headers);
  const respond = (body: Uint8Array | ReadableStream | null): Response =>
    new Response(body, { status, headers });
  if (pipeTo) return respond(bodyOf(pipeTo, leave, end));

  const bytes = json && encoder.encode(JSON.stringify(json));
  if (bytes) {
    headers.set("Content-Type", "application/json; charset=utf-8");
    headers.set("Content-Length", String(bytes.length));
  }
  const body = (method !== "HEAD" && bytes) || null;
  // A large one stays on its caller's account until it has been read.
  if (body && body.length > BUFFERED_BYTES)
    return respond(bodyOf(async (sink) => writeFrame(sink, body), leave, end));
  end();
  return respond(body);
}

function bodyOf(
  pipeTo: (sink: Sink) => Promise<void>,
  leave: () => void,
  end: () => void,
): ReadableStream<Uint8Array> {
  let cancelled = false;
  let waiting: (() => void)[] = [];
  function proceed(): void {
    for (const resolve of waiting) resolve();
    waiting = [];
  }

  return new ReadableStream<Uint8Array>(
    {
      start(controller) {
        const write = (chunk: string | Uint8Array): Promise<void> | undefined => {
          if (cancelled) return undefined;
          controller.enqueue(typeof chunk === "string" ? encoder.encode(chunk) : chunk);
          return (controller.desiredSize ?? 0) > 0
            ? undefined
            : new Promise((resolve) => waiting.push(resolve));
        };
        void pipeTo({ write })
          .then(
            () => cancelled || controller.close(),
            (error: unknown) => controller.error(error),
          )
          .finally(end);
      },
      pull: proceed,
      cancel() {
        cancelled = true;
        leave();
        proceed();
      },
    },
    STRATEGY,
  );
}
