import { EventType } from "@ag-ui/core";
import type { ApiThread } from "@waystate/client";
import type { ThreadDetail } from "@waystate/core";
import { Braces, Radio } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { JsonView } from "../parts/json-view.js";
import { Empty, Problem } from "../parts/placeholders.js";
import type { LoggedEvent } from "./activity.js";
import { changesOf } from "./changes.js";
import { EventList, gistOf } from "./event-list.js";
import { useRevision } from "./use-revision.js";

/** The published state, and each patch that this page has received. */
export function StatePanel({
  state,
  events,
}: {
  state: Record<string, unknown>;
  events: readonly LoggedEvent[];
}): ReactNode {
  const patches = useMemo(() => events.filter(({ event }) => event.type === EventType.STATE_DELTA), [events]);
  if (Object.keys(state).length === 0) {
    return (
      <Empty icon={Braces} title="No state yet">
        <p>What the workflow publishes shows here once the thread starts.</p>
      </Empty>
    );
  }
  return (
    <>
      <PublishedState state={state} />
      <h2 className="list-title">
        Patches <small>{patches.length} since this page opened the thread</small>
      </h2>
      {patches.length > 0 && <EventList events={patches} label="Patches" typed={false} />}
    </>
  );
}

/** The published state at an earlier step, and what that step changed. No received patch says which step it is of. */
export function PastStatePanel({
  thread,
  earlier: { revision, state },
}: {
  thread: ApiThread;
  earlier: ThreadDetail;
}): ReactNode {
  const { data, error, refetch } = useRevision(thread, revision > 1 ? revision - 1 : undefined);
  const changes = useMemo(
    () =>
      (revision > 1 && !data ? undefined : changesOf(data?.state ?? {}, state))?.map(
        (change, index): LoggedEvent => ({
          number: index + 1,
          event: { type: EventType.STATE_DELTA, delta: [change] },
        }),
      ),
    [revision, data, state],
  );
  return (
    <>
      <PublishedState state={state} />
      <h2 className="list-title">Changes {changes && <small>{changes.length} at this step</small>}</h2>
      {error && <Problem title="The step before could not be read" error={error} onRetry={refetch} />}
      {changes && changes.length > 0 && <EventList events={changes} label="Changes" typed={false} />}
    </>
  );
}

function PublishedState({ state }: { state: Record<string, unknown> }): ReactNode {
  return (
    <section className="state-now" aria-label="Published state" tabIndex={0}>
      <JsonView value={state} />
    </section>
  );
}

/** The raw AG-UI stream. */
export function EventsPanel({ events, past }: { events: readonly LoggedEvent[]; past: boolean }): ReactNode {
  const [filter, setFilter] = useState("");
  const matches = useMemo(() => {
    const wanted = filter.trim().toLowerCase();
    return wanted
      ? events.filter(({ event }) => `${event.type} ${gistOf(event)}`.toLowerCase().includes(wanted))
      : events;
  }, [events, filter]);
  if (events.length === 0) {
    return (
      <Empty icon={Radio} title="No events yet">
        <p>Each AG-UI event shows here as it arrives.</p>
      </Empty>
    );
  }
  return (
    <>
      {past && (
        <p className="banner warning flush">
          All events that this page has received, also those after this step.
        </p>
      )}
      <div className="event-filter">
        <input
          type="search"
          aria-label="Filter events"
          placeholder="Filter by type or text"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
        <small>
          {matches !== events && `${matches.length.toLocaleString()} of `}
          {events.length.toLocaleString()} events
        </small>
      </div>
      <EventList events={matches} label="Events" typed />
    </>
  );
}
