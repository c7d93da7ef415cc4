import { randomUUID } from "node:crypto";
import type { HttpAgent } from "@ag-ui/client";
import { HttpAgent as LegacyAgent } from "@ag-ui/client-legacy";
import type { Message, Tool } from "@ag-ui/core";
import type { RunResult } from "@waystate/testing";
import jsonPatch from "fast-json-patch";
import { connect } from "../support/client.js";
import { only } from "../support/drive.js";

const PROTOBUF = "application/vnd.ag-ui.event+proto";

/** Client 0.0.58. The tests use only what it shares with the current one. */
export const Legacy = LegacyAgent as unknown as typeof HttpAgent;

export type FrontEndOptions = Parameters<typeof connect>[1] & {
  /** The names of the frontend tools that go with each message and each result. */
  tools?: string[];
  protobuf?: boolean;
};

/** The official client, as a UI drives it: it offers tools, answers their calls and edits state. */
export function frontEnd(url: string, { tools: names = [], protobuf, ...options }: FrontEndOptions = {}) {
  const client = connect(url, options);
  const { agent } = client;
  const tools = names.map(frontendTool);
  if (protobuf) {
    agent.fetch = async (target, init) => {
      const headers = new Headers(init.headers);
      headers.set("Accept", PROTOBUF);
      const response = await fetch(target, { ...init, headers });
      if (response.headers.get("Content-Type") !== PROTOBUF) throw new Error("The stream is not protobuf.");
      return response;
    };
  }

  /** Adds the result of the latest call to this tool, and sends nothing yet. */
  function addResult(name: string, result: unknown, fields: { error?: string } = {}) {
    const toolCallId = callsIn(agent.messages).findLast((call) => call.name === name)!.id;
    const content = typeof result === "string" ? result : JSON.stringify(result);
    agent.addMessage({ id: randomUUID(), role: "tool", toolCallId, content, ...fields });
  }

  const send: typeof client.send = (content, parameters, onEvent) =>
    client.send(content, { tools, ...parameters }, onEvent);
  return {
    ...client,
    send,
    addResult,
    respond(...args: Parameters<typeof addResult>) {
      addResult(...args);
      return client.run({ tools });
    },
    edit: (fields: object) => agent.setState({ ...agent.state, ...fields }),
  };
}

export function frontendTool(name: string): Tool {
  return { name, description: `The front end's ${name}`, parameters: { type: "object", properties: {} } };
}

export function callsIn(messages: Message[]) {
  return messages
    .flatMap((message) => (message.role === "assistant" ? (message.toolCalls ?? []) : []))
    .map(({ id, function: call }) => ({ id, name: call.name, args: JSON.parse(call.arguments) }));
}

/** The names of the calls that the run left for the client to answer. */
export function pendingCalls(run: RunResult) {
  const { outcome } = only(run, "RUN_FINISHED")[0]!;
  const ids = (outcome?.type === "success" && outcome.pendingToolCallIds) || [];
  return ids.map((id) => callsIn(run.messages).find((call) => call.id === id)?.name);
}

export function customValues(run: RunResult, name: string) {
  return only(run, "CUSTOM").flatMap((event) => (event.name === name ? [event.value] : []));
}

export function noticeCodes(run: RunResult) {
  return run.notices.map(({ code }) => code);
}

/** Each value that a field of the state took during the run, in order. */
export function valuesOf(run: RunResult, field: string) {
  let state = structuredClone(only(run, "STATE_SNAPSHOT")[0]!.snapshot);
  const values: unknown[] = [state[field]];
  for (const { delta } of only(run, "STATE_DELTA")) {
    state = jsonPatch.applyPatch(state, structuredClone(delta), true, false).newDocument;
    if (JSON.stringify(state[field]) !== JSON.stringify(values.at(-1))) values.push(state[field]);
  }
  return values;
}

/** A conversation as one line for each message. */
export function outline(messages: Message[]) {
  return messages.map((message) => {
    const { role, content = "" } = message;
    const calls = (("toolCalls" in message && message.toolCalls) || []).map(
      (call) => `${call.function.name}()`,
    );
    const text = typeof content === "string" ? content : JSON.stringify(content);
    return `${role}: ${[text, ...calls].filter(Boolean).join(" ")}`;
  });
}
