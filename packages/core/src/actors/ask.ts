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
import {
  type Approvers,
  checkApprovers,
  checkEscalation,
  FOLLOW_UP,
  type FollowUp,
} from "../contracts/index.js";
import { type Asking, type Block, leafLogic } from "../statechart/index.js";

/** Who may answer a question, within the thread's tenant. The first answer settles it. */
export type Assignees = Omit<Approvers, "count">;

/** The options of {@link ask}. */
export interface AskOptions<Output, Input, Answer = unknown, Data = unknown> extends FollowUp {
  /** The answer's shape. It is sent as the `responseSchema`, and an answer must pass it. */
  schema: Schema<Answer, Output>;
  /** The question, or a function of the invoke's input. */
  message: string | ((input: Input) => string);
  /** What to show beside the question, as the interrupt's `metadata.data`. Default: nothing. */
  data?: (input: Input) => Data;
  /**
   * Who may answer, or a function of the invoke's input that says so. The thread's owner may if they are among them,
   * unless `allowRequester` is `false`. Default: the owner alone.
   */
  assignees?: Assignees | ((input: Input) => Assignees | undefined);
}

const ASSIGNEES = is.options<Assignees>({ roles: is.strings, users: is.strings, allowRequester: is.boolean });

const OPTIONS: Rules<AskOptions<unknown, unknown>> = {
  schema: is.checkedLater,
  message: is.required(is.either(is.string, is.function)),
  data: is.function,
  assignees: is.either(ASSIGNEES, is.function),
  ...FOLLOW_UP,
};

/** Pauses for typed input. The answer is `onDone`'s output, and a cancel is `onError`. */
export function ask<Output, Input = undefined, Answer = unknown, Data = unknown>(
  options: AskOptions<Output, Input, Answer, Data>,
): Block<Output, Input, Asking<"input_required", Data, Answer>> {
  checkOptions("a question", options, OPTIONS);
  checkEscalation(options, "a question");
  const { schema, message, data, assignees, remindEveryMs, escalate } = options;
  if (typeof assignees !== "function") ruleOf(assignees);
  const approversOf = (input: Input): Approvers | undefined =>
    ruleOf(typeof assignees === "function" ? assignees(input) : assignees);
  const responseSchema = jsonSchemaOf(schema, "a question");
  return leafLogic<Output, Input>({
    type: "pause",
    kind: "question",
    responseSchema: () => responseSchema,
    followUp: { remindEveryMs, escalate },
    ...(assignees && {
      rulesFor: (_, input) => [approversOf(input)],
      rulesText: typeof assignees === "function" ? String(assignees) : JSON.stringify(assignees),
    }),

    ask: async (input) => ({
      reason: "input_required",
      message: typeof message === "string" ? message : message(input),
      ...(data && { data: toJson(data(input), "the question's data") }),
      ...(assignees && { approvers: approversOf(input) }),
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

function ruleOf(assignees: Assignees | undefined): Approvers | undefined {
  if (!assignees) return undefined;
  checkOptions("a question", { assignees }, { assignees: ASSIGNEES });
  checkApprovers(assignees, "a question");
  return toJson({ ...assignees, allowRequester: assignees.allowRequester ?? true }, "assignees") as Approvers;
}
