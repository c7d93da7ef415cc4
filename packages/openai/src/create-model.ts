import type { Model } from "@waystate/core";
import type { OpenAI } from "openai";
import { readChatReply } from "./chat-reply.js";
import { chatRequest } from "./chat-request.js";
import { ContentReader } from "./content-reader.js";
import { OpenAIModelError } from "./model-error.js";
import type { ModelOptions } from "./options.js";
import { readResponsesReply } from "./responses-reply.js";
import { responsesRequest } from "./responses-request.js";
import { watchStream } from "./watch-stream.js";

const DEFAULT_IDLE_TIMEOUT_MS = 300_000;
/** A timer set any later fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** `connect` waits for the first request, so that a module can define its agents with no credentials set. */
export function createModel(
  provider: string,
  name: string,
  options: ModelOptions,
  connect: (timeout: number) => OpenAI,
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
    async *stream(request) {
      const sdk = (client ??= connect(idleTimeoutMs));
      const content = new ContentReader(options.fileHandles ? provider : undefined, request.messages);
      const structured = request.output !== undefined;
      const watch = <Event>(
        open: (signal: AbortSignal) => Promise<AsyncIterable<Event>>,
      ): AsyncIterable<Event> => watchStream(open, request.signal, idleTimeoutMs);
      if (options.api === "responses") {
        const body = responsesRequest(name, request, content, options);
        const events = watch((signal) => sdk.responses.create(body, { signal }));
        yield* content.notices;
        yield* readResponsesReply(events, structured);
      } else {
        const body = chatRequest(name, request, content, options.params);
        const chunks = watch((signal) => sdk.chat.completions.create(body, { signal }));
        yield* content.notices;
        yield* readChatReply(chunks, structured);
      }
    },
  };
}
