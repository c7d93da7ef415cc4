import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { agent, type ModelChunk, tool } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { pino } from "pino";
import { expect, test } from "vitest";
import { setup } from "xstate";
import { z } from "zod";
import { drive } from "../support/drive.js";
import { payment } from "../support/payment.js";
import { serve } from "../support/serve.js";

function desk({ run = (): unknown => "SECRET result", hidden = false } = {}) {
  const reply: ModelChunk[] = [
    { type: "text", text: "SECRET reply" },
    { type: "usage", usage: { inputTokens: 7, outputTokens: 2 } },
  ];
  const clerk = agent({
    name: "clerk",
    model: scriptedModel([{ toolCalls: [{ name: "look", args: { q: "SECRET query" } }] }, reply]),
    tools: { look: tool({ description: "Look", input: z.object({ q: z.string() }), private: hidden, run }) },
  });
  return setup({ actors: { clerk } }).createMachine({
    initial: "helping",
    states: { helping: { invoke: { src: "clerk", onDone: "done" } }, done: { type: "final" } },
  });
}

async function spansOf(machine: ReturnType<typeof desk>, captureContent?: boolean) {
  const exporter = new InMemorySpanExporter();
  const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).getTracer(
    "test",
  );
  await (await drive(machine, { telemetry: { tracer, captureContent } })).send("SECRET question");
  const spans = exporter.getFinishedSpans();
  return spans.map(({ name, attributes, parentSpanContext }) => ({
    name,
    parent: spans.find((each) => each.spanContext().spanId === parentSpanContext?.spanId)?.name,
    attributes,
  }));
}

test("a run has spans for itself, its states, agents, model calls and tools, with no content", async () => {
  const spans = await spansOf(desk());
  expect(spans.map(({ name, parent }) => `${parent} > ${name}`).sort()).toEqual([
    "invoke_agent clerk > chat scripted",
    "invoke_agent clerk > chat scripted",
    "invoke_agent clerk > execute_tool look",
    "invoke_agent clerk > state acting",
    "invoke_agent clerk > state thinking",
    "invoke_agent clerk > state thinking",
    "invoke_workflow flow > invoke_agent clerk",
    "invoke_workflow flow > state done",
    "invoke_workflow flow > state helping",
    "undefined > invoke_workflow flow",
  ]);
  expect(spans.findLast(({ name }) => name === "chat scripted")?.attributes).toEqual({
    "gen_ai.operation.name": "chat",
    "gen_ai.provider.name": "scripted",
    "gen_ai.request.model": "scripted",
    "gen_ai.usage.input_tokens": 7,
    "gen_ai.usage.output_tokens": 2,
  });
  expect(JSON.stringify(spans)).not.toContain("SECRET");
});

test("captureContent adds a tool's arguments and result, unless it is private", async () => {
  const toolSpan = async (hidden: boolean) =>
    (await spansOf(desk({ hidden }), true)).find(({ name }) => name.startsWith("execute_tool"));
  expect((await toolSpan(false))?.attributes).toMatchObject({
    "gen_ai.tool.call.arguments": '{"q":"SECRET query"}',
    "gen_ai.tool.call.result": "SECRET result",
  });
  expect(JSON.stringify(await toolSpan(true))).not.toMatch(/SECRET|look/);
});

test("a failure marks its spans with the error's type, and not its message", async () => {
  const spans = await spansOf(desk({ run: () => Promise.reject(new RangeError("SECRET")) }));
  expect(
    spans.flatMap(({ name, attributes }) =>
      attributes["error.type"] ? [[name, attributes["error.type"]]] : [],
    ),
  ).toEqual([
    ["execute_tool look", "RangeError"],
    ["invoke_workflow flow", "TOOL_FAILED"],
  ]);
  expect(JSON.stringify(spans)).not.toContain("SECRET");
});

test("pino gets a line for each run, with a failure's cause and none of the conversation", async () => {
  const lines: string[] = [];
  const logger = pino({ level: "debug" }, { write: (line) => lines.push(line) });
  const thread = await drive(desk({ run: () => Promise.reject(new Error("The index is down")) }), { logger });
  await thread.send("SECRET question", { runId: "r1", forwardedProps: { token: "SECRET" } });
  const run = { workflow: "flow", threadId: "thread", user: "tester", runId: "r1" };
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { ...run, msg: "A run started" },
    {
      ...run,
      msg: "A run failed",
      code: "TOOL_FAILED",
      err: { message: expect.stringContaining("The index is down") },
    },
  ]);
  expect(lines.join()).not.toContain("SECRET");
});

test("the health check needs no credentials, and fails once the engine is closing", async () => {
  const { base, engine } = await serve(payment().flow, { router: { authenticate: () => undefined } });
  expect((await fetch(`${base}/-/health`)).status).toBe(200);
  await engine.close();
  expect((await fetch(`${base}/-/health`)).status).toBe(503);
});
