import type { ModelChunk } from "@waystate/core";
import { argumentText, type Loose, parseObject } from "./json.js";
import { OpenAIModelError } from "./model-error.js";

/** One entry of a delta's `tool_calls`. */
export type CallFragment = Loose<{
  index: number;
  id: string;
  function: { name: string; arguments: unknown };
  extra_content: unknown;
}>;

interface Call {
  number: number;
  index: number | undefined;
  id: string;
  name: string;
  arguments: string;
  /** How much of `arguments` has been passed on. None is until the name is known. */
  sent: number;
  /** The name came again: either an echo, or the start of a second call to the same tool. */
  nameRepeated: boolean;
  extraContent?: unknown;
}

/** Sorts the fragments of a Chat Completions reply into calls, trusting neither ids nor indexes alone. */
export class ChatCalls {
  readonly #calls: Call[] = [];

  get count(): number {
    return this.#calls.length;
  }

  *read(fragment: CallFragment): Generator<ModelChunk> {
    const text = argumentText(fragment.function?.arguments);
    let name = fragment.function?.name ?? "";
    if (!name && !text && !fragment.id && !fragment.extra_content) return;

    let call = this.#continuedBy(fragment, name);
    if (call && name && name === call.name) call.nameRepeated = true;
    if (call?.nameRepeated && text.trimStart().startsWith("{") && parseObject(call.arguments)) {
      name = call.name;
      call = undefined;
    }
    call ??= this.#open(fragment);

    if (name && !call.name) {
      call.name = name;
      yield { type: "tool-call", call: call.number, name };
    }
    call.extraContent = fragment.extra_content ?? call.extraContent;
    call.arguments += text;
    if (call.name && call.sent < call.arguments.length) {
      yield { type: "tool-arguments", call: call.number, text: call.sent ? text : call.arguments };
      call.sent = call.arguments.length;
    }
  }

  /** Completes the calls of a reply that ended well. */
  *finish(): Generator<ModelChunk> {
    for (const { number, name, arguments: text, extraContent } of this.#calls) {
      if (!name) {
        throw new OpenAIModelError(
          "MODEL_REPLY_INCOMPLETE",
          "The model sent a tool call with no name. Check the server's tool call parser.",
          { kind: "passing" },
        );
      }
      if (!text.trim()) yield { type: "tool-arguments", call: number, text: "{}" };
      if (extraContent) {
        const encryptedValue = JSON.stringify({ extra_content: extraContent });
        yield { type: "tool-signature", call: number, encryptedValue };
      }
    }
  }

  #continuedBy(fragment: CallFragment, name: string): Call | undefined {
    const { id, index } = fragment;
    const atIndex =
      typeof index === "number" ? this.#calls.filter((call) => call.index === index) : this.#calls;
    const call = atIndex.findLast((candidate) => id && candidate.id === id) ?? atIndex.at(-1);
    // Only a name starts a call for sure: some servers change the id or the index with each fragment.
    if (!name) {
      if (call) return call;
      const latest = this.#calls.findLast((candidate) => !id || candidate.id === id);
      return latest && !parseObject(latest.arguments) ? latest : undefined;
    }
    if (!call?.name) return call;
    return name === call.name && (!id || id === call.id) ? call : undefined;
  }

  #open({ id, index }: CallFragment): Call {
    const call: Call = {
      number: this.#calls.length,
      index: index ?? undefined,
      id: id ?? "",
      name: "",
      arguments: "",
      sent: 0,
      nameRepeated: false,
    };
    this.#calls.push(call);
    return call;
  }
}
