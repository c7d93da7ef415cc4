import type { ToolCall, ToolMessage } from "@ag-ui/core";
import { failure } from "../actors/index.js";
import { haveMoreValues, MAX_REPLY_CALLS, MAX_REPLY_VALUES, WaystateError } from "../base/index.js";
import { callIdFrom, type HostedResult, type ModelChunk, type OpenCall } from "../contracts/index.js";
import type { Fact, StreamedPart } from "./facts.js";

type Opening = Extract<ModelChunk, { type: "tool-call" }>;

interface Call {
  call: ToolCall;
  hosted: Opening["hosted"];
  /** Absent for a private call, of which nothing is reported. */
  part: StreamedPart | undefined;
  answered?: boolean;
}

export interface CallsHost {
  messageId: string;
  subagentRunId: string | undefined;
  newId: () => string;
  isPrivate: (tool: string) => boolean;
  show: (fact: Fact) => void;
  /** Takes the result of a call that the provider has run. */
  onResult: (message: ToolMessage) => void;
}

/** The tool calls of one reply. */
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
    return [...this.#calls.values()].flatMap(({ call, part }) => (part ? call : []));
  }

  /** Those that the provider has not run. */
  get open(): OpenCall[] {
    return [...this.#calls.values()].flatMap(({ call, hosted }) =>
      hosted === "run" ? [] : { ...call, ...(hosted && { hosted: true }) },
    );
  }

  /** `beforeShown` is called unless the call is private. Providers repeat their own ids, so it gets a new one. */
  start({ call: key, name, hosted }: Opening, beforeShown: () => void): void {
    const { newId, isPrivate, messageId, subagentRunId, show } = this.#host;
    if (this.#calls.size >= MAX_REPLY_CALLS) throw overLimit(`${MAX_REPLY_CALLS} calls`);
    const id = callIdFrom(newId());
    const part: StreamedPart = { kind: "call", id, tool: name, messageId, subagentRunId };
    const shown = hosted !== undefined || !isPrivate(name);
    const call: ToolCall = { id, type: "function", function: { name, arguments: "" } };
    this.#calls.set(key, { call, hosted, part: shown ? part : undefined });
    if (!shown) return;
    beforeShown();
    show({ type: "part-start", part });
  }

  /** Returns the call, if it has grown. */
  addArguments(key: number, text: string): ToolCall | undefined {
    const found = this.#calls.get(key);
    if (!found || text === "" || found.answered) return undefined;
    found.call.function.arguments += text;
    if (found.part) this.#host.show({ type: "part-text", part: found.part, text });
    return found.call;
  }

  sign(key: number, signature: string): void {
    const { call, part } = this.#calls.get(key) ?? {};
    if (call) call.encryptedValue = signature;
    if (part)
      this.#host.show({
        type: "signature",
        of: "tool-call",
        id: part.id,
        signature,
        subagentRunId: part.subagentRunId,
      });
  }

  answer(key: number, result: HostedResult): void {
    const found = this.#calls.get(key);
    if (found?.hosted !== "run" || found.answered) return;
    this.#completeArguments(key, found);
    this.#close(found);
    found.answered = true;
    const content = result.failed ? failure(result.content).content : result.content;
    this.#host.onResult({ id: this.#host.newId(), role: "tool", toolCallId: found.call.id, content });
  }

  /** Says that the reply is whole. */
  complete(): void {
    const texts = this.all.map((call) => call.function.arguments);
    if (haveMoreValues(MAX_REPLY_VALUES, texts))
      throw overLimit(`${MAX_REPLY_VALUES} JSON values in its calls' arguments`);
    for (const [key, each] of this.#calls) {
      this.#completeArguments(key, each);
      this.answer(key, { content: "The provider gave no result for this call.", failed: true });
    }
  }

  close(): void {
    for (const each of this.#calls.values()) this.#close(each);
  }

  #close({ part, answered }: Call): void {
    if (part && !answered) this.#host.show({ type: "part-end", part });
  }

  #completeArguments(key: number, { call }: Call): void {
    if (call.function.arguments.trim() === "") this.addArguments(key, "{}");
  }
}

function overLimit(limit: string): WaystateError {
  return new WaystateError("OUTPUT_TOO_LARGE", `A reply went over the limit of ${limit}.`);
}
