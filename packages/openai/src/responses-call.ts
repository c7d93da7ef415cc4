import type { ModelChunk } from "@waystate/core";
import { callArguments, type CallKind, callName, hostedResult } from "./hosted-items.js";
import { remainder } from "./json.js";
import { OpenAIModelError } from "./model-error.js";
import type { OutputItem } from "./responses-events.js";

/** One call in a response, to a function or to a hosted tool. Its events may come in part, or twice. */
export class ResponsesCall {
  readonly kind: CallKind;
  readonly #number: number;
  #latest: OutputItem = {};
  #named = false;
  #arguments = "";
  /** The arguments that it was opened with count only if no others follow. */
  #openingArguments = "";
  #cutShort = false;
  #answered = false;

  constructor(kind: CallKind, number: number) {
    this.kind = kind;
    this.#number = number;
  }

  *open(raw: OutputItem): Generator<ModelChunk> {
    this.#openingArguments = callArguments(raw);
    yield* this.#name(raw);
  }

  *add(text: string): Generator<ModelChunk> {
    this.#arguments += text;
    if (text && this.#named) yield { type: "tool-arguments", call: this.#number, text };
  }

  *complete(whole: unknown): Generator<ModelChunk> {
    yield* this.add(remainder(this.#arguments, whole));
  }

  *close(raw: OutputItem): Generator<ModelChunk> {
    if (this.#answered) return;
    this.#cutShort ||= raw.status === "incomplete";
    yield* this.#name(raw);
    yield* this.complete(callArguments(raw));
    const result = this.kind === "run" && this.#named && hostedResult(raw);
    if (!result) return;
    this.#answered = true;
    yield* this.#fillArguments();
    yield { type: "tool-result", call: this.#number, ...result };
  }

  /** Completes the call, in a reply that ended well. */
  *finish(): Generator<ModelChunk> {
    const call = this.#number;
    if (!this.#named || (this.#cutShort && this.kind !== "run")) {
      throw new OpenAIModelError(
        "MODEL_REPLY_INCOMPLETE",
        "The model sent only part of a tool call. Check the token limit and the server's tool call parser.",
        { kind: "passing" },
      );
    }
    yield* this.#fillArguments();
    if (this.kind === "needs-approval") {
      // The client sees this too, so the server's address and credentials stay out of it.
      const { id, name, server_label } = this.#latest;
      yield { type: "tool-signature", call, encryptedValue: JSON.stringify({ id, name, server_label }) };
    } else if (this.kind === "run" && !this.#answered) {
      yield {
        type: "tool-result",
        call,
        content: "The provider gave no result. The call may have run.",
        failed: true,
      };
    }
  }

  *#name(raw: OutputItem): Generator<ModelChunk> {
    this.#latest = { ...this.#latest, ...raw };
    const name = callName(raw);
    if (!name || this.#named) return;
    this.#named = true;
    yield { type: "tool-call", call: this.#number, name, ...(this.kind !== "own" && { hosted: this.kind }) };
    if (this.#arguments) yield { type: "tool-arguments", call: this.#number, text: this.#arguments };
  }

  *#fillArguments(): Generator<ModelChunk> {
    if (!this.#arguments.trim()) yield* this.add(this.#openingArguments || "{}");
  }
}
