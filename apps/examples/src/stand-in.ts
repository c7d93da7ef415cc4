import type { Model, ModelRequest } from "@waystate/core";
import { scriptedModel, type ScriptedReply } from "@waystate/testing";

/** What a stand-in needs to know about a request. */
export interface Cue {
  /** The text of the user's latest message. */
  text: string;
  /** The result of the tool call that the agent has just made, parsed. */
  result: unknown;
  request: ModelRequest;
}

/** A model that follows plain rules, so that the examples run with no API key. */
export function standIn(rule: (cue: Cue) => ScriptedReply): Model {
  return {
    provider: "offline",
    name: "stand-in",
    stream(request) {
      const last = request.messages.at(-1);
      const result = last?.role === "tool" ? parsed(textOf(last.content)) : undefined;
      const text = textOf(request.messages.findLast(({ role }) => role === "user")?.content);
      return scriptedModel([rule({ text, result, request })]).stream(request);
    },
  };
}

export function textOf(content: ModelRequest["messages"][number]["content"]): string {
  return typeof content === "string"
    ? content
    : (content ?? []).map((part) => (part.type === "text" ? part.text : "")).join(" ");
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
