import { AssertionError } from "node:assert";
import {
  failureOf,
  type Model,
  type ModelChunk,
  modelFailure,
  type ModelMessage,
  type ModelRequest,
} from "@waystate/core";
import { modelConformance } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { adapters } from "../support/strict-provider/index.js";
import { strictRig } from "./conformance-rig.js";

const adapterNamed = (name: string) => adapters.find((adapter) => adapter.name === name)!;

describe.each([
  ...adapters.map((adapter) => [adapter.name, () => strictRig(adapter)] as const),
  ["Gemini through OpenAI Chat", () => strictRig(adapterNamed("OpenAI Chat"), "gemini-3-pro")] as const,
])("%s", (_, createRig) => {
  test.each(modelConformance(createRig))("$name", ({ run }) => expect(run()).resolves.toBeUndefined());
});

describe("the suite fails a model that", () => {
  type Fault = (model: Model, request: ModelRequest) => AsyncIterable<ModelChunk>;

  const sending =
    (change: (request: ModelRequest) => Partial<ModelRequest>): Fault =>
    (model, request) =>
      model.stream({ ...request, ...change(request) });
  const sendingEach = (change: (message: ModelMessage) => object) =>
    sending(({ messages }) => ({
      messages: messages.map((message) => ({ ...message, ...change(message) })),
    }));
  const giving = (change: (chunk: ModelChunk) => ModelChunk[]): Fault =>
    async function* (model, request) {
      for await (const chunk of model.stream(request)) yield* change(chunk);
    };
  const without = (type: ModelChunk["type"]) => giving((chunk) => (chunk.type === type ? [] : [chunk]));
  const throwing = (change: (error: Error) => Error | undefined): Fault =>
    async function* (model, request) {
      try {
        yield* model.stream(request);
      } catch (error) {
        const changed = change(error as Error);
        if (changed) throw changed;
      }
    };
  const partsOf = ({ content }: ModelMessage) => (Array.isArray(content) ? content : []);

  /** Each fault, and the checks that must find it. */
  const faults: [string, Fault, RegExp][] = [
    [
      "trims text",
      giving((chunk) => [chunk.type === "text" ? { ...chunk, text: chunk.text.trim() } : chunk]),
      /^text arrives/,
    ],
    ["drops the instructions", sending(() => ({ instructions: "" })), /^the instructions/],
    [
      "gives reasoning as text",
      giving((chunk) => [chunk.type === "reasoning" ? { ...chunk, type: "text" } : chunk]),
      /^reasoning is/,
    ],
    ["sends no signature back", sendingEach(() => ({ encryptedValue: undefined })), /signatures/],
    ["offers no tools", sending(() => ({ tools: [] })), /^tools are/],
    [
      "numbers every call alike",
      giving((chunk) => ["call" in chunk ? { ...chunk, call: 0 } : chunk]),
      /^parallel/,
    ],
    [
      "gives null for no arguments",
      giving((chunk) =>
        chunk.type === "tool-call"
          ? [chunk, { type: "tool-arguments", call: chunk.call, text: "null" }]
          : [chunk],
      ),
      /no arguments/,
    ],
    [
      "strips past calls when it has no tools",
      sending(({ tools, messages }) => ({ messages: tools.length > 0 ? messages : messages.slice(0, 1) })),
      /^past calls/,
    ],
    ["hides a tool's failure", sendingEach(() => ({ error: undefined })), /^a tool's failure/],
    ["never requires a call", sending(() => ({ toolChoice: undefined })), /is required/],
    ["always requires a call", sending(() => ({ toolChoice: "required" })), /is required/],
    ["asks for no format", sending(() => ({ output: undefined })), /^structured output is/],
    ["counts usage twice", giving((chunk) => (chunk.type === "usage" ? [chunk, chunk] : [chunk])), /^usage/],
    [
      "drops attachments silently",
      sendingEach((message) =>
        partsOf(message).length > 0 ? { content: partsOf(message).slice(0, 1) } : {},
      ),
      /^an image|unknown type|^a URL/,
    ],
    [
      "fetches URLs",
      async function* (model, request) {
        for (const part of request.messages.flatMap(partsOf))
          if (part.type === "image") await fetch(part.source.value);
        yield* model.stream(request);
      },
      /^a URL/,
    ],
    ["gives no notices", without("notice"), /^prose that|unknown type/],
    [
      "starts in spite of an abort",
      sending(() => ({ signal: new AbortController().signal })),
      /already aborted/,
    ],
    [
      "ends normally whatever happens",
      throwing(() => undefined),
      /an abort|fails$|is a \w+ failure|too long|refused input/,
    ],
    [
      "marks no failure",
      throwing((error) => new Error(error.message)),
      /passing failure|too long|refused input/,
    ],
    [
      "calls every failure passing",
      throwing((error) => modelFailure(error, { kind: "passing" })),
      /fails$|lasting|its wait/,
    ],
    [
      "retries by itself",
      async function* (model, request) {
        try {
          yield* model.stream(request);
        } catch (error) {
          if (failureOf(error).kind !== "passing") throw error;
          yield* model.stream(request);
        }
      },
      /passing failure/,
    ],
    [
      "sends a second request when its reader leaves",
      async function* (model, request) {
        try {
          yield* model.stream(request);
        } finally {
          for await (const chunk of model.stream(request)) if (chunk.type === "text") break;
        }
      },
      /reader that leaves/,
    ],
  ];

  const casesWith = (fault: Fault) =>
    modelConformance(async () => {
      const rig = await strictRig(adapterNamed("Anthropic"));
      return { ...rig, model: { ...rig.model, stream: (request) => fault(rig.model, request) } };
    });

  test.each(faults)("%s", async (_, fault, finders) => {
    const cases = casesWith(fault).filter(({ name }) => finders.test(name));
    expect(cases).not.toEqual([]);
    const missed: string[] = [];
    for (const { name, run } of cases) {
      const error = await run().catch((thrown: unknown) => thrown);
      if (!(error instanceof AssertionError)) missed.push(name);
    }
    expect(missed).toEqual([]);
  });

  test("and every check is among those that fail", () => {
    const names = casesWith(without("text")).map(({ name }) => name);
    expect(names.filter((name) => !faults.some(([, , finders]) => finders.test(name)))).toEqual([]);
  });
});
