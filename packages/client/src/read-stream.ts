import { HttpAgent } from "@ag-ui/client";
import { type Event, EventType, type Message, type RunAgentInput } from "@ag-ui/core";
import { unlessAborted } from "./abort.js";
import { ClientError, coded } from "./client-error.js";
import type { Endpoint } from "./endpoint.js";
import { inOrderOf } from "./message-order.js";

/** One request, and what its events are applied to. */
export interface RunRequest extends Pick<
  RunAgentInput,
  "threadId" | "runId" | "tools" | "context" | "forwardedProps" | "resume"
> {
  state: unknown;
  messages: Message[];
  /** The ids of the messages to send. Absent for all of them. */
  only?: ReadonlySet<string>;
}

export interface StreamListener {
  event(event: Event): void;
  messages(messages: Message[]): void;
  state(state: unknown): void;
}

/** What is known about a response, beyond its events. */
interface Wire {
  contentType?: string | null;
  ended?: boolean;
  breakage?: unknown;
}

/** The official client, for one request. It holds no interrupts, so it does not insist on their answers. */
class RequestAgent extends HttpAgent {
  only: ReadonlySet<string> | undefined;

  protected override requestInit(input: RunAgentInput): RequestInit {
    const messages = input.messages.filter(({ id }) => this.only?.has(id) ?? true);
    return super.requestInit({ ...input, messages });
  }

  /** The base class would also print the error. */
  protected override onError(_input: RunAgentInput, error: Error): never {
    throw error;
  }
}

/** Sends `request` and reads the response. Rejects unless it ends with `RUN_FINISHED` or `RUN_ERROR`. */
export async function readStream(
  endpoint: Endpoint,
  { threadId, messages, state, only, ...parameters }: RunRequest,
  listener: StreamListener,
  abortController: AbortController,
  stop: AbortSignal,
): Promise<void> {
  const wire: Wire = {};
  const agent = new RequestAgent({
    url: endpoint.url,
    threadId,
    initialMessages: messages,
    initialState: state,
    fetch: async (url, init) =>
      watched(await endpoint.request(url, init, stop), wire, abortController.signal),
  });
  agent.only = only;

  let last: EventType | undefined;
  try {
    await agent.runAgent(
      { ...parameters, abortController },
      {
        onEvent({ event }) {
          last = event.type;
          listener.event(event as Event);
        },
        onMessagesSnapshotEvent({ event, messages: held }) {
          const ordered = inOrderOf(event.messages, held);
          return ordered && { messages: ordered };
        },
        onMessagesChanged: (changed) => listener.messages([...changed.messages]),
        onStateChanged: (changed) => listener.state(changed.state),
      },
    );
  } catch (error) {
    if (wire.contentType === undefined) throw coded(error, "CLIENT_FAILED", "The request could not be made");
    // The parser reads what is left of a cut-off frame as if it were whole.
    if (wire.ended && error instanceof SyntaxError) last = undefined;
    else throw coded(error, "INVALID_RESPONSE", "The server broke the AG-UI protocol");
  } finally {
    // The official client goes on downloading a stream that it has rejected.
    if (!wire.ended) abortController.abort();
  }

  if (last === EventType.RUN_FINISHED || last === EventType.RUN_ERROR) return;
  if (last === undefined && !wire.contentType?.includes("text/event-stream"))
    throw new ClientError(
      "INVALID_RESPONSE",
      "The response is not an event stream. Check the endpoint's URL.",
    );
  throw new ClientError("STREAM_TRUNCATED", "The stream stopped before the run had ended.", {
    cause: wire.breakage,
  });
}

/** Turns a broken body into one that simply ends, so that its last event alone says if it was whole. */
function watched(response: Response, wire: Wire, signal: AbortSignal): Response {
  const reader = response.body?.getReader();
  wire.contentType = response.headers.get("content-type");
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const read = reader?.read().catch((error: unknown) => void (wire.breakage = error));
        // On Node 20 a read never settles if the abort comes between the body's last byte and its end.
        const chunk = await unlessAborted(read, signal);
        if (chunk && !chunk.done) return controller.enqueue(chunk.value);
        wire.ended = true;
        controller.close();
      },
    },
    // With no reading ahead, `ended` is set only after every earlier frame has been parsed.
    { highWaterMark: 0 },
  );
  return new Response(body, { headers: response.headers });
}
