import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import { setImmediate } from "node:timers/promises";
import { EventType } from "@ag-ui/core";
import { openRemote, type Remote } from "../remote.js";
import { listen } from "./listen.js";
import { postRun } from "./post-run.js";

/** Both ends of a relay, in a process apart from it: an OpenAI-compatible model, and the clients. */
export interface Load {
  modelUrl(): string;
  /** Starts that many chats. Resolves once each has had its first token, or has failed. The model then waits. */
  start(url: string, chats: number): Promise<void>;
  /** Lets the model go on, and resolves with how many chats did not get their whole reply. */
  finish(): Promise<number>;
  close(): Promise<void>;
}

export function openLoad(tokens: number): Promise<Remote<Load>> {
  return openRemote<Load>("http/load", { tokens }, ["modelUrl", "start", "finish"]);
}

function frame(delta: object, finish_reason: string | null = null): string {
  const choices = [{ index: 0, delta, finish_reason }];
  return `data: ${JSON.stringify({ id: "chatcmpl-1", object: "chat.completion.chunk", created: 0, model: "loopback", choices })}\n\n`;
}

export async function open({ tokens }: { tokens: number }): Promise<Load> {
  const words = Array.from({ length: tokens }, (_, index) => ` w${index}`);
  const [first, ...others] = words.map((content) => frame({ content }));
  let waiting: ServerResponse[] = [];
  let chats: Promise<void>[] = [];

  const model = await listen((request, response) => {
    request.resume();
    response.writeHead(200, { "Content-Type": "text/event-stream" }).write(first);
    waiting.push(response);
  });

  async function reply(response: ServerResponse): Promise<void> {
    // One write a token, as a provider makes them.
    for (const next of others) {
      response.write(next);
      await setImmediate();
    }
    response.end(`${frame({}, "stop")}data: [DONE]\n\n`);
  }

  async function chat(url: string, onToken: () => void): Promise<void> {
    let text = "";
    await postRun(url, { messages: [{ id: randomUUID(), role: "user", content: "Hello" }] }, (event) => {
      if (event.type !== EventType.TEXT_MESSAGE_CONTENT) return;
      text += event.delta;
      onToken();
    });
    assert.equal(text, words.join(""));
  }

  return {
    modelUrl: () => model.url,
    async start(url, count) {
      [waiting, chats] = [[], []];
      const begin = (): Promise<void> =>
        new Promise((begun) => {
          const whole = chat(url, begun);
          whole.catch(() => begun());
          chats.push(whole);
        });
      await Promise.all(Array.from({ length: count }, begin));
    },
    async finish() {
      await Promise.all(waiting.map(reply));
      return (await Promise.allSettled(chats)).filter(({ status }) => status === "rejected").length;
    },
    close: () => model.close(),
  };
}
