import type { Model } from "@waystate/core";

/** Repeats the last message. If it has a tool, it first calls that, and repeats the result. */
export const echoModel: Model = {
  provider: "bench",
  name: "echo",
  async *stream({ messages, tools: [tool] }) {
    const last = messages.at(-1);
    if (tool && last?.role === "user") {
      yield { type: "tool-call", call: 0, name: tool.name };
      yield { type: "tool-arguments", call: 0, text: JSON.stringify({ text: last.content }) };
    } else yield { type: "text", text: last?.content as string };
  },
};
