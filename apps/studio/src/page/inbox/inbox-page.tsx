import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { Answer } from "@waystate/client";
import type { InboxItem } from "@waystate/core";
import { Inbox } from "lucide-react";
import { type ReactNode, useState } from "react";
import { InterruptForm } from "../forms/interrupt-form.js";
import { isRecord } from "../parts/json.js";
import { PageHeader } from "../parts/page-header.js";
import { Empty, Loading, Problem } from "../parts/placeholders.js";
import { shortId } from "../parts/wording.js";
import { hrefOf } from "../route.js";
import { useServer } from "../server.js";
import { useInbox } from "./use-inbox.js";

/** Every approval and question that waits for this user, across workflows and threads. */
export function InboxPage(): ReactNode {
  const inbox = useInbox();
  // A card that has left the list keeps its place, so that no other Approve slides under the pointer.
  const [cards, setCards] = useState<InboxItem[]>([]);
  const items = new Map(inbox.data?.pages.flatMap((page) => page.items.map((item) => [item.id, item])));
  const known = new Set(cards.map(({ id }) => id));
  const added = [...items.values()].filter(({ id }) => !known.has(id));
  if (added.length > 0 && inbox.isFetchedAfterMount) setCards([...cards, ...added]);

  function body(): ReactNode {
    if (inbox.error && cards.length === 0)
      return <Problem title="The inbox could not be read" error={inbox.error} onRetry={inbox.refetch} />;
    if (!inbox.isFetchedAfterMount) return <Loading what="Loading the inbox" />;
    if (cards.length === 0 && !inbox.hasNextPage) {
      return (
        <Empty icon={Inbox} title="Nothing is waiting for you">
          <p>Approvals and questions from every workflow arrive here.</p>
        </Empty>
      );
    }
    return (
      <div className="scroller">
        <div className="inbox">
          {cards.map((card) => (
            <Card key={card.id} item={items.get(card.id) ?? card} open={items.has(card.id)} />
          ))}
          {inbox.hasNextPage && (
            <button type="button" className="button" onClick={() => void inbox.fetchNextPage()}>
              Show more
            </button>
          )}
        </div>
      </div>
    );
  }
  return (
    <>
      <PageHeader title="Inbox" />
      {body()}
    </>
  );
}

function Card({ item, open }: { item: InboxItem; open: boolean }): ReactNode {
  const { api } = useServer();
  const queries = useQueryClient();
  const answer = useMutation({
    mutationFn: (given: Answer) => api.inbox.answer(item.id, given),
    onSettled: () => void queries.invalidateQueries(),
  });
  const { workflow, threadId, requester, approvers, votes, needed } = item;
  const outcome = answer.data ? outcomeOf(answer.variables, answer.data.result) : undefined;
  return (
    <InterruptForm
      interrupt={item}
      error={open ? answer.error?.message : undefined}
      busy={answer.isPending}
      onAnswer={answer.mutate}
      outcome={
        outcome ??
        (open ? undefined : "No longer open: it was answered or edited elsewhere, or passed its deadline.")
      }
    >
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

function outcomeOf(answer: Answer, result: "settled" | "counted"): string {
  if (result === "counted") return "Your approval is counted. It needs more.";
  if (!("payload" in answer)) return "Cancelled.";
  const approved = isRecord(answer.payload) ? answer.payload.approved : undefined;
  return approved === undefined ? "Answered." : approved ? "Approved." : "Declined.";
}
