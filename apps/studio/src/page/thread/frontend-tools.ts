import type { Interrupt, Tool, ToolCall, ToolMessage } from "@ag-ui/core";
import type { Answer } from "@waystate/client";
import { isRecord, parsedOrText } from "../parts/json.js";

/** A tool that a person plays. `result` is the JSON Schema of its form. */
export type FrontendTool = Tool & { result?: Record<string, unknown> };

/** Adds the offer to a run's request. The client offers only tools that it runs by itself, within the turn. */
export function offering(tools: FrontendTool[], init: RequestInit): RequestInit {
  const input = tools.length > 0 && typeof init.body === "string" && parsedOrText(init.body);
  if (!isRecord(input) || !("runId" in input)) return init;
  const offers = tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
  return { ...init, body: JSON.stringify({ ...input, tools: offers }) };
}

/** A call that waits for its result, as a question. An argument that the result also has is shown as that field. */
export function questionOf({ id, function: called }: ToolCall, tools: FrontendTool[]): Interrupt {
  const { result = { type: "string", title: "Result", description: "The call's result, as text" } } =
    tools.find(({ name }) => name === called.name) ?? {};
  const fields = isRecord(result.properties) ? result.properties : {};
  const given = parsedOrText(called.arguments || "{}");
  const args = Object.entries(isRecord(given) ? given : {});
  const echoed = args.filter(([name]) => Object.hasOwn(fields, name));
  const rest = args.filter((arg) => !echoed.includes(arg));
  return {
    id,
    toolCallId: id,
    reason: "input_required",
    message: `Answer the call to ${called.name}, as a front end would`,
    responseSchema: { ...result, ...(echoed.length > 0 && { default: Object.fromEntries(echoed) }) },
    metadata: rest.length > 0 ? { data: Object.fromEntries(rest) } : undefined,
  };
}

/** Its id follows from the call's, so a result that is sent twice is one message. */
export function resultOf(toolCallId: string, answer: Answer): ToolMessage {
  const message = { id: `result-${toolCallId}`, role: "tool", toolCallId } as const;
  if ("payload" in answer) {
    const { payload } = answer;
    return { ...message, content: typeof payload === "string" ? payload : JSON.stringify(payload) };
  }
  const error = "The user cancelled this call.";
  return { ...message, content: JSON.stringify({ error }), error };
}
