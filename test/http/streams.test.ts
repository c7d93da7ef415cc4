import { once } from "node:events";
import { request as httpRequest, type IncomingMessage, type ServerResponse } from "node:http";
import { agent, type ModelChunk, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { frontEnd, outline } from "../protocol/front-end.js";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { post, sseEvents } from "../support/serve.js";
import { chat, hello } from "./chat.js";
import { HOSTS } from "./hosts.js";

async function* flood(chunks: number): AsyncIterable<ModelChunk> {
  for (let sent = 0; sent < chunks; sent++) {
    yield { type: "text", text: "x".repeat(50_000) };
    // Lets the socket take what it can, so that only back-pressure builds a backlog.
    await new Promise(setImmediate);
  }
}

describe.each(HOSTS)("on $name", ({ serve }) => {
  test("a stream is SSE that no proxy buffers, also for curl's Accept and a body with a byte-order mark", async () => {
    const response = await post(`${(await serve(chat())).url}/?from=test`, `\uFEFF${JSON.stringify(hello)}`, {
      accept: "*/*",
    });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-type": "text/event-stream",
      "cache-control": "no-cache, no-transform",
      "x-accel-buffering": "no",
    });
    expect(await response.text()).toMatch(/^(data: {[^\r\n]*}\n\n)+$/);
  });

  test.each([false, true])(
    "an approval goes there and back, for its owner only (protobuf: %s)",
    async (protobuf) => {
      const { flow, paid } = payment();
      const { url } = await serve(flow);
      const ui = frontEnd(url, { protobuf });
      await ui.send("Pay");
      expect((await frontEnd(url, { user: "other" }).run()).interrupts).toEqual([]);
      expect([(await ui.approve()).text, paid.length]).toEqual(["Paid.", 1]);
    },
  );

  test("a message to a busy thread is a 409, and the run goes on", async () => {
    const thinking = gate<string>();
    const { url } = await serve(chat(scriptedModel([thinking.pass])));
    const sent = frontEnd(url).send("First");
    await thinking.reached;
    expect((await post(url, { ...hello, threadId: "thread" })).status).toBe(409);
    thinking.open("Done");
    expect((await sent).text).toBe("Done");
  });

  describe("a client that disconnects", () => {
    async function stopped() {
      const rest = gate();
      async function* reply(): AsyncIterable<ModelChunk> {
        yield { type: "text", text: "Begun" };
        await rest.pass();
        yield { type: "text", text: " and ended" };
      }
      const model = scriptedModel([reply(), "Fresh"]);
      const made = await serve(chat(model));
      const ui = frontEnd(made.url);
      await ui.send("Go", {}, ({ type }) => `${type}` === "TEXT_MESSAGE_CONTENT" && ui.agent.abortRun());
      return { engine: made.engine, model, ui, rest };
    }

    test("leaves the run going", async () => {
      const { ui, rest, engine } = await stopped();
      rest.open();
      await engine.idle();
      expect(outline((await ui.run()).messages)).toEqual(["user: Go", "assistant: Begun and ended"]);
    });

    test("is noticed, so its next message takes over", async () => {
      const { ui, model } = await stopped();
      expect([(await ui.send("Instead")).text, model.requests[0]!.signal.aborted]).toEqual(["Fresh", true]);
    });
  });

  describe("keepalives", () => {
    async function silentTool(keepAliveMs: number | false) {
      const work = gate();
      const model = scriptedModel([{ toolCalls: [{ name: "wait" }] }, "Done"]);
      const server = await serve(
        workflow(agent({ name: "a", model, tools: { wait: tool({ description: "", run: work.pass }) } })),
        { router: { keepAliveMs } },
      );
      return { work, response: await post(server.url, hello) };
    }

    test("are comments that flow while a tool is silent", async () => {
      const { work, response } = await silentTool(5);
      let body = "";
      for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
        body += text;
        if (body.endsWith(": keepalive\n\n: keepalive\n\n")) work.open();
      }
      expect(body).toMatch(/"RUN_FINISHED".*\n\n$/);
    });

    test.each([false, 0] as const)("are off with %s", async (off) => {
      const { work, response } = await silentTool(off);
      setTimeout(work.open, 30);
      expect(await response.text()).not.toContain(": keepalive");
    });
  });

  test("a client that does not read holds up neither the run nor unbounded memory", async () => {
    const server = await serve(chat(scriptedModel([flood(600)])), {
      maxBacklogBytes: 1_000_000,
      maxOutputBytes: 40_000_000,
    });
    const served = once(server.server, "request") as Promise<[IncomingMessage, ServerResponse]>;
    const request = httpRequest(server.url, {
      method: "POST",
      headers: { "content-type": "application/json" },
    }).end(JSON.stringify(hello));
    const [response] = (await once(request, "response")) as [IncomingMessage];
    await server.engine.idle();
    expect((await served)[1].writableLength).toBeLessThan(200_000);

    const body = Buffer.concat(await response.toArray()).toString();
    expect(body.slice(-300)).toMatch(/"RUN_ERROR","code":"SLOW_READER"/);
    const stored = await server.store.messages({
      tenant: "",
      user: "customer",
      workflow: "chat",
      threadId: "t",
    });
    expect(stored[1]?.json.length).toBeGreaterThan(30_000_000);
  });

  test("a slow client within the limit gets every event", async () => {
    const { url, engine } = await serve(chat(scriptedModel([flood(100)])), { maxStateBytes: 2 ** 25 });
    const response = await post(url, hello);
    await engine.idle();
    const events = await sseEvents(response);
    expect(events.filter(({ type }) => type === "TEXT_MESSAGE_CONTENT")).toHaveLength(100);
    expect(events.at(-1).type).toBe("RUN_FINISHED");
  });
});
