import { WaystateError } from "./waystate-error.js";

/** How an approval ended without a yes. */
export interface Decline {
  reason: "declined" | "cancelled" | "expired";
  /** The user who said no or cancelled. */
  by?: string;
  comment?: string;
  /** Set if the thread's owner may not read the comment, unless the machine chooses to publish it. */
  confidential?: boolean;
}

/** What `approval()` fails with on a no, a cancel or expiry. */
export class ApprovalDeclinedError extends WaystateError implements Decline {
  override name = "ApprovalDeclinedError";
  readonly reason: Decline["reason"];
  readonly by?: string;
  readonly comment?: string;
  declare readonly confidential?: boolean;

  constructor({ reason, by, comment, confidential }: Decline) {
    super(
      "APPROVAL_DECLINED",
      reason === "expired" ? "The approval expired." : `The approval was ${reason}.`,
    );
    this.reason = reason;
    this.by = by;
    this.comment = comment;
    if (confidential && comment !== undefined) this.confidential = true;
  }
}
