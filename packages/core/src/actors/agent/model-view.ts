import type { AssistantMessage, ToolMessage } from "@ag-ui/core";
import { type Entry, type Model, modelLabel, type ModelMessage } from "../../contracts/index.js";
import { failure } from "../tool-result.js";

const STOPPED = "\n[This reply was stopped before its end.]";

/**
 * Turns any selection of a transcript into messages for one model. A call and its result are kept or
 * dropped as a pair, and each result directly follows its call. System and developer messages came from
 * a client, so they are left out.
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

  function exchange(message: AssistantMessage, entry: Entry): ModelMessage[] {
    if (
      !message.toolCalls &&
      !message.encryptedValue &&
      !entry.allCalls &&
      !entry.stopped &&
      !reasoning.has(message.id)
    )
      return message.content ? [{ id: message.id, role: message.role, content: message.content }] : [];
    const signed = ({ encryptedValue }: { encryptedValue?: string }): { encryptedValue?: string } =>
      encryptedValue && entry.model === label ? { encryptedValue } : {};
    const answers: ToolMessage[] = [];
    const toolCalls = (entry.allCalls ?? message.toolCalls ?? []).flatMap((call) => {
      const result = results.get(call.id);
      if (!result) return [];
      results.delete(call.id);
      answers.push(result);
      return { id: call.id, type: call.type, function: call.function, ...signed(call) };
    });
    const { id, role, content } = message;
    const said = content && { content: entry.stopped ? content + STOPPED : content, ...signed(message) };
    const thoughts = reasoning.get(id) ?? [];
    if (toolCalls.length === 0) return said ? [...thoughts, { id, role, ...said }] : [];
    if (said && entry.textLast)
      return [...thoughts, { id: `${id}-calls`, role, toolCalls }, ...answers, { id, role, ...said }];
    return [...thoughts, { id, role, ...(said || signed(message)), toolCalls }, ...answers];
  }

  const messages: ModelMessage[] = [];
  for (const entry of entries) {
    const { message } = entry;
    if (message.role === "user") messages.push(message);
    else if (message.role === "assistant") for (const each of exchange(message, entry)) messages.push(each);
  }
  return messages;
}
