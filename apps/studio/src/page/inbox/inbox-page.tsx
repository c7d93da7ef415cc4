import type { InboxItem } from "@waystate/core";
import { Inbox } from "lucide-react";
import { type ReactNode, useState } from "react";
import { failureText } from "../parts/failures.js";
import { PageHeader } from "../parts/page-header.js";
import { Empty, Loading, Problem } from "../parts/placeholders.js";
import { InboxCard } from "./inbox-card.js";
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
            <InboxCard key={card.id} item={items.get(card.id) ?? card} listed={items.has(card.id)} />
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
      {inbox.error && cards.length > 0 && (
        <p className="banner warning flush" role="alert">
          The inbox may be out of date. {failureText(inbox.error)}
        </p>
      )}
      {body()}
    </>
  );
}
