import { WaystateError } from "../../base/index.js";
import type { Model, ModelChunk, ModelRequest } from "./model.js";

/** On the `stream` function, so that a model which wraps that function is called as it was written. */
const key = Symbol.for("waystate.fallback");

/**
 * A model that turns to the next of `models` when one fails before any of its reply has been shown.
 *
 * @example
 * agent({ name: "triage", model: fallback([openai("gpt-5-mini"), aiSdk(anthropic("claude-haiku-4-5"))]) });
 */
export function fallback(models: readonly Model[]): Model {
  if (!Array.isArray(models) || models.length === 0 || !models.every(isModel)) {
    throw new WaystateError("INVALID_WORKFLOW", "fallback() needs a list of one or more models.");
  }
  const choices = models.flatMap(choicesOf);

  // The engine calls the choices itself, since each needs a request of its own.
  async function* stream(request: ModelRequest): AsyncGenerator<ModelChunk> {
    for (const [index, model] of choices.entries()) {
      let begun = false;
      try {
        for await (const chunk of model.stream(request)) {
          begun ||= isContent(chunk);
          yield chunk;
        }
        return;
      } catch (error) {
        if (begun || request.signal.aborted || index === choices.length - 1) throw error;
      }
    }
  }
  const name = choices.map((model) => model.name).join(", ");
  return { provider: "fallback", name, stream: Object.assign(stream, { [key]: choices }) };
}

export function isModel(model: Model | undefined): boolean {
  return typeof model?.stream === "function";
}

/** The models that may answer for `model`, in order. */
export function choicesOf(model: Model): Model[] {
  return (model as { stream: { [key]?: Model[] } }).stream[key] ?? [model];
}

/** Whether a chunk is part of a reply, and so shows that the provider has taken the request. */
export function isContent({ type }: ModelChunk): boolean {
  return type !== "notice" && type !== "usage";
}
