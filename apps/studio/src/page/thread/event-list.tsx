import { type Event, EventType } from "@ag-ui/core";
import { useVirtualizer } from "@tanstack/react-virtual";
import { X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { IconButton } from "../parts/icon-button.js";
import { JsonView } from "../parts/json-view.js";
import { useStickToEnd } from "../parts/use-stick-to-end.js";
import type { LoggedEvent } from "./activity.js";

const ROW = 28;

/** The part of an event that tells it from its neighbours. */
export function gistOf(event: Event): string {
  if (event.type === EventType.STATE_DELTA)
    return event.delta
      .map(
        (change) => `${change.path}${"value" in change ? ` = ${JSON.stringify(change.value)}` : " removed"}`,
      )
      .join(", ");
  if (event.type === EventType.MESSAGES_SNAPSHOT) return `${event.messages.length} messages`;
  if (event.type === EventType.RUN_FINISHED) return event.outcome?.type ?? "";
  const fields: Record<string, unknown> = { ...event };
  const gist = ["delta", "stepName", "toolCallName", "name", "message", "content", "activityType"].map(
    (name) => fields[name],
  );
  return gist.find((value) => typeof value === "string") ?? "";
}

/** A list of any length, of which only the rows in sight exist, with the chosen event in full below it. */
export function EventList({
  events,
  label,
  typed,
}: {
  events: readonly LoggedEvent[];
  label: string;
  typed: boolean;
}): ReactNode {
  const id = useId();
  const scroller = useStickToEnd();
  const [chosen, choose] = useState<LoggedEvent>();
  const rows = useVirtualizer({
    count: events.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW,
    overscan: 8,
  });

  function onKeyDown(event: KeyboardEvent): void {
    const now = chosen ? events.indexOf(chosen) : -1;
    const index = {
      ArrowDown: now + 1,
      ArrowUp: now < 0 ? events.length - 1 : now - 1,
      Home: 0,
      End: events.length - 1,
    }[event.key];
    if (index === undefined || !events[index]) return;
    event.preventDefault();
    choose(events[index]);
    rows.scrollToIndex(index);
  }

  return (
    <>
      <div
        ref={scroller}
        className="event-list"
        role="listbox"
        aria-label={label}
        aria-activedescendant={chosen && id + chosen.number}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: rows.getTotalSize() }}>
          {rows.getVirtualItems().map(({ index, start }) => {
            const logged = events[index];
            if (!logged) return null;
            const { number, event } = logged;
            return (
              <div
                key={number}
                id={id + number}
                role="option"
                aria-selected={logged === chosen}
                className="event"
                style={{ top: start, height: ROW }}
                onClick={() => choose(logged)}
              >
                <small>{number}</small>
                {typed && <b data-family={event.type.split("_")[0]}>{event.type}</b>}
                <span>{gistOf(event).slice(0, 200)}</span>
              </div>
            );
          })}
        </div>
      </div>
      {chosen && (
        <section className="event-detail" aria-label={`Event ${chosen.number}`}>
          <IconButton icon={X} label="Close the event" onClick={() => choose(undefined)} />
          <JsonView key={chosen.number} value={chosen.event} depth={3} />
        </section>
      )}
    </>
  );
}
