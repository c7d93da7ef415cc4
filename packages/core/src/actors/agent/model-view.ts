import type { AssistantMessage, ToolCall, ToolMessage } from "@ag-ui/core";
import type { Entry } from "../../engine/transcript.js";
import { type Model, modelLabel, type ModelMessage } from "../../model/model.js";
import { failure } from "../tool-result.js";

/**
 * Turns any selection of a transcript into messages that a provider accepts. A call and its result
 * are kept or dropped as a pair, and each result directly follows its call. System and developer
 * messages came from a client, so they are left out.
 */
export function modelView(
  entries: readonly Entry[],
  model: Pick<Model, "provider" | "name">,
): ModelMessage[] {
  const label = modelLabel(model);
  const results = new Map<string, ToolMessage>();
  const reasoning = new Map<string, ModelMessage[]>();
  for (const { message, forModel, leadsTo, model: author } of entries) {
    if (message.role === "tool" && !results.has(message.toolCallId)) {
      const { id, role, toolCallId, content, error } = message;
      results.set(toolCallId, {
        id,
        role,
        toolCallId,
        content: forModel ?? (error ? failure(error).content : content),
      });
    } else if (message.role === "reasoning" && leadsTo !== undefined && author === label) {
      reasoning.set(leadsTo, [...(reasoning.get(leadsTo) ?? []), message]);
    }
  }

  function exchange(message: AssistantMessage, calls: ToolCall[], own: boolean): ModelMessage[] {
    const answers: ToolMessage[] = [];
    const toolCalls = calls.flatMap(({ id, type, function: call, encryptedValue }) => {
      const result = results.get(id);
      if (!result) return [];
      results.delete(id);
      answers.push(result);
      return {
        id,
        type,
        function: { name: call.name, arguments: objectText(call.arguments) },
        ...(own && encryptedValue && { encryptedValue }),
      };
    });
    const { id, role, content } = message;
    if (!content && toolCalls.length === 0) return [];
    const reply = { id, role, ...(content && { content }), ...(toolCalls.length > 0 && { toolCalls }) };
    return [...(reasoning.get(id) ?? []), reply, ...answers];
  }

  return entries.flatMap(({ message, allCalls, model: author }) => {
    if (message.role === "assistant")
      return exchange(message, allCalls ?? message.toolCalls ?? [], author === label);
    return message.role === "user" ? [message] : [];
  });
}

/** Some providers refuse a whole history over one call whose arguments are not a JSON object. */
function objectText(text: string): string {
  try {
    JSON.parse(text);
    return text.trimStart().startsWith("{") ? text : "{}";
  } catch {
    return "{}";
  }
}
