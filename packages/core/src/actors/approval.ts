import type { AnyActorLogic } from "xstate";
import {
  ApprovalDeclinedError,
  assertSchema,
  check,
  checkActorInput,
  checkOptions,
  frozenCopy,
  is,
  isRecord,
  type Json,
  jsonEqual,
  type Rules,
  type Schema,
  toJson,
  WaystateError,
  withoutDetails,
} from "../base/index.js";
import {
  APPROVERS,
  type Approvers,
  checkApprovers,
  checkEscalation,
  CONFIRMATION,
  type Confirmation,
  DURATION,
  FOLLOW_UP,
  type FollowUp,
  type PauseSpec,
  type Question,
  type Vote,
} from "../contracts/index.js";
import { type AskingApproval, type Block, leafLogic, traitsOf } from "../statechart/index.js";
import { replyTo, word } from "./confirmation.js";
import { editsOf, readVerdict, verdictSchema } from "./verdict.js";

/** The options of {@link approval}. */
export interface ApprovalOptions<Given, Data> extends FollowUp {
  /** What is to be approved. The invoke's input is checked against it, and shown to the approver. */
  data?: Schema<Given, Data>;
  /** Whether the approver may change the data, or which of its fields. Default `false`. */
  editable?: boolean | readonly (keyof Data & string)[];
  /** The question. Default "Do you approve?" */
  message?: string | ((data: Data) => string);
  /** Who must answer, or a function of the data that says so. Default: the thread's owner. */
  approvers?: Approvers | ((data: Data) => Approvers | undefined);
  /** Other approvals. In one thread, nobody can say yes to both this and one of those. */
  distinctFrom?: readonly AnyActorLogic[];
  /** The wording around it. */
  confirmation?: Confirmation;
  /**
   * Declines it after this long, and tells clients when as `expiresAt`. Past that time CopilotKit blocks its
   * chat, unless its runtime uses `copilotKitRunner`. Default: never.
   */
  expiresInMs?: number;
}

const OPTIONS: Rules<ApprovalOptions<unknown, unknown>> = {
  data: is.checkedLater,
  editable: is.either(is.boolean, is.strings),
  message: is.either(is.string, is.function),
  approvers: is.either(APPROVERS, is.function),
  distinctFrom: is.rule(
    "a list of approvals",
    (value) => Array.isArray(value) && value.every(approvalSpecOf),
  ),
  confirmation: CONFIRMATION,
  expiresInMs: DURATION,
  ...FOLLOW_UP,
};

/** The output of an approval that got its yes. */
export interface Approved<Data> {
  /** What was shown, with the approver's edits. Act on this, not on the original. */
  data: Data;
  /** The users who said yes to that data. */
  by: string[];
  /** ISO 8601. */
  at: string;
  /** That of the last vote. */
  comment?: string;
  /** Every yes, in order, with its comment and its edits. */
  votes: Vote[];
}

/**
 * Pauses until a person answers. A yes is `onDone`. A no, a cancel or expiry is `onError`, with an
 * `ApprovalDeclinedError`, so a machine that forgets that branch stops there.
 */
export function approval<Data = undefined, Given = Data>(
  options: ApprovalOptions<Given, Data> = {},
): Block<Approved<Data>, Given, AskingApproval<Data>> {
  checkOptions("an approval", options, OPTIONS);
  const { data: schema, editable = false, message, approvers, confirmation, expiresInMs } = options;
  checkEscalation(options, "an approval");
  if (schema !== undefined) assertSchema(schema, "an approval");
  const edits = editsOf(editable, schema, "an approval");
  const responseSchema = verdictSchema(edits);
  if (typeof approvers !== "function") checkApprovers(approvers, "an approval");

  function approversOf(data: Data): Approvers | undefined {
    const needed = typeof approvers === "function" ? approvers(data) : approvers;
    checkApprovers(needed, "an approval");
    return needed && (toJson(needed, "approvers") as Approvers);
  }

  function questionAbout(
    data: Data,
    inherited: Confirmation | undefined,
  ): Pick<Question, "data" | "message"> {
    return {
      message:
        (typeof message === "function" ? message(data) : message) ??
        word("prompt", { data }, [confirmation, inherited]) ??
        "Do you approve?",
      ...(data !== undefined && { data: toJson(data, "the approval's data") }),
    };
  }

  return leafLogic<Approved<Data>, Given>({
    type: "pause",
    kind: "approval",
    approval: true,
    dataSchema: schema,
    expiresInMs,
    followUp: { remindEveryMs: options.remindEveryMs, escalate: options.escalate },
    responseSchema: () => responseSchema,
    rulesFor: (data) => [approversOf(frozenCopy(data) as Data)],
    distinctFrom: options.distinctFrom?.flatMap((other) => approvalSpecOf(other) ?? []),
    rulesText: typeof approvers === "function" ? String(approvers) : JSON.stringify(approvers),

    async ask(given, inherited) {
      const data = schema
        ? await checkActorInput(schema, given, "approval").catch((error: unknown) => {
            throw approvers ? withoutDetails(error) : error;
          })
        : (given as unknown as Data);
      const question = questionAbout(data, inherited);
      if (edits) await assertEditable(edits.schema, question.data ?? null);
      return { reason: "confirmation", ...question, approvers: approversOf(data) };
    },

    async read(answer, question, _given, inherited) {
      const verdict = await readVerdict(answer, question.data, edits);
      if ("problem" in verdict) return verdict;
      const { by, at, confidential } = answer;
      const reply = replyTo(verdict, { data: question.data }, [confirmation, inherited]);
      if (!verdict.approved)
        return {
          outcome: { status: "error", error: new ApprovalDeclinedError({ ...verdict, by, confidential }) },
          reply,
        };
      const { edit, approved: _, ...comment } = verdict;
      const data = edit ? edit.parsed : structuredClone(question.data);
      return {
        outcome: { status: "done", output: { data, by: [by], at, ...comment } },
        reply,
        yes: { listsVoters: true, ...comment, edit: edit && questionAbout(data as Data, inherited) },
      };
    },
  });
}

export function approvalSpecOf(logic: unknown): PauseSpec | undefined {
  const leaf = isRecord(logic) ? traitsOf(logic as unknown as AnyActorLogic).leaf : undefined;
  return leaf?.type === "pause" && leaf.kind === "approval" ? leaf : undefined;
}

/** An edit is the shown data sent back. A schema that turns dollars into cents would do so twice. */
async function assertEditable(schema: Schema<unknown, unknown>, shown: Json): Promise<void> {
  const again = await check(schema, shown);
  if (again.problem === undefined && jsonEqual(toJson(again.value, "the approval's data"), shown)) return;
  throw new WaystateError(
    "INVALID_WORKFLOW",
    "The schema of an editable approval must accept its own output unchanged. Transform the data before or after the approval.",
  );
}
