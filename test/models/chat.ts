import {
  agent,
  type AgentOptions,
  type Model,
  type ModelFailure,
  modelFailure,
  type ModelMessage,
  type ModelRequest,
  tool,
} from "@waystate/core";
import { type HarnessOptions, type RunResult, scriptedModel } from "@waystate/testing";
import { z } from "zod";
import { drive } from "../support/drive.js";

/** A thread with one agent. */
export function chat(model: Model, options: Partial<AgentOptions<unknown>> = {}, engine?: HarnessOptions) {
  return drive(agent({ name: "chat", model, ...options }), engine);
}

/** A scripted model with a name of its own. */
export function named(
  name: string,
  script: Parameters<typeof scriptedModel>[0],
  traits: Partial<Model> = {},
) {
  return Object.assign(scriptedModel(script), { name }, traits);
}

export const failing = (failure: ModelFailure) => modelFailure(new Error(failure.kind), failure);
export const calling = (name: string, args?: unknown) => ({
  toolCalls: [{ name, args }],
});
export const codes = (run: RunResult) => run.notices.map(({ code }) => code);
export const sent = (request: Pick<ModelRequest, "messages"> | undefined) =>
  JSON.stringify(request?.messages);

export function finder(run: () => unknown) {
  return { find: tool({ description: "Find", input: z.object({}), idempotent: true, run }) };
}

export function attachment(mimeType: string, value: string, filename?: string) {
  return {
    type: mimeType.startsWith("image/") ? ("image" as const) : ("document" as const),
    source: { type: "data" as const, mimeType, value },
    ...(filename && { metadata: { filename } }),
  };
}

/** One line for each message. */
export function lines(messages: readonly (ModelMessage | RunResult["messages"][number])[]) {
  return messages.map((message) => {
    const { role, content = "" } = message;
    const text = Array.isArray(content)
      ? content.map((part) => (part.type === "text" ? part.text : `<${part.source.value}>`))
      : [typeof content === "string" ? content : JSON.stringify(content)];
    const calls = ("toolCalls" in message && message.toolCalls) || [];
    return `${role}: ${[...text, ...calls.map((call) => `${call.function.name}()`)].join(" ").trim()}`;
  });
}
