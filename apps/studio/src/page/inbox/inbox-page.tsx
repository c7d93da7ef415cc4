import { createInbox, type Inbox, type InboxSnapshot } from "@waystate/client";
import type { InboxItem } from "@waystate/core";
import { useInbox } from "@waystate/react";
import { Inbox as InboxIcon, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { failureText } from "../parts/failures.js";
import { PageHeader } from "../parts/page-header.js";
import { Empty, Loading, Problem } from "../parts/placeholders.js";
import { useKept } from "../parts/use-kept.js";
import { useServer } from "../server.js";
import { InboxCard } from "./inbox-card.js";
import { InboxFilters } from "./inbox-filters.js";
import { useSearch } from "./use-search.js";

/** Every approval and question that waits for this user, across workflows and threads. */
export function InboxPage(): ReactNode {
  const { endpoint } = useServer();
  const [filter, search] = useSearch();
  const [inbox, renew] = useKept(filter, () => createInbox({ ...endpoint, ...filter }));
  const snapshot = useInbox(inbox);
  const { items, hasMore, connectionError } = snapshot;
  const { cards, tidy } = useCards(inbox, snapshot);
  const listed = new Set(items.map(({ id }) => id));
  const isTidy = cards?.every(({ id }, index) => id === items[index]?.id) ?? true;

  function body(): ReactNode {
    if (!cards)
      return connectionError ? (
        <Problem title="The inbox could not be read" error={connectionError} onRetry={renew} />
      ) : (
        <Loading what="Loading the inbox" />
      );
    if (cards.length > 0 || hasMore) {
      return (
        <div className="scroller">
          <div className="inbox">
            {cards.map((card) => (
              <InboxCard key={card.id} inbox={inbox} item={card} listed={listed.has(card.id)} />
            ))}
            {hasMore && (
              <button type="button" className="button" onClick={inbox.showMore}>
                Show more
              </button>
            )}
          </div>
        </div>
      );
    }
    return (filter.workflow ?? filter.reason ?? filter.requester) === undefined ? (
      <Empty icon={InboxIcon} title="Nothing is waiting for you">
        <p>Approvals and questions from every workflow arrive here.</p>
      </Empty>
    ) : (
      <Empty icon={SearchX} title="Nothing matches these filters">
        <button type="button" className="button" onClick={() => search({ sort: filter.sort })}>
          Clear the filters
        </button>
      </Empty>
    );
  }
  return (
    <>
      <PageHeader title="Inbox">
        <button
          type="button"
          className="button at-end"
          title="Takes away what is no longer waiting for you, and puts the rest in order"
          aria-disabled={isTidy}
          onClick={tidy}
        >
          Tidy up
        </button>
      </PageHeader>
      <InboxFilters filter={filter} items={items} onChange={search} />
      {connectionError && cards && (
        <div className="banner warning flush" role="alert">
          <p>The inbox may be out of date. {failureText(connectionError)}</p>
          {snapshot.connection === "refused" && (
            <button type="button" className="button" onClick={renew}>
              Try again
            </button>
          )}
        </div>
      )}
      {body()}
    </>
  );
}

/**
 * The items as last listed, or nothing before the first read. One that has left the list keeps its place, and a new one
 * comes last, so that no other Approve slides under the pointer.
 */
function useCards(
  inbox: Inbox,
  { items, connection }: InboxSnapshot,
): { cards: InboxItem[] | undefined; tidy: () => void } {
  const [held, hold] = useState<{ inbox: Inbox; items: typeof items; cards: InboxItem[] }>();
  const own = held?.inbox === inbox ? held : undefined;
  const lay = (before: InboxItem[] = []): void =>
    hold({
      inbox,
      items,
      cards: [...new Map([...before, ...items].map((item) => [item.id, item])).values()],
    });
  if (own ? own.items !== items : connection === "live") lay(own?.cards);
  return { cards: own?.cards, tidy: () => own && lay() };
}
