import type { ReactNode } from "react";
import { KindIcon } from "../chart/kinds.js";
import { DataView } from "../forms/data-view.js";
import { fieldIn } from "../forms/draft.js";
import { Edits, editsBetween } from "../forms/edits.js";
import { momentText } from "../parts/wording.js";
import type { GivenAnswer } from "../thread/read-record.js";

function verdictOf({ status, approved, edited }: GivenAnswer): string {
  if (status === "cancelled") return "Cancelled";
  if (approved === undefined) return "Answered";
  return approved ? (edited === undefined ? "Approved" : "Edited and approved") : "Declined";
}

/** What was asked, and what one person decided. */
export function Answered({ answer }: { answer: GivenAnswer }): ReactNode {
  const { question, by, at, result, approved, shown, edited, payload } = answer;
  const isApproval = approved !== undefined;
  const comment = isApproval ? fieldIn(payload, "comment") : undefined;
  const data = edited === undefined ? shown : edited;
  return (
    <section className="card answered" data-closed data-edited={edited !== undefined}>
      <header>
        <KindIcon kind={isApproval ? "approval" : "question"} />
        <div>
          <h3>{question ?? "Your answer is needed."}</h3>
          <p>
            <b>
              {verdictOf(answer)} by {by}
            </b>
            {result === "counted" && ", as one of several"} · <time dateTime={at}>{momentText(at)}</time>
          </p>
        </div>
      </header>
      {edited !== undefined && (
        <div>
          <Edits edits={editsBetween(shown, edited)} />
        </div>
      )}
      {typeof comment === "string" && comment !== "" && <q>{comment}</q>}
      {data !== undefined && <DataView value={data} />}
      {!isApproval && payload !== undefined && <DataView value={payload} />}
    </section>
  );
}
