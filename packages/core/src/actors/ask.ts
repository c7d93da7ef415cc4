import {
  check,
  checkOptions,
  is,
  jsonSchemaOf,
  type Rules,
  type Schema,
  toJson,
  WaystateError,
} from "../base/index.js";
import { type Asking, type Block, leafLogic } from "../statechart/index.js";

/** The options of {@link ask}. */
export interface AskOptions<Output, Input, Answer = unknown, Data = unknown> {
  /** The answer's shape. It is sent as the `responseSchema`, and an answer must pass it. */
  schema: Schema<Answer, Output>;
  /** The question, or a function of the invoke's input. */
  message: string | ((input: Input) => string);
  /** What to show beside the question, as the interrupt's `metadata.data`. Default: nothing. */
  data?: (input: Input) => Data;
}

const OPTIONS: Rules<AskOptions<unknown, unknown>> = {
  schema: is.checkedLater,
  message: is.required(is.either(is.string, is.function)),
  data: is.function,
};

/** Pauses for typed input. The answer is `onDone`'s output, and a cancel is `onError`. */
export function ask<Output, Input = undefined, Answer = unknown, Data = unknown>(
  options: AskOptions<Output, Input, Answer, Data>,
): Block<Output, Input, Asking<"input_required", Data, Answer>> {
  checkOptions("a question", options, OPTIONS);
  const { schema, message, data } = options;
  const responseSchema = jsonSchemaOf(schema, "a question");
  return leafLogic<Output, Input>({
    type: "pause",
    kind: "question",
    responseSchema: () => responseSchema,

    ask: async (input) => ({
      reason: "input_required",
      message: typeof message === "string" ? message : message(input),
      ...(data && { data: toJson(data(input), "the question's data") }),
    }),

    async read({ status, payload }) {
      if (status === "cancelled")
        return {
          outcome: {
            status: "error",
            error: new WaystateError("QUESTION_CANCELLED", "The question was cancelled."),
          },
        };
      const checked = await check(schema, payload);
      return checked.problem === undefined ? { outcome: { status: "done", output: checked.value } } : checked;
    },
  });
}
