import type { HostedCall, Model, ModelRequest } from "@waystate/core";
import { idleTimeoutOf, watchStream } from "@waystate/core/extend";
import type { OpenAI } from "openai";
import { chatReader } from "./chat-reply.js";
import { chatRequest } from "./chat-request.js";
import { ContentReader } from "./content-reader.js";
import { OpenAIModelError } from "./model-error.js";
import type { ModelOptions } from "./options.js";
import type { ReplyReader } from "./reply-reader.js";
import type { ResponsesEvent } from "./responses-events.js";
import { responsesReader } from "./responses-reply.js";
import { responsesRequest } from "./responses-request.js";
import { runHosted } from "./run-hosted.js";
import { markBrokenStream, markUnanswered, withDiagnosis } from "./sdk-failures.js";

/** Where a model is served. Neither function is called early, so a module can define its agents with no environment. */
export interface Server {
  provider: string;
  connect: (timeout: number) => OpenAI;
  /** Whether it is known to be OpenAI or Azure OpenAI, and not only compatible. */
  isOpenAI: () => boolean;
}

export function createModel(
  name: string,
  options: ModelOptions,
  { provider, connect, isOpenAI }: Server,
): Model {
  const idleTimeoutMs = idleTimeoutOf(options.idleTimeoutMs);
  if (options.hostedTools && options.api !== "responses") {
    throw new OpenAIModelError("MODEL_MISCONFIGURED", 'hostedTools needs api: "responses".');
  }
  let client = options.client;

  /** Makes one attempt at a request, because the engine decides about another. */
  function send<Event>(
    signal: AbortSignal,
    create: (sdk: OpenAI, once: OpenAI.RequestOptions) => Promise<AsyncIterable<Event>>,
  ): AsyncIterable<Event> {
    const sdk = withDiagnosis((client ??= connect(idleTimeoutMs)));
    const open = (own: AbortSignal): Promise<AsyncIterable<Event>> =>
      create(sdk, { signal: own, maxRetries: 0 }).catch((error: unknown) =>
        Promise.reject(markUnanswered(error, sdk)),
      );
    // The SDK's own timeout covers the wait for headers, and no more.
    return watchStream(open, {
      signal,
      idleTimeoutMs,
      openTimesItself: true,
      broken: markBrokenStream,
      Failure: OpenAIModelError,
    });
  }

  /** The events of the reply to `request`, which is sent when the first is asked for, and what reads them. */
  function replyTo(
    request: ModelRequest,
    content: ContentReader,
  ): [AsyncIterable<object | null>, ReplyReader<object>] {
    const structured = request.output !== undefined;
    if (options.api === "responses") {
      const body = responsesRequest(name, request, content, options);
      return [
        send(request.signal, (sdk, once) => sdk.responses.create(body, once)),
        responsesReader(structured),
      ];
    }
    const body = chatRequest(name, request, content, options.params);
    return [
      send(request.signal, (sdk, once) => sdk.chat.completions.create(body, once)),
      chatReader(structured),
    ];
  }

  return {
    provider,
    name,
    retries: options.client?.maxRetries,
    get outputExcludesTools() {
      return !isOpenAI();
    },
    async *stream(request) {
      const content = new ContentReader(options.fileHandles ? provider : undefined, request.messages);
      const [events, reader] = replyTo(request, content);
      yield* content.notices;
      for await (const event of events) {
        // `yield*` would wait once more for each event, even one with no chunk.
        if (event) for (const chunk of reader.read(event)) yield chunk;
        if (reader.isOver()) break;
      }
      yield* reader.finish();
    },
    ...(options.api === "responses" && {
      runHosted: (call: HostedCall) =>
        runHosted(
          name,
          call,
          options,
          (body) =>
            send(call.signal, (sdk, once) =>
              sdk.responses.create(body, once),
            ) as AsyncIterable<ResponsesEvent>,
        ),
    }),
  };
}
