import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { anthropic } from "./anthropic.js";
import { chat } from "./chat.js";
import {
  type Answerer,
  answerOf,
  type Failure,
  type Reply,
  tokensOf,
  type View,
  type WireName,
} from "./exchange.js";
import { gemini } from "./gemini.js";
import { judge, type Refusal } from "./judge.js";
import { responses } from "./responses.js";
import type { Frame, FullReply, HttpError } from "./wire.js";

const WIRES = [chat, responses, anthropic, gemini];

export interface Recorded {
  wire: WireName;
  /** With its query. */
  url: string;
  headers: IncomingHttpHeaders;
  raw: string;
  /** Missing if the request was refused before it could be read. */
  view?: View;
  /** The rule that it broke, and the error that it got. A failure that was asked for is an `answer`. */
  refused?: Refusal;
  answer?: Reply | Failure;
}

export type StrictProvider = Awaited<ReturnType<typeof strictProvider>>;

/**
 * A model provider on loopback that refuses what real ones refuse, and stops with the test. `answer` and
 * `window`, in tokens, may be changed while it runs. An answerer that throws fails the test.
 */
export async function strictProvider(answer: Answerer, { window = 128_000 } = {}) {
  const requests: Recorded[] = [];
  const errors: unknown[] = [];
  const server = createServer((request, response) => {
    handle(request, response).catch((error: unknown) => {
      if (response.destroyed) return;
      errors.push(error);
      if (response.headersSent) response.destroy();
      else sendError(response, { status: 404, body: { error: { message: String(error) } } });
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const provider = {
    /** The origin, without a path. */
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    answer,
    window,
    /** Every request so far, oldest first. */
    requests,
    /** A line for each refused request, with its rule and error. */
    get refusals() {
      return requests.flatMap(({ refused }) =>
        refused ? `${refused.rule}: ${JSON.stringify(refused.body)}` : [],
      );
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  onTestFinished(() => {
    provider.close();
    if (errors.length > 0) throw errors[0];
  });

  async function handle(request: IncomingMessage, response: ServerResponse) {
    const { url = "", headers } = request;
    const { pathname: path } = new URL(url, provider.url);
    const wire = WIRES.find((candidate) => candidate.path.test(path));
    if (!wire || request.method !== "POST") throw new Error(`No provider serves ${request.method} ${url}.`);
    const raw = await readText(request);
    const record: Recorded = {
      wire: wire.name,
      url,
      headers,
      raw,
      ...judge(wire, { path, headers, raw }, provider.window),
    };
    const serial = requests.push(record);
    if (record.refused) return sendError(response, record.refused);

    const view = record.view!;
    const gone = new AbortController();
    response.once("close", () => gone.abort());
    const reply = (record.answer = await answerOf(provider.answer, view, gone.signal));
    if ("failure" in reply) {
      const failed = wire.fail(reply);
      if (!Array.isArray(failed)) return sendError(response, failed);
      await sendFrames(response, failed);
      return void response.end();
    }
    const { content, closing } = wire.write(complete(reply, view, serial), view);
    await sendFrames(response, content);
    await reply.hang;
    if (reply.breakOff === "socket") return void response.destroy();
    if (reply.breakOff !== "end") await sendFrames(response, reply.breakOff ? [wire.streamError] : closing);
    response.end();
  }

  return provider;
}

function complete(reply: Reply, view: View, serial: number): FullReply {
  const { text = "", reasoning = "", finish } = reply;
  const calls = (reply.calls ?? []).map(({ name, args = {} }) => ({
    name,
    args: typeof args === "string" ? args : JSON.stringify(args),
  }));
  const output = Math.ceil([text, reasoning, ...calls.map(({ args }) => args)].join("").length / 4);
  const usage = { input: tokensOf(view), output, cached: 0, reasoning: 0, ...reply.usage };
  return { serial, text, reasoning, calls, finish, usage };
}

function sendError(response: ServerResponse, { status, headers, body }: HttpError) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

/** Resolves once the frames have left, or the client has. */
function sendFrames(response: ServerResponse, frames: Frame[]) {
  if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
  const lines = frames.map(
    ({ event, data }) =>
      `${event ? `event: ${event}\n` : ""}data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`,
  );
  return new Promise<unknown>((resolve) => response.write(lines.join(""), resolve));
}

/** A strict provider that fails the test unless it was asked something, and refused nothing. */
export async function refusingNothing(answer: Answerer) {
  const provider = await strictProvider(answer);
  onTestFinished(() => {
    expect(provider.refusals).toEqual([]);
    expect(provider.requests).not.toEqual([]);
  });
  return provider;
}
