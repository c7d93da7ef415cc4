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
      const text = request.messages.map(userText).findLast(Boolean) ?? "";
      return scriptedModel([rule({ text, result, request })]).stream(request);
    },
  };
}

/** Waystate's own cues to a model are user messages too, and some providers join them to the user's. */
const CUE = /^(It is your turn\.$|\[The conversation begins\.]$|\S+ has handed the conversation to you\.)/;

/** What the user wrote in a message, which is nothing if it is not theirs. */
export function userText({ role, content }: ModelRequest["messages"][number]): string {
  if (role !== "user") return "";
  const texts = typeof content === "string" ? [content] : content.map((part) => textOf([part]));
  return texts.filter((text) => text && !CUE.test(text)).join(" ");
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
