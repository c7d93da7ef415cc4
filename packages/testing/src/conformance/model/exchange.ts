import assert from "node:assert/strict";
import {
  failureOf,
  type ModelChunk,
  type ModelFailure,
  type ModelMessage,
  type ModelRequest,
  type ModelTool,
} from "@waystate/core";
import type { ModelRig, ProviderFailure, ProviderReply, SentRequest } from "./model-rig.js";

type Content = Extract<ModelMessage, { role: "user" }>["content"];

export const user = (content: Content, id = "user"): ModelMessage => ({ id, role: "user", content });

export const TOOLS: ModelTool[] = [
  {
    name: "find_order",
    description: "Looks an order up",
    parameters: { type: "object", properties: { order_number: { type: "string" } } },
  },
  { name: "list_orders", description: "Lists every order", parameters: { type: "object", properties: {} } },
];

export const OUTPUT = {
  name: "verdict",
  schema: {
    type: "object",
    properties: { refundable: { type: "boolean" } },
    required: ["refundable"],
    additionalProperties: false,
  },
};

export function requestOf(fields: Partial<ModelRequest>): ModelRequest {
  return {
    instructions: "",
    messages: [user("Hello")],
    tools: [],
    signal: new AbortController().signal,
    ...fields,
  };
}

/** What came of one request. */
export class Outcome {
  readonly chunks: ModelChunk[] = [];
  readonly sent: SentRequest[] = [];
  thrown?: { error: unknown };

  of<Type extends ModelChunk["type"]>(type: Type): Extract<ModelChunk, { type: Type }>[] {
    return this.chunks.filter((chunk): chunk is Extract<ModelChunk, { type: Type }> => chunk.type === type);
  }

  joined(type: "text" | "reasoning"): string {
    return this.of(type)
      .map(({ text }) => text)
      .join("");
  }

  get notices(): string[] {
    return this.of("notice").map(({ code }) => code);
  }

  get calls(): { name: string; arguments: unknown; encryptedValue?: string }[] {
    return this.of("tool-call").map(({ call, name }) => {
      const pieces = this.of("tool-arguments").filter((chunk) => chunk.call === call);
      const signature = this.of("tool-signature").findLast((chunk) => chunk.call === call);
      const text = pieces.map((chunk) => chunk.text).join("") || "{}";
      assert.doesNotThrow(() => JSON.parse(text), `The arguments of ${name} are not JSON: ${text}`);
      return {
        name,
        arguments: JSON.parse(text) as unknown,
        encryptedValue: signature?.encryptedValue,
      };
    });
  }

  /** The one request that the provider got. */
  get request(): SentRequest {
    const [first] = this.sent;
    assert.ok(
      first && this.sent.length === 1,
      `The model made ${this.sent.length} requests. It must make one.`,
    );
    return first;
  }

  /** The reply as the engine shows it to the model in later requests, with a result for each call. */
  get messages(): ModelMessage[] {
    const thoughts = [{ content: "", encryptedValue: undefined as string | undefined }];
    for (const chunk of this.chunks) {
      const [open] = thoughts;
      if (open && chunk.type === "reasoning") open.content += chunk.text;
      if (open && chunk.type === "reasoning-end") {
        open.encryptedValue = chunk.encryptedValue;
        thoughts.unshift({ content: "", encryptedValue: undefined });
      }
    }
    const toolCalls = this.calls.map(({ name, arguments: input, encryptedValue }, index) => ({
      id: `pastcall${index}`,
      type: "function" as const,
      function: { name, arguments: JSON.stringify(input) },
      encryptedValue,
    }));
    return [
      ...thoughts
        .toReversed()
        .filter(({ content, encryptedValue }) => content || encryptedValue)
        .map((thought, index) => ({ id: `thought${index}`, role: "reasoning" as const, ...thought })),
      {
        id: "reply",
        role: "assistant",
        content: this.joined("text") || undefined,
        encryptedValue: this.of("text-signature").at(-1)?.encryptedValue,
        ...(toolCalls.length > 0 && { toolCalls }),
      },
      ...toolCalls.map(({ id }, index) => ({
        id,
        role: "tool" as const,
        toolCallId: id,
        content: `outcome${index}`,
      })),
    ];
  }

  assertSent(...words: string[]): void {
    for (const word of words)
      assert.ok(this.request.body.includes(word), `The provider was not sent "${word}".`);
  }
}

/** Makes one request, whether or not it fails, and checks what holds for every reply. */
export async function attempt(
  rig: ModelRig,
  answer: ProviderReply | ProviderFailure,
  fields: Partial<ModelRequest> = {},
  onChunk?: (chunk: ModelChunk) => void,
): Promise<Outcome> {
  rig.answer(answer);
  const before = rig.requests().length;
  const request = requestOf(fields);
  const messages = structuredClone(request.messages);
  const outcome = new Outcome();
  try {
    for await (const chunk of rig.model.stream(request)) {
      outcome.chunks.push(chunk);
      onChunk?.(chunk);
    }
  } catch (error) {
    outcome.thrown = { error };
  }
  outcome.sent.push(...rig.requests().slice(before));

  assert.deepEqual(request.messages, messages, "The model changed the request's messages.");
  const announced = new Set<number>();
  for (const chunk of outcome.chunks.filter((given) => "call" in given)) {
    const isStart = chunk.type === "tool-call";
    assert.notEqual(
      announced.has(chunk.call),
      isStart,
      `Call ${chunk.call} must have one tool-call chunk, as its first.`,
    );
    announced.add(chunk.call);
  }
  return outcome;
}

/** Makes a request that must succeed. */
export async function succeed(
  rig: ModelRig,
  reply: ProviderReply,
  fields?: Partial<ModelRequest>,
): Promise<Outcome> {
  const outcome = await attempt(rig, reply, fields);
  if (outcome.thrown) throw outcome.thrown.error;
  return outcome;
}

/** Makes a request that must fail in one attempt, with a failure that has the fields of `expected`. */
export async function fail(
  rig: ModelRig,
  answer: ProviderReply | ProviderFailure,
  expected: ModelFailure,
  fields?: Partial<ModelRequest>,
): Promise<void> {
  const { thrown, request } = await attempt(rig, answer, fields);
  assert.ok(thrown, "The model ended normally. It must throw.");
  const failure = failureOf(thrown.error);
  const problem = `"${String(thrown.error)}" is marked ${JSON.stringify(failure)}, not ${JSON.stringify(expected)}.`;
  assert.deepEqual(failure, { ...failure, ...expected }, problem);
  await request.closed;
}
