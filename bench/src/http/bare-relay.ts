import { randomUUID } from "node:crypto";
import { type Event, EventType, type RunAgentInput } from "@ag-ui/core";
import { EventEncoder } from "@ag-ui/encoder";
import express from "express";
import { OpenAI } from "openai";
import { listen, type Listening } from "./listen.js";

/** The least that relays tokens: it checks nothing and stores nothing. */
export function bareRelay(modelUrl: string): Promise<Listening> {
  const client = new OpenAI({ baseURL: modelUrl, apiKey: "unused" });
  const app = express().post("/", express.json(), async (request, response) => {
    const { threadId, runId, messages } = request.body as RunAgentInput;
    const encoder = new EventEncoder();
    const send = (event: Event): void => void response.write(encoder.encodeSSE(event));
    const messageId = randomUUID();

    response.writeHead(200, { "Content-Type": encoder.getContentType() });
    send({ type: EventType.RUN_STARTED, threadId, runId });
    send({ type: EventType.TEXT_MESSAGE_START, messageId, role: "assistant" });
    const chunks = await client.chat.completions.create({
      model: "loopback",
      stream: true,
      messages: messages.map(({ content }) => ({ role: "user", content: content as string })),
    });
    for await (const chunk of chunks) {
      const delta = chunk.choices[0]?.delta.content;
      if (delta) send({ type: EventType.TEXT_MESSAGE_CONTENT, messageId, delta });
    }
    send({ type: EventType.TEXT_MESSAGE_END, messageId });
    send({ type: EventType.RUN_FINISHED, threadId, runId });
    response.end();
  });
  return listen(app);
}
