import type { ThreadsFilter } from "@waystate/client";
import type { FoundThread } from "@waystate/core";
import { SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Empty, Loading, Problem } from "../parts/placeholders.js";
import { useFound } from "../parts/use-found.js";
import { type Act, ActionDialog } from "./action-dialog.js";
import { Stale } from "./stale.js";
import { ThreadLink } from "./thread-link.js";
import { ThreadRow } from "./thread-row.js";

/** The threads that `filter` finds, with what can be done to them. */
export function ThreadList({ filter }: { filter: ThreadsFilter }): ReactNode {
  const found = useFound(filter);
  const { items, connection, connectionError } = found;
  // Both outlast their row, which moves or goes as soon as its thread does.
  const [act, setAct] = useState<Act>();
  const [done, setDone] = useState<{ thread: FoundThread; what: string }>();

  function body(): ReactNode {
    if (items.length === 0 && connectionError)
      return (
        <Problem title="The threads could not be listed" error={connectionError} onRetry={found.renew} />
      );
    if (items.length === 0 && connection !== "live") return <Loading what="Loading the threads" />;
    if (items.length === 0 && !found.hasMore) {
      return Object.values(filter).some(Boolean) ? (
        <Empty icon={SearchX} title="No thread matches" />
      ) : (
        <Empty icon={SearchX} title="There are no threads yet" />
      );
    }
    return (
      <>
        <Stale of={found} />
        <table className="rows thread-rows" aria-label="Threads">
          <thead>
            <tr>
              {["Thread", "Status", "State", "Owner", "Age"].map((name) => (
                <th key={name}>{name}</th>
              ))}
              <th>
                <span className="unseen">Actions</span>
              </th>
            </tr>
          </thead>
          {items.map((thread) => (
            <ThreadRow
              key={JSON.stringify([thread.workflow, thread.user, thread.threadId])}
              thread={thread}
              onAct={setAct}
              onRetried={() => setDone({ thread, what: "is being tried again" })}
            />
          ))}
        </table>
        {found.hasMore && (
          <button type="button" className="button more" onClick={found.showMore}>
            Show more
          </button>
        )}
      </>
    );
  }
  return (
    <div className="thread-list">
      <div className="done" role="status">
        {done && (
          <div className="banner flush">
            <p>
              <ThreadLink thread={done.thread} /> {done.what}.
            </p>
            <button type="button" className="button" onClick={() => setDone(undefined)}>
              Close
            </button>
          </div>
        )}
      </div>
      {body()}
      {act && (
        <ActionDialog
          {...act}
          onClose={() => setAct(undefined)}
          onDone={(what) => setDone({ thread: act.thread, what })}
        />
      )}
    </div>
  );
}
