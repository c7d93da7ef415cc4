import type { Inbox } from "@waystate/client";
import type { InboxItem } from "@waystate/core";
import { memo, type ReactNode } from "react";
import { useCaller } from "../account/caller.js";
import { InterruptForm } from "../forms/interrupt-form.js";
import { shortId } from "../parts/wording.js";
import { hrefOf } from "../route.js";
import { Delegation } from "./delegation.js";
import { FollowUp } from "./follow-up.js";
import { useItem } from "./use-item.js";

interface InboxCardProps {
  inbox: Inbox;
  item: InboxItem;
  /** Whether it still waits for this user. */
  listed: boolean;
}

export const InboxCard = memo(function InboxCard({ inbox, item, listed }: InboxCardProps): ReactNode {
  const { user } = useCaller();
  const { send, tally, ...state } = useItem(inbox, item, listed);
  const { workflow, threadId, title, requester } = item;
  const { votes = [], needed = 1 } = tally ?? {};
  return (
    // Its deadline is never later than its expiry, and says so better.
    <InterruptForm interrupt={{ ...item, expiresAt: undefined }} onAnswer={send} {...state}>
      {title && <p className="inbox-title">{title}</p>}
      <p>
        {/* An approver sees the question, and has no way into the requester's conversation. */}
        {requester === user ? (
          <a href={hrefOf({ workflow, threadId })}>{`${workflow} ${shortId(threadId)}`}</a>
        ) : (
          workflow
        )}
        {` · from ${requester}`}
        {needed > 1 &&
          ` · ${votes.length} of ${needed} approved${votes.length > 0 ? ` (${votes.join(", ")})` : ""}`}
      </p>
      {!state.outcome && (
        <>
          <FollowUp item={item} />
          <Delegation inbox={inbox} item={item} />
        </>
      )}
    </InterruptForm>
  );
});
