import { isRecord, type Json, type JsonObject, setOwn } from "../../base/index.js";

/** Where a field of the state gets its predicted value. */
export interface Prediction {
  /** The name of a backend or a frontend tool. */
  tool: string;
  /** Default: all the arguments, as one object. */
  argument?: string;
}

export type Predictions = Record<string, Prediction>;

/** The fields of the state that a call to `tool` with `args` predicts, if any. */
export function predictedFields(
  predictions: Predictions | undefined,
  tool: string,
  args: unknown,
): JsonObject | undefined {
  let fields: JsonObject | undefined;
  for (const [field, { tool: source, argument }] of Object.entries(predictions ?? {})) {
    if (source !== tool || !isRecord(args)) continue;
    if (argument === undefined) setOwn<Json>((fields ??= {}), field, args as JsonObject);
    else if (Object.hasOwn(args, argument)) setOwn((fields ??= {}), field, args[argument] as Json);
  }
  return fields;
}
