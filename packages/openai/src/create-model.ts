import type { HostedCall, Model } from "@waystate/core";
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
import { markUnanswered, withDiagnosis } from "./sdk-failures.js";
import { watchStream } from "./watch-stream.js";

const DEFAULT_IDLE_TIMEOUT_MS = 300_000;
/** A timer set any later fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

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
  const idleTimeoutMs = Math.min(
    Math.ceil(options.idleTimeoutMs ?? DEFAULT_IDLE_TIMEOUT_MS),
    LONGEST_TIMER_MS,
  );
  if (!(idleTimeoutMs > 0)) {
    throw new OpenAIModelError("MODEL_MISCONFIGURED", "idleTimeoutMs must be a number above 0.");
  }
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
    return watchStream(open, signal, idleTimeoutMs);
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
