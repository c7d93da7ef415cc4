import type { Model, ModelChunk, ModelRequest } from "@waystate/core";

/** One reply: text, an error to fail with, parts of a reply, or the exact chunks to stream. */
export type ScriptedReply =
  | string
  | Error
  | {
      text?: string;
      reasoning?: string;
      /** Sent as JSON text, for an agent with an `output` schema. */
      output?: unknown;
      /** A string is sent as it is, so it may be broken JSON. */
      toolCalls?: { name: string; args?: unknown }[];
    }
  | Iterable<ModelChunk>
  | AsyncIterable<ModelChunk>;

/** A reply, or a function that makes one from the request. */
export type ScriptStep = ScriptedReply | ((request: ModelRequest) => ScriptedReply | Promise<ScriptedReply>);

/** A model that plays a script. */
export interface ScriptedModel extends Model {
  /** Every request so far, oldest first. */
  readonly requests: ModelRequest[];
  /** Throws if a step was never used, or a call came after the last step. */
  assertDone(): void;
}

/**
 * A model for tests. A list is played one step per call, and a call past its end fails. A function
 * answers every call. Text streams word by word.
 */
export function scriptedModel(
  script: ScriptStep[] | Extract<ScriptStep, (request: ModelRequest) => unknown>,
): ScriptedModel {
  const requests: ModelRequest[] = [];
  return {
    provider: "scripted",
    name: "scripted",
    requests,

    async *stream(request) {
      const step = Array.isArray(script) ? script[requests.length] : script;
      requests.push(request);
      if (step === undefined)
        throw new Error(`The script has ${script.length} steps, and this is call ${requests.length}.`);
      yield* chunksOf(typeof step === "function" ? await step(request) : step);
    },

    assertDone() {
      if (!Array.isArray(script) || requests.length === script.length) return;
      throw new Error(
        `The script has ${script.length} steps, and the model was called ${requests.length} times.`,
      );
    },
  };
}

async function* chunksOf(reply: ScriptedReply): AsyncIterable<ModelChunk> {
  if (reply instanceof Error) throw reply;
  if (typeof reply === "string") return yield* chunksOf({ text: reply });
  if (Symbol.iterator in reply || Symbol.asyncIterator in reply) return yield* reply;

  const {
    reasoning = "",
    output,
    text = output === undefined ? "" : JSON.stringify(output),
    toolCalls = [],
  } = reply;
  for (const word of words(reasoning)) yield { type: "reasoning", text: word };
  for (const word of words(text)) yield { type: "text", text: word };
  for (const [call, { name, args = {} }] of toolCalls.entries()) {
    yield { type: "tool-call", call, name };
    for (const word of words(typeof args === "string" ? args : JSON.stringify(args))) {
      yield { type: "tool-arguments", call, text: word };
    }
  }
}

function words(text: string): string[] {
  return text.split(/(?<=\s)/).filter(Boolean);
}
