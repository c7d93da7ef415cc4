import { type Event, EventType, type ToolCall, type ToolMessage } from "@ag-ui/core";
import type { OpenCall } from "../actors/agent/conversation.js";
import { failure } from "../actors/tool-result.js";
import type { HostedResult, ModelChunk } from "../model/model.js";
import { callIdFrom } from "../model/request/legal-messages.js";

type Opening = Extract<ModelChunk, { type: "tool-call" }>;

interface Call {
  call: ToolCall;
  hosted: Opening["hosted"];
  private: boolean;
  answered?: boolean;
}

export interface CallsHost {
  messageId: string;
  newId: () => string;
  isPrivate: (tool: string) => boolean;
  write: (event: Event) => void;
  /** Takes the result of a call that the provider has run. */
  onResult: (message: ToolMessage) => void;
}

/** The tool calls of one reply, and their events. A private call has none. */
export class ReplyCalls {
  readonly #host: CallsHost;
  readonly #calls = new Map<number, Call>();

  constructor(host: CallsHost) {
    this.#host = host;
  }

  get all(): ToolCall[] {
    return [...this.#calls.values()].map(({ call }) => call);
  }

  get visible(): ToolCall[] {
    return [...this.#calls.values()].flatMap((each) => (each.private ? [] : each.call));
  }

  /** Those that the provider has not run. */
  get open(): OpenCall[] {
    return [...this.#calls.values()].flatMap(({ call, hosted }) =>
      hosted === "run" ? [] : { ...call, ...(hosted && { hosted: true }) },
    );
  }

  /** `beforeShown` is called unless the call is private. Providers repeat their own ids, so it gets a new one. */
  start({ call: key, name, hosted }: Opening, beforeShown: () => void): void {
    const { newId, isPrivate, messageId } = this.#host;
    const call: ToolCall = { id: callIdFrom(newId()), type: "function", function: { name, arguments: "" } };
    const started = { call, hosted, private: !hosted && isPrivate(name) };
    this.#calls.set(key, started);
    if (!started.private) beforeShown();
    this.#write(started, {
      type: EventType.TOOL_CALL_START,
      toolCallId: call.id,
      toolCallName: name,
      parentMessageId: messageId,
    });
  }

  /** Returns the call, if it has grown. */
  addArguments(key: number, delta: string): ToolCall | undefined {
    const found = this.#calls.get(key);
    if (!found || delta === "" || found.answered) return undefined;
    found.call.function.arguments += delta;
    this.#write(found, { type: EventType.TOOL_CALL_ARGS, toolCallId: found.call.id, delta });
    return found.call;
  }

  sign(key: number, encryptedValue: string): void {
    const found = this.#calls.get(key);
    if (!found) return;
    found.call.encryptedValue = encryptedValue;
    const entityId = found.call.id;
    this.#write(found, {
      type: EventType.REASONING_ENCRYPTED_VALUE,
      subtype: "tool-call",
      entityId,
      encryptedValue,
    });
  }

  answer(key: number, result: HostedResult): void {
    const found = this.#calls.get(key);
    if (found?.hosted !== "run" || found.answered) return;
    this.#completeArguments(key, found);
    found.answered = true;
    const [id, toolCallId] = [this.#host.newId(), found.call.id];
    const content = result.failed ? failure(result.content).content : result.content;
    this.#write(found, { type: EventType.TOOL_CALL_END, toolCallId });
    this.#host.onResult({ id, role: "tool", toolCallId, content });
    this.#write(found, {
      type: EventType.TOOL_CALL_RESULT,
      messageId: id,
      toolCallId,
      content,
      role: "tool",
    });
  }

  /** Says that the reply is whole. */
  complete(): void {
    for (const [key, each] of this.#calls) {
      this.#completeArguments(key, each);
      this.answer(key, { content: "The provider gave no result for this call.", failed: true });
    }
  }

  close(): void {
    for (const each of this.#calls.values())
      if (!each.answered) this.#write(each, { type: EventType.TOOL_CALL_END, toolCallId: each.call.id });
  }

  #completeArguments(key: number, { call }: Call): void {
    if (call.function.arguments.trim() === "") this.addArguments(key, "{}");
  }

  #write(call: Call, event: Event): void {
    if (!call.private) this.#host.write(event);
  }
}
