import { randomUUID } from "@ag-ui/client";
import type { Tool, ToolCall, ToolMessage } from "@ag-ui/core";
import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { unlessAborted } from "./abort.js";
import { messageOf } from "./client-error.js";
import { isRecord, parseJson } from "./json.js";

/** What a local tool's `run` receives. */
export interface ClientToolArgs<Input> {
  input: Input;
  toolCallId: string;
  /** Aborts when the turn is cancelled. */
  signal: AbortSignal;
}

/** A function that the server's model may call, and that runs in the client. */
export interface ClientTool<Input = unknown> {
  /** Tells the model what the tool is for. */
  description: string;
  /** The arguments: a Standard Schema with JSON Schema export, such as a zod 4 object. Default: none. */
  input?: {
    readonly "~standard": StandardSchemaV1.Props<unknown, Input> & StandardJSONSchemaV1.Props<unknown, Input>;
  };
  /** A string goes to the model as it is, and anything else as JSON. So does the message of an error. */
  run(args: ClientToolArgs<Input>): unknown;
}

/** Defines a local tool, inferring the type of its `input`. */
export function clientTool<Input = Record<string, unknown>>(tool: ClientTool<Input>): ClientTool<Input> {
  return tool;
}

export function toolOffer(name: string, { description, input }: ClientTool): Tool {
  const json = input?.["~standard"].jsonSchema.input({ target: "draft-2020-12" });
  const { $schema: _dialect, ...parameters } = json ?? { type: "object", properties: {} };
  return { name, description, parameters };
}

/** Runs `call`. Whatever happens it has a result, so that it never runs twice. */
export async function runTool(tool: ClientTool, call: ToolCall, signal: AbortSignal): Promise<ToolMessage> {
  if (signal.aborted) return skipCall(call);
  try {
    const content = await unlessAborted(perform(tool, call, signal), signal);
    if (content !== undefined) return { id: randomUUID(), role: "tool", toolCallId: call.id, content };
    return failure(call, "The user stopped the run during this call. It may have had part of its effect.");
  } catch (error) {
    return failure(call, messageOf(error));
  }
}

export function skipCall(call: ToolCall): ToolMessage {
  return failure(call, "The user moved on before this call started, so it did not run.");
}

/** A person's answer to a call. Its id follows from the call's, so a result that is sent twice is one message. */
export function manualResult(
  call: ToolCall,
  answer: { payload: unknown } | { cancelled: true },
): ToolMessage {
  const id = `result-${call.id}`;
  if (!("payload" in answer)) return { ...failure(call, "The user cancelled this call."), id };
  return { id, role: "tool", toolCallId: call.id, content: contentOf(answer.payload) };
}

function contentOf(output: unknown): string {
  return typeof output === "string" ? output : (JSON.stringify(output) ?? "null");
}

function failure({ id }: ToolCall, error: string): ToolMessage {
  return { id: randomUUID(), role: "tool", toolCallId: id, content: JSON.stringify({ error }), error };
}

async function perform(tool: ClientTool, call: ToolCall, signal: AbortSignal): Promise<string> {
  const args = parseJson(call.function.arguments.trim() || "{}");
  if (!isRecord(args)) throw new Error("The arguments are not a JSON object.");
  const checked = (await tool.input?.["~standard"].validate(args)) ?? { value: args };
  if (checked.issues) throw new Error(`Invalid arguments. ${checked.issues.map(describeIssue).join("; ")}`);
  return contentOf(await tool.run({ input: checked.value, toolCallId: call.id, signal }));
}

function describeIssue({ path = [], message }: StandardSchemaV1.Issue): string {
  const keys = path.map((segment) => String(typeof segment === "object" ? segment.key : segment));
  return keys.length > 0 ? `${keys.join(".")}: ${message}` : message;
}
