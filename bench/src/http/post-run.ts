import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { type Event, EventType, type RunAgentInput, type RunFinishedEvent } from "@ag-ui/core";

/** Posts a run, parses each of its events, and returns the last. Throws unless that is `RUN_FINISHED`. */
export async function postRun(
  url: string,
  input: Partial<RunAgentInput>,
  onEvent: (event: Event) => void = () => {},
): Promise<RunFinishedEvent> {
  const body = {
    threadId: randomUUID(),
    runId: randomUUID(),
    protocolVersion: "1.0",
    messages: [],
    ...input,
  };
  const posted = request(url, { method: "POST", headers: { "Content-Type": "application/json" } });
  const [response] = (await once(posted.end(JSON.stringify(body)), "response")) as [IncomingMessage];
  assert.equal(response.statusCode, 200);

  let last: Event | undefined;
  let rest = "";
  for await (const chunk of response.setEncoding("utf8")) {
    const frames = (rest + (chunk as string)).split("\n\n");
    rest = frames.pop() ?? "";
    for (const frame of frames)
      if (frame.startsWith("data: ")) onEvent((last = JSON.parse(frame.slice(6)) as Event));
  }
  assert(last?.type === EventType.RUN_FINISHED, `The stream ended with ${JSON.stringify(last)}`);
  return last;
}
