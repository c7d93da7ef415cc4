import type { ToolCall } from "@ag-ui/core";
import { Allow, parse } from "partial-json";
import { haveMoreValues, type JsonObject, MAX_REPLY_VALUES, toJson } from "../base/index.js";
import { predictedFields, type Predictions } from "../contracts/index.js";

/**
 * JSON Patch cannot append to a string, so each update resends it. Waiting until the arguments have
 * grown by this factor keeps all the updates together under nine times the final text.
 */
const GROWTH = 1.125;

/** Reads state out of one reply's tool arguments while they stream. */
export class ArgumentPredictor {
  readonly #predictions: Predictions;
  readonly #readAt = new Map<ToolCall, number>();

  constructor(predictions: Predictions) {
    this.#predictions = predictions;
  }

  /** The fields that `call` now predicts, if it is time for an update. */
  read(call: ToolCall): JsonObject | undefined {
    const { name, arguments: text } = call.function;
    if (text.length < (this.#readAt.get(call) ?? 0) * GROWTH) return undefined;
    if (!Object.values(this.#predictions).some(({ tool }) => tool === name)) return undefined;
    this.#readAt.set(call, text.length);
    if (haveMoreValues(MAX_REPLY_VALUES, [text])) return undefined;
    try {
      return predictedFields(
        this.#predictions,
        name,
        toJson(parse(text, Allow.STR | Allow.COLLECTION), "arguments"),
      );
    } catch {
      // Broken arguments predict nothing. The model is told about them when the reply is whole.
      return undefined;
    }
  }
}
