import type { Vote } from "@waystate/core";
import type { ReactNode } from "react";
import { humanise } from "../parts/wording.js";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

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
            {index < lastEdit && " an earlier version"} <time dateTime={at}>{TIME.format(new Date(at))}</time>
          </p>
          {edits?.map(({ path, from, to }) => (
            <p key={path}>
              {path.split(".").map(humanise).join(" › ") || "Value"}: <del>{textOf(from)}</del> →{" "}
              <ins>{textOf(to)}</ins>
            </p>
          ))}
          {comment && <q>{comment}</q>}
        </li>
      ))}
    </ol>
  );
}

function textOf(value: unknown): string {
  if (value === undefined || value === "") return "None";
  return typeof value === "string" ? value : JSON.stringify(value);
}
