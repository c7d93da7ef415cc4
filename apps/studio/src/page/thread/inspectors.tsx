import { EventType } from "@ag-ui/core";
import { Braces, Radio } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { JsonView } from "../parts/json-view.js";
import { Empty } from "../parts/placeholders.js";
import { EventList, gistOf } from "./event-list.js";
import type { LoggedEvent } from "./session.js";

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
      <section className="state-now" aria-label="Published state" tabIndex={0}>
        <JsonView value={state} />
      </section>
      <h2 className="list-title">
        Patches <small>{patches.length} since this page opened the thread</small>
      </h2>
      {patches.length > 0 && <EventList events={patches} label="Patches" typed={false} />}
    </>
  );
}

/** The raw AG-UI stream. */
export function EventsPanel({ events }: { events: readonly LoggedEvent[] }): ReactNode {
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
