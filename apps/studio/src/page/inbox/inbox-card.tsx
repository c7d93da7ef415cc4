import type { InboxItem } from "@waystate/core";
import type { ReactNode } from "react";
import { InterruptForm } from "../forms/interrupt-form.js";
import { shortId } from "../parts/wording.js";
import { hrefOf } from "../route.js";
import { useItem } from "./use-item.js";

export function InboxCard({ item, listed }: { item: InboxItem; listed: boolean }): ReactNode {
  const { send, tally, ...state } = useItem(item, listed);
  const { workflow, threadId, requester, approvers } = item;
  const { votes = [], needed = 1 } = tally ?? {};
  return (
    <InterruptForm interrupt={item} onAnswer={send} {...state}>
      <p>
        {/* An approver sees the question, and has no way into the requester's conversation. */}
        {approvers ? (
          workflow
        ) : (
          <a href={hrefOf({ workflow, threadId })}>{`${workflow} ${shortId(threadId)}`}</a>
        )}
        {` · from ${requester}`}
        {needed > 1 &&
          ` · ${votes.length} of ${needed} approved${votes.length > 0 ? ` (${votes.join(", ")})` : ""}`}
      </p>
    </InterruptForm>
  );
}
