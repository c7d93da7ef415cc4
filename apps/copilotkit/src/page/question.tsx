import type { ReactElement } from "react";
import type { Refund } from "./desk-state.js";

/** What an approver is asked, the same before the answer and after it. */
export function Question({ text, refund }: { text?: string; refund: Refund }): ReactElement {
  return (
    <>
      <h2>{text}</h2>
      <blockquote>{refund.reason}</blockquote>
      {refund.escalatedBecause && <div className="concern">{refund.escalatedBecause}</div>}
    </>
  );
}
