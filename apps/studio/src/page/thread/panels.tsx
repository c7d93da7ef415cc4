import type { Chart } from "@waystate/core";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { ChartPanel } from "../chart/chart-panel.js";
import { Conversation } from "../conversation/conversation.js";
import { Loading, Problem } from "../parts/placeholders.js";
import { useMedia } from "../parts/use-media.js";
import { Story } from "../story/story.js";
import { EventsPanel, PastStatePanel, StatePanel } from "./inspectors.js";
import { machineOf } from "./session-view.js";
import type { Session } from "./session.js";
import { stepsOf } from "./steps.js";
import { type Tab, Tabs } from "./tabs.js";
import { Timeline } from "./timeline.js";
import { useRevision } from "./use-revision.js";
import type { SessionView } from "./use-view.js";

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
  const narrow = useMedia("(max-width: 800px)");
  const calm = useMedia("(prefers-reduced-motion: reduce)");
  const [chosenTab, setTab] = useState<Tab>("Conversation");
  const tab = chosenTab === "Chart" && !narrow ? "Conversation" : chosenTab;
  const [past, setPast] = useState<number>();
  const revision = past === undefined ? undefined : view.history[past]?.revision;
  const then = useRevision(session.thread, revision);
  const earlier = then.data;
  const { fetchNextPage } = then;
  const readBefore = useCallback(() => fetchNextPage({ throwOnError: true }), [fetchNextPage]);
  const unread = revision !== undefined && !earlier;

  const pastSteps = useMemo(
    () => (past === undefined ? undefined : stepsOf(view.history.slice(0, past + 1))),
    [view.history, past],
  );
  const running = useMemo(() => {
    if (!pastSteps) return view.history.length > 0 ? machineOf(view.state) : undefined;
    if (earlier) return machineOf(earlier.state);
    // The history has the machine's own value, so the chart need not wait for the rest.
    const step = pastSteps.findLast(({ machine }) => machine === undefined);
    return step && { value: step.value, children: {} };
  }, [earlier, pastSteps, view.history, view.state]);

  return (
    <div className="panels" data-tab={tab}>
      <Tabs tab={tab} narrow={narrow} onChange={setTab} />
      <div className="side" role="tabpanel" aria-label={tab} aria-busy={unread && then.isFetching}>
        {unread &&
          tab !== "Events" &&
          (then.error ? (
            <Problem title="This step could not be read" error={then.error} onRetry={then.refetch} />
          ) : (
            <Loading what="Reading this step" />
          ))}
        <div className="side-page" hidden={tab !== "Conversation" || unread}>
          <Conversation
            session={session}
            view={view}
            chart={chart}
            earlier={earlier}
            readBeforeEarlier={readBefore}
          />
        </div>
        {tab === "Story" && <Story {...session.thread} revision={view.history.at(-1)?.revision} />}
        {tab === "State" && past === undefined && <StatePanel state={view.state} events={view.events} />}
        {tab === "State" && earlier && (
          <PastStatePanel key={revision} thread={session.thread} earlier={earlier} />
        )}
        {tab === "Events" && <EventsPanel events={view.events} past={past !== undefined} />}
      </div>
      <ChartPanel
        chart={chart}
        running={running}
        steps={pastSteps ?? view.steps}
        paced={past === undefined && !calm}
        live={view.running}
      />
      {view.phase === "open" && (
        <Timeline
          thread={session.thread}
          history={view.history}
          running={view.running}
          may={view.may}
          past={past}
          onScrub={setPast}
        />
      )}
    </div>
  );
}
