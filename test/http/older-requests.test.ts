import { agent, tool, workflow } from "@waystate/core";
import { aguiHandler, singleUser } from "@waystate/server";
import { collectRun, scriptedModel } from "@waystate/testing";
import { describe, expect, test, vi } from "vitest";
import { connect } from "../support/client.js";
import { post, serve, sseEvents } from "../support/serve.js";

const messages = [{ id: "m", role: "user" as const, content: "Hello" }];

describe("a missing threadId or runId", () => {
  const chat = () => serve(workflow(agent({ name: "chat", model: scriptedModel(() => "Hi") })));

  test.each([undefined, null, ""])("is minted when it is %j, on every way in", async (id) => {
    const { url, engine } = await chat();
    const body = { threadId: id, run_id: id, messages };
    const headers = { "content-type": "application/json" };
    const handler = aguiHandler(engine, { authenticate: singleUser });
    const streams = [
      await sseEvents(await post(url, body)),
      await sseEvents(
        await handler(new Request(url, { method: "POST", headers, body: JSON.stringify(body) })),
      ),
      (await collectRun(engine.run({ workflow: "chat", identity: { user: "u" }, input: body as never })))
        .events,
    ];
    for (const events of streams) {
      const { threadId, runId } = events[0];
      expect(events.at(-1)).toMatchObject({ type: "RUN_FINISHED", threadId, runId });
    }
    expect(new Set(streams.flatMap(([{ threadId, runId }]) => [threadId, runId])).size).toBe(6);
  });

  test("names a thread that goes on", async () => {
    const { url } = await chat();
    const [{ threadId }] = await sseEvents(await post(url, { messages }));
    expect((await connect(url, { threadId }).send("More")).messages).toHaveLength(4);
  });
});

describe("resume", () => {
  const yes = { approved: true };
  type Shape = (id: string, toolCallId: string) => object;

  async function answer(shape: Shape) {
    const run = vi.fn(() => "Paid");
    const tools = { pay: tool({ description: "Pay", needsApproval: true, run }) };
    const model = scriptedModel([{ toolCalls: [{ name: "pay" }] }, "Done"]);
    const { url } = await serve(workflow(agent({ name: "chat", model, tools })));
    const { id, toolCallId } = (await connect(url).send("Pay")).interrupts[0]!;
    const response = await post(url, { thread_id: "thread", messages: [], ...shape(id, toolCallId!) });
    const text = await response.text();
    if (run.mock.calls.length > 0) return "paid";
    if (!response.ok) return JSON.parse(text).error.message;
    return (await connect(url).run()).interrupts[0]?.id === id ? "open" : "declined";
  }

  test.each<Shape>([
    (id) => ({ resume: { interrupts: [{ id, value: yes }] } }),
    (id) => ({ resume: { interrupt: [{ id, response: { accepted: true } }] } }),
    (id) => ({ resume: { interrupt_id: id, payload: yes } }),
    (id) => ({ resume: [{ id, type: "function_approval_response", ...yes }] }),
    (id) => ({ resume: [{ interruptId: id, status: null, payload: null, value: yes }] }),
    (id) => ({ resume: [{ interruptId: id, status: "resolved", payload: yes, vendor: 1 }] }),
    (_, toolCallId) => ({ resume: [{ toolCallId, value: yes }] }),
    (id) => ({ forwardedProps: { resume: [{ id, value: yes }] } }),
    (id) => ({ resume: [], forwarded_props: { command: { resume: { interrupts: [{ id, value: yes }] } } } }),
  ])("is read as a yes: %s", async (shape) => {
    expect(await answer(shape)).toBe("paid");
  });

  test.each<[Shape, RegExp]>([
    [(id) => ({ resume: { interrupts: [{ id, value: { approved: false } }] } }), /^declined/],
    [(id) => ({ resume: { id, status: "cancelled", value: yes } }), /^declined/],
    [(id) => ({ resume: { id, approved: false }, forwardedProps: { resume: { id, ...yes } } }), /^declined/],
    [(id) => ({ resume: { id } }), /^open/],
    [(id) => ({ resume: { id, value: "yes" } }), /^open/],
    [(id) => ({ resume: { id, approved: "true" } }), /^open/],
    [(id) => ({ resume: { id, approved: true, accepted: false } }), /^open/],
    [
      (id, toolCallId) => ({
        resume: [
          { id, approved: false },
          { toolCallId, ...yes },
        ],
      }),
      /^open/,
    ],
    [() => ({ resume: {} }), /^open/],
    [() => ({ forwardedProps: { command: { resume: yes }, resume: "A career in sales" } }), /^open/],
    [(id) => ({ forwardedProps: { resume: { id, value: yes, approved: false } } }), /^open/],
    [
      (id) => ({ resume: { id, value: yes, approved: false } }),
      /^resume\[0\]: holds "approved" beside value/,
    ],
    [(id) => ({ resume: { id, payload: yes, value: { approved: false } } }), /"value" beside payload/],
    [
      (id) => ({ resume: { interrupts: [{ id, value: yes }], status: "cancelled" } }),
      /^resume: holds "status"/,
    ],
    [(id) => ({ resume: { id, status: "rejected", value: yes } }), /^resume\[0\].status: /],
    [(id) => ({ resume: { id, status: false, value: yes } }), /^resume\[0\].status: /],
    [() => ({ resume: yes }), /^resume\[0\].interruptId: /],
    [() => ({ resume: true }), /^resume: /],
  ])("is no yes: %s", async (shape, expected) => {
    expect(await answer(shape)).toMatch(expected);
  });
});
