import type { Vote } from "@waystate/core";
import type { ReactNode } from "react";
import { momentText } from "../parts/wording.js";
import { Edits } from "./edits.js";

/** Who has said yes so far, what they changed, and what they wrote. */
export function EarlierVotes({ votes = [] }: { votes?: Vote[] }): ReactNode {
  if (votes.length === 0) return null;
  const lastEdit = votes.findLastIndex(({ edits }) => edits);
  return (
    <ol className="votes" aria-label="Earlier approvals">
      {votes.map(({ by, at, comment, edits }, index) => (
        <li key={index}>
          <p>
            <b>{by}</b> {edits ? "edited and approved" : "approved"}
            {index < lastEdit && " an earlier version"} <time dateTime={at}>{momentText(at)}</time>
          </p>
          <Edits edits={edits} />
          {comment && <q>{comment}</q>}
        </li>
      ))}
    </ol>
  );
}
