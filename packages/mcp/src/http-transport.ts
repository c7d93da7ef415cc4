import { setTimeout as sleep } from "node:timers/promises";
import {
  InsufficientScopeError,
  isJSONRPCRequest,
  type JSONRPCMessage,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type TransportSendOptions,
} from "@modelcontextprotocol/client";
import { Answers } from "./answers.js";
import { BoundedText, linesOf } from "./bounded-text.js";
import type { HeaderValues } from "./options.js";

/** How long a server gets to acknowledge the end of a session. */
const FAREWELL_MS = 2000;

/** The SDK's streamable HTTP, with every response read by {@link Answers} first. */
export class HttpTransport extends StreamableHTTPClientTransport {
  readonly #answers: Answers;

  constructor(url: URL, headers: HeaderValues) {
    const answers = new Answers();
    super(url, {
      requestInit: { headers },
      fetch: async (target, init) => reread(await fetch(target, init), idOf(init?.body), answers),
    });
    this.#answers = answers;
  }

  /** Rejects once a request's stream has ended without its answer. The SDK would wait for the timeout. */
  override send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    if (!isJSONRPCRequest(message)) return super.send(message, options);
    this.#answers.expect(message);
    return new Promise((resolve, reject) => {
      const end = (error: unknown): void => (this.#answers.abandon(message) ? reject(error) : resolve());
      const onRequestStreamEnd = (): void => end(new Error("The response ended without an answer."));
      super.send(message, { ...options, onRequestStreamEnd }).catch(end);
    });
  }

  override async close(): Promise<void> {
    const farewell = this.terminateSession().catch(() => {});
    await Promise.race([farewell, sleep(FAREWELL_MS, undefined, { ref: false })]);
    await super.close();
  }
}

/** The HTTP status with which a request was turned away. A proxy may send 408 or 499 after passing it on. */
export function refusalStatus(error: unknown): number | undefined {
  if (error instanceof InsufficientScopeError) return 403;
  const status = error instanceof SdkHttpError ? error.status : 0;
  return status >= 400 && status < 499 && status !== 408 ? status : undefined;
}

function idOf(body: unknown): string | undefined {
  const message: unknown = typeof body === "string" ? JSON.parse(body) : undefined;
  return isJSONRPCRequest(message) ? String(message.id) : undefined;
}

async function reread(response: Response, request: string | undefined, answers: Answers): Promise<Response> {
  const { ok, status, body } = response;
  const isStream = ok && /^text\/event-stream/i.test(response.headers.get("content-type") ?? "");
  if (!body || (!isStream && (request === undefined || (!ok && status < 500)))) return response;
  const chunks = body.pipeThrough(new TextDecoderStream());
  if (isStream) {
    const events = ReadableStream.from(rereadEvents(chunks, request, answers));
    return new Response(events.pipeThrough(new TextEncoderStream()), response);
  }
  const whole = new BoundedText();
  for await (const chunk of chunks) whole.add(chunk);
  const text = whole.take();
  // Under a 5xx status, only an error that names the request is the server's word on it.
  const messages = answers.read(text, ok ? request : undefined);
  if (messages.length === 0 && (!ok || status === 202)) return new Response(text, response);
  if (messages.length === 0) throw new Error("The response holds no answer.");
  const headers = new Headers(response.headers);
  headers.set("content-type", "application/json");
  return Response.json(messages, { headers });
}

/** Rewrites the data of each event. The other fields pass, since the SDK resumes a stream by them. */
async function* rereadEvents(
  chunks: AsyncIterable<string>,
  request: string | undefined,
  answers: Answers,
): AsyncGenerator<string> {
  const data = new BoundedText();
  const event = (): string[] =>
    answers.read(data.take(), request).map((message) => `data: ${JSON.stringify(message)}\n\n`);
  for await (const line of linesOf(chunks)) {
    if (line.startsWith("data:")) data.add(`${line.slice("data:".length)}\n`);
    else if (line === "") yield event().join("") || "data:\n\n";
    else if (!line.startsWith("event:")) yield `${line}\n`;
  }
  // Some servers end the stream in place of the blank line after the last event.
  yield* event();
}
