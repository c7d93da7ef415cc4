import { agent, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";

export const hello = {
  threadId: "t",
  runId: "r",
  protocolVersion: "1.0",
  messages: [{ id: "m", role: "user", content: "Hello" }],
};
export const chat = (model = scriptedModel(() => "Hi")) =>
  workflow(agent({ name: "chat", description: "Chats", model }));
