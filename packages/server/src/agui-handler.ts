import type { Engine, RunOptions, Ticket, Workflow } from "@waystate/core";
import { checkOptions, invalidOption, is, type Rules } from "@waystate/core/extend";
import { requireIdentity } from "./authenticate.js";
import { type EventStream, openEventStream } from "./event-stream.js";
import { readJson } from "./fetch-body.js";
import { badUrl, httpError, notPost } from "./http-error.js";
import { SERVE_OPTIONS, type ServeOptions, settingsOf } from "./serve-options.js";

/** The options of {@link aguiHandler}. */
export interface HandlerOptions extends ServeOptions<Request> {
  /** Default: the workflow that the last segment of the URL's path names. */
  workflow?: string | Workflow;
}

const BUFFERED_BYTES = 65_536;

const OPTIONS: Rules<HandlerOptions> = { ...SERVE_OPTIONS, workflow: is.either(is.string, is.object) };

/** The AG-UI endpoint as a Fetch handler, for Hono, Next.js and the like. */
export function aguiHandler(
  engine: Engine,
  options: HandlerOptions,
): (request: Request) => Promise<Response> {
  const identify = requireIdentity(options);
  checkOptions("aguiHandler()", options, OPTIONS, invalidOption);
  const { keepAliveMs, maxBodyBytes, cancelOnDisconnect } = settingsOf(options);

  return async (request) => {
    let ticket: Ticket | undefined;
    try {
      const identity = await identify(request);
      ticket = await engine.admit({ identity });
      const workflow = options.workflow ?? engine.workflow(lastSegment(request.url));
      if (request.method !== "POST") throw notPost();
      const input = (await readJson(request, maxBodyBytes, ticket)) as RunOptions["input"];
      await ticket.turn();
      const events = engine.run({ workflow, input, identity, cancelOnDisconnect });
      const leave = (): void => void events.return?.();
      if (request.signal.aborted) leave();
      else request.signal.addEventListener("abort", leave);

      const stream = await openEventStream(events, request.headers.get("Accept"), keepAliveMs);
      return new Response(bodyOf(stream, leave, ticket), { headers: stream.headers });
    } catch (error) {
      ticket?.refused(error);
      ticket?.end();
      const { status, headers, body } = httpError(error, engine.logger);
      return Response.json(body, { status, headers });
    }
  };
}

function lastSegment(url: string): string {
  try {
    return decodeURIComponent(new URL(url).pathname.split("/").findLast(Boolean) ?? "");
  } catch {
    throw badUrl();
  }
}

function bodyOf(stream: EventStream, leave: () => void, ticket: Ticket): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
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
        void stream
          .pipeTo({ write })
          .then(
            () => cancelled || controller.close(),
            (error: unknown) => (ticket.refused(error), controller.error(error)),
          )
          .finally(() => ticket.end());
      },
      pull: proceed,
      cancel() {
        cancelled = true;
        leave();
        proceed();
      },
    },
    new ByteLengthQueuingStrategy({ highWaterMark: BUFFERED_BYTES }),
  );
}
