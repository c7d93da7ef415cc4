import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { RunAgentInput } from "@ag-ui/core";
import { onTestFinished } from "vitest";

/** The events between `RUN_STARTED` and the end, or a function that writes the response itself. */
export type Step = object[] | ((response: ServerResponse, request: IncomingMessage) => unknown);

export const STARTED = { type: "RUN_STARTED", threadId: "t", runId: "r" };
export const finished = (more: object = {}) => ({ type: "RUN_FINISHED", threadId: "t", runId: "r", ...more });
export const paused = (...interrupts: object[]) =>
  finished({
    outcome: {
      type: "interrupt",
      interrupts: interrupts.map((each) => ({ reason: "confirmation", ...each })),
    },
  });

export const says = (messageId: string, ...deltas: string[]) => [
  { type: "TEXT_MESSAGE_START", messageId, role: "assistant" },
  ...deltas.map((delta) => ({ type: "TEXT_MESSAGE_CONTENT", messageId, delta })),
  { type: "TEXT_MESSAGE_END", messageId },
];

export const calls = (toolCallId: string, toolCallName: string, delta = "{}") => [
  { type: "TOOL_CALL_START", toolCallId, toolCallName, parentMessageId: `of-${toolCallId}` },
  { type: "TOOL_CALL_ARGS", toolCallId, delta },
  { type: "TOOL_CALL_END", toolCallId },
];

export function write(response: ServerResponse, events: object[]) {
  if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
  for (const event of events) response.write(`data: ${JSON.stringify(event)}\n\n`);
  return response;
}

/** A stateless AG-UI server that knows nothing of Waystate. It plays one step a request, and then the last. */
export async function otherServer(...steps: Step[]) {
  const requests: RunAgentInput[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const step = steps[requests.length] ?? steps.at(-1)!;
      requests.push(JSON.parse(body || "{}"));
      if (typeof step === "function") step(response, request);
      else write(response, [STARTED, ...step]).end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/agent`, requests, close };
}
