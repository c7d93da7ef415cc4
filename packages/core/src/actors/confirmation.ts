import type { Verdict } from "./verdict.js";

/** What an approval is about. */
export interface ConfirmationArgs {
  /** The tool's name, when a tool call is being approved. */
  tool?: string;
  /** The approval's data or the call's arguments. In a reply, with the approver's edits. */
  data: unknown;
  /** In a reply: what the approver wrote. */
  comment?: string;
}

type Wording = string | ((args: ConfirmationArgs) => string | undefined);

/**
 * The wording around an approval. Each part comes from the nearest place that gives it: the tool or
 * the approval, then the agent, then the workflow.
 */
export interface Confirmation {
  /** The question. */
  prompt?: Wording;
  /** Said to the user after a yes. Default: nothing. */
  approved?: Wording;
  /** Said to the user after a no or a cancel. Default: nothing. */
  declined?: Wording;
}

/** The text for one part, from the first of `levels` that gives one. */
export function word(
  part: keyof Confirmation,
  args: ConfirmationArgs,
  levels: (Confirmation | undefined)[],
): string | undefined {
  for (const level of levels) {
    const wording = level?.[part];
    const text = typeof wording === "function" ? wording(args) : wording;
    if (text !== undefined) return text;
  }
  return undefined;
}

export function replyTo(
  verdict: Verdict,
  args: ConfirmationArgs,
  levels: (Confirmation | undefined)[],
): string | undefined {
  const data = verdict.approved && verdict.edit ? verdict.edit.parsed : args.data;
  return word(
    verdict.approved ? "approved" : "declined",
    { ...args, data, comment: verdict.comment },
    levels,
  );
}
