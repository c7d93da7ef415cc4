import type { Interrupt, Tool, ToolCall } from "@ag-ui/core";
import type { ThreadSnapshot } from "@waystate/client";
import { isRecord, parsedOrText } from "../parts/json.js";
import { machineOf } from "./session-view.js";

/** A tool that a person plays. `result` is the JSON Schema of its form. */
export type FrontendTool = Tool & { result?: Record<string, unknown> };

/** What waits for this user, each as a question. */
export function questionsIn(
  { interrupts, pendingToolCalls, details, state }: ThreadSnapshot,
  tools: FrontendTool[],
): readonly Interrupt[] {
  if (pendingToolCalls.length === 0) return interrupts;
  // A workflow that pauses with tool calls names its questions only in the stored thread.
  const stored = details?.interrupts ?? [];
  const others = new Set(machineOf(state)?.waiting?.map(({ id }) => id));
  const calls = pendingToolCalls.filter((call) => tools.some(({ name }) => name === call.function.name));
  const asked =
    calls.length < pendingToolCalls.length ? stored.filter(({ id }) => !others.has(id)) : interrupts;
  return [...asked, ...calls.map((call) => questionOf(call, tools))];
}

/** A call that waits for its result, as a question. An argument that the result also has is shown as that field. */
function questionOf({ id, function: called }: ToolCall, tools: FrontendTool[]): Interrupt {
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
