import type { HostedCall, Model } from "@waystate/core";
import { idleTimeoutOf, watchStream } from "@waystate/core/extend";
import type { OpenAI } from "openai";
import { readChatReply } from "./chat-reply.js";
import { chatRequest } from "./chat-request.js";
import { ContentReader } from "./content-reader.js";
import { OpenAIModelError } from "./model-error.js";
import type { ModelOptions } from "./options.js";
import type { ResponsesEvent } from "./responses-events.js";
import { readResponsesReply } from "./responses-reply.js";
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

  return {
    provider,
    name,
    retries: options.client?.maxRetries,
    get outputExcludesTools() {
      return !isOpenAI();
    },
    async *stream(request) {
      const content = new ContentReader(options.fileHandles ? provider : undefined, request.messages);
      const structured = request.output !== undefined;
      if (options.api === "responses") {
        const body = responsesRequest(name, request, content, options);
        const events = send(request.signal, (sdk, once) => sdk.responses.create(body, once));
        yield* content.notices;
        yield* readResponsesReply(events as AsyncIterable<ResponsesEvent>, structured);
      } else {
        const body = chatRequest(name, request, content, options.params);
        const chunks = send(request.signal, (sdk, once) => sdk.chat.completions.create(body, once));
        yield* content.notices;
        yield* readChatReply(chunks, structured);
      }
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
