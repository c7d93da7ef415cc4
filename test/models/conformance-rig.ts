import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { ModelRig, ProviderFailure, ProviderReply } from "@waystate/testing";
import {
  type Adapter,
  type Failure,
  type Recorded,
  type Reply,
  strictProvider,
} from "../support/strict-provider/index.js";
import { seal, sign } from "../support/strict-provider/signatures.js";

const ENDINGS: Record<NonNullable<ProviderReply["ending"]>, Reply> = {
  length: { finish: "length" },
  filter: { finish: "filter" },
  overloaded: { breakOff: "error" },
  "body-ends": { breakOff: "end" },
  "connection-cut": { breakOff: "socket" },
  silence: { hang: new Promise(() => {}) },
};

function translate(answer: ProviderReply | ProviderFailure): Reply | Failure {
  if (!("failure" in answer)) {
    const { calls, ending, ...content } = answer;
    return {
      ...content,
      calls: calls?.map(({ name, arguments: args }) => ({ name, args })),
      ...(ending && ENDINGS[ending]),
    };
  }
  if (answer.failure === "rate-limit") return answer;
  // The provider finds these two faults by itself.
  if (answer.failure === "too-long" || answer.failure === "bad-image")
    return { text: "The request was accepted." };
  return { failure: answer.failure === "filtered-prompt" ? "content-filter" : answer.failure };
}

function signaturesOf({ wire, view, answer }: Recorded, serial: number) {
  const { reasoning, calls } = (answer ?? {}) as Reply;
  if (wire === "anthropic") return reasoning ? [sign(wire, reasoning)] : [];
  const isSigned = { gemini: true, responses: reasoning, chat: calls && view?.model.startsWith("gemini-3") }[
    wire
  ];
  return isSigned ? [seal(wire, serial)] : [];
}

/** One of the adapters, on a strict provider of its own. */
export async function strictRig(adapter: Adapter, modelName?: string): Promise<ModelRig> {
  const provider = await strictProvider(() => "No answer was set.");
  const closings: Promise<unknown>[] = [];
  function watch(message: unknown) {
    const { socket, response } = message as { socket: Socket; response: ServerResponse };
    if (provider.url.endsWith(`:${socket.localPort}`))
      closings.push(new Promise((resolve) => response.once("close", resolve)));
  }
  subscribe("http.server.request.start", watch);

  return {
    model: adapter.model(provider, modelName),
    answer(answer) {
      provider.answer = () => translate(answer);
      provider.window = "failure" in answer && answer.failure === "too-long" ? 1 : 128_000;
    },
    requests: () =>
      provider.requests.map((request, index) => ({
        body: request.raw,
        requiresCall: request.view?.toolChoice === "required",
        outputSchema: request.view?.output?.schema,
        signatures: signaturesOf(request, index + 1),
        closed: closings[index]!,
      })),
    close: () => void unsubscribe("http.server.request.start", watch),
  };
}
