import { isDeepStrictEqual } from "node:util";
import type { ModelChunk } from "@waystate/core";
import { mergeMetadata, type Metadata, seal } from "./metadata.js";
import { AiSdkModelError } from "./model-error.js";
import type { PartOf } from "./specification.js";

type CallStart = Pick<PartOf<"tool-call">, "toolName" | "providerExecuted" | "providerMetadata">;

interface Call {
  call: number;
  id: string;
  name: string;
  hosted: boolean;
  streamed: string;
  metadata?: Metadata;
}

/** The tool calls of one reply. Ids may be missing or repeated, so they tell apart only the calls that are open. */
export class ReplyCalls {
  /** Whether the reply has a call for the engine to run. */
  hasOwn = false;
  /** Calls whose arguments are still arriving. */
  readonly #open: Call[] = [];
  /** Hosted calls that have no result yet. */
  readonly #running: Call[] = [];
  #count = 0;

  get unfinished(): boolean {
    return this.#open.length > 0;
  }

  *start(part: PartOf<"tool-input-start">): Generator<ModelChunk> {
    const call = yield* this.#announce(part.id, part);
    this.#open.push(call);
  }

  *add(part: PartOf<"tool-input-delta" | "tool-input-end">): Generator<ModelChunk> {
    const call = this.#open.findLast(({ id }) => id === part.id);
    if (!call) return;
    call.metadata = mergeMetadata(call.metadata, part.providerMetadata);
    if (part.type === "tool-input-delta") yield* addArguments(call, part.delta);
  }

  /** Every call ends with this part, which has the whole of its arguments. */
  *finish(part: PartOf<"tool-call">): Generator<ModelChunk> {
    const call =
      take(this.#open, ({ id, name }) => id === part.toolCallId && name === part.toolName) ??
      take(this.#open, ({ id, name }) => !id && name === part.toolName) ??
      (yield* this.#announce(part.toolCallId, part));
    const input = part.input ?? "";
    const streamed = call.streamed.trim() && call.streamed;
    if (input.startsWith(streamed)) yield* addArguments(call, input.slice(streamed.length));
    else if (!call.hosted && !sameJson(streamed, input)) {
      throw new AiSdkModelError(
        "MODEL_REPLY_INCOMPLETE",
        `The provider streamed other arguments for ${call.name} than it ended with.`,
        { kind: "passing" },
      );
    }
    // A hosted call goes back as an ordinary one, which its metadata would contradict.
    if (call.hosted) return void this.#running.push(call);
    const metadata = mergeMetadata(call.metadata, part.providerMetadata);
    if (metadata) yield { type: "tool-signature", call: call.call, encryptedValue: seal(metadata) };
  }

  *result({
    toolCallId,
    toolName,
    result,
    isError,
    preliminary,
  }: PartOf<"tool-result">): Generator<ModelChunk> {
    if (preliminary) return;
    // A result may be a call's second, or be for a call of an earlier reply. It then gets a call of its own.
    const call =
      take(this.#running, ({ id }) => id === toolCallId) ??
      (yield* this.#announce(toolCallId, { toolName, providerExecuted: true }));
    const content = typeof result === "string" ? result : JSON.stringify(result);
    yield { type: "tool-result", call: call.call, content, ...(isError && { failed: true }) };
  }

  /** Gives a result to each hosted call that the provider left without one. */
  *end(): Generator<ModelChunk> {
    for (const { call } of this.#running.splice(0)) {
      yield {
        type: "tool-result",
        call,
        content: "The provider gave no result for this call.",
        failed: true,
      };
    }
  }

  *#announce(id: string, part: CallStart): Generator<ModelChunk, Call> {
    const { toolName: name, providerExecuted: hosted = false } = part;
    const call = this.#count++;
    this.hasOwn ||= !hosted;
    // Gemini names its own tools as "server:…", which no provider takes back as the name of a call.
    yield hosted
      ? { type: "tool-call", call, name: name.replace(/[^\w-]/g, "_"), hosted: "run" }
      : { type: "tool-call", call, name };
    return {
      call,
      id,
      name,
      hosted,
      streamed: "",
      metadata: mergeMetadata(undefined, part.providerMetadata),
    };
  }
}

function* addArguments(call: Call, text: string): Generator<ModelChunk> {
  if (!text) return;
  call.streamed += text;
  yield { type: "tool-arguments", call: call.call, text };
}

function take(calls: Call[], matches: (call: Call) => boolean): Call | undefined {
  const index = calls.findIndex(matches);
  return index < 0 ? undefined : calls.splice(index, 1)[0];
}

function sameJson(one: string, other: string): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(one), JSON.parse(other));
  } catch {
    return false;
  }
}
