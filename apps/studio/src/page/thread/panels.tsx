import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { Chart } from "@waystate/core";
import { type ReactNode, useMemo, useState } from "react";
import { ChartPanel } from "../chart/chart-panel.js";
import { Conversation } from "../conversation/conversation.js";
import { Problem } from "../parts/placeholders.js";
import { useMedia } from "../parts/use-media.js";
import { useServer } from "../server.js";
import { EventsPanel, StatePanel } from "./inspectors.js";
import { machineOf, type Session, type SessionView } from "./session.js";
import { type Tab, Tabs } from "./tabs.js";
import { Timeline } from "./timeline.js";

/** A thread's conversation, inspectors, chart and timeline, now or at an earlier step. */
export function Panels({
  session,
  view,
  chart,
}: {
  session: Session;
  view: SessionView;
  chart: Chart;
}): ReactNode {
  const { api } = useServer();
  const narrow = useMedia("(max-width: 800px)");
  const calm = useMedia("(prefers-reduced-motion: reduce)");
  const [chosenTab, setTab] = useState<Tab>("Conversation");
  const tab = chosenTab === "Chart" && !narrow ? "Conversation" : chosenTab;
  const [past, setPast] = useState<number>();
  const revision = past === undefined ? undefined : view.history[past]?.revision;
  const then = useQuery({
    queryKey: ["revision", session.thread, revision],
    async queryFn({ signal }) {
      // A drag passes many commits, and only the one that it rests on is read.
      await new Promise((resolve) => setTimeout(resolve, 40));
      return api.threads.get({ ...session.thread, revision, signal });
    },
    enabled: revision !== undefined,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 10_000,
  });
  const earlier = past === undefined ? undefined : then.data;
  const state = earlier?.state ?? view.state;

  const pastSteps = useMemo(
    () =>
      past === undefined
        ? undefined
        : view.history.slice(0, past + 1).flatMap(({ transitions }) => transitions),
    [view.history, past],
  );
  const running = useMemo(() => {
    // The history has the machine's own value, so the chart need not wait for the rest.
    const value =
      earlier?.revision === revision
        ? undefined
        : pastSteps?.findLast(({ machine }) => machine === undefined)?.value;
    return value === undefined ? machineOf(state) : { value, children: {} };
  }, [earlier, revision, pastSteps, state]);

  return (
    <div className="panels" data-tab={tab}>
      <Tabs tab={tab} narrow={narrow} onChange={setTab} />
      <div
        className="side"
        role="tabpanel"
        aria-label={tab}
        aria-busy={past !== undefined && then.isFetching}
      >
        {past !== undefined && then.error && (
          <Problem title="This step could not be read" error={then.error} onRetry={then.refetch} />
        )}
        <div className="side-page" hidden={tab !== "Conversation"}>
          <Conversation session={session} view={view} chart={chart} earlier={earlier} />
        </div>
        {tab === "State" && <StatePanel state={state} events={view.events} />}
        {tab === "Events" && <EventsPanel events={view.events} />}
      </div>
      <ChartPanel
        chart={chart}
        running={running}
        steps={pastSteps ?? view.steps}
        paced={past === undefined && !calm}
      />
      {view.phase === "open" && (
        <Timeline
          thread={session.thread}
          history={view.history}
          running={view.running}
          past={past}
          onScrub={setPast}
        />
      )}
    </div>
  );
}
