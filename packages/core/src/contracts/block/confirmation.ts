import { is, type Rule } from "../../base/index.js";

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

const WORDING = is.either(is.string, is.function);

export const CONFIRMATION: Rule = is.options<Confirmation>({
  prompt: WORDING,
  approved: WORDING,
  declined: WORDING,
});
