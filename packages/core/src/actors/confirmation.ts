import type { Confirmation, ConfirmationArgs } from "../contracts/index.js";
import type { Verdict } from "./verdict.js";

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
