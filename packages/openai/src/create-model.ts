import type { Model } from "@waystate/core";
import type { OpenAI } from "openai";
import { readChatReply } from "./chat-reply.js";
import { chatRequest } from "./chat-request.js";
import { ContentReader } from "./content-reader.js";
import { OpenAIModelError } from "./model-error.js";
import type { ModelOptions } from "./options.js";
import { readResponsesReply } from "./responses-reply.js";
import { responsesRequest } from "./responses-request.js";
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

  return {
    provider,
    name,
    retries: options.client?.maxRetries,
    get outputExcludesTools() {
      return !isOpenAI();
    },
    async *stream(request) {
      const sdk = withDiagnosis((client ??= connect(idleTimeoutMs)));
      const content = new ContentReader(options.fileHandles ? provider : undefined, request.messages);
      const structured = request.output !== undefined;
      const watch = <Event>(
        open: (options: OpenAI.RequestOptions) => Promise<AsyncIterable<Event>>,
      ): AsyncIterable<Event> =>
        watchStream(
          (signal) =>
            open({ signal, maxRetries: 0 }).catch((error: unknown) =>
              Promise.reject(markUnanswered(error, sdk)),
            ),
          request.signal,
          idleTimeoutMs,
        );
      if (options.api === "responses") {
        const body = responsesRequest(name, request, content, options);
        const events = watch((once) => sdk.responses.create(body, once));
        yield* content.notices;
        yield* readResponsesReply(events, structured);
      } else {
        const body = chatRequest(name, request, content, options.params);
        const chunks = watch((once) => sdk.chat.completions.create(body, once));
        yield* content.notices;
        yield* readChatReply(chunks, structured);
      }
    },
  };
}
