import { keepPreviousData, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { Chart } from "@waystate/core";
import { SearchX, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { ChartPanel } from "../chart/chart-panel.js";
import { Conversation } from "../conversation/conversation.js";
import { IconButton } from "../parts/icon-button.js";
import { PageHeader } from "../parts/page-header.js";
import { Empty, Loading, Problem } from "../parts/placeholders.js";
import { useMedia } from "../parts/use-media.js";
import { shortId } from "../parts/wording.js";
import { go, hrefOf } from "../route.js";
import { POLL_MS, useServer } from "../server.js";
import { EventsPanel, StatePanel } from "./inspectors.js";
import { machineOf, Session, type SessionView } from "./session.js";
import { type Tab, Tabs } from "./tabs.js";
import { Timeline } from "./timeline.js";

/** A workflow's thread, or without `threadId` a new one, which moves to its own address when it starts. */
export function ThreadPage({
  workflow,
  threadId,
}: {
  workflow: string;
  threadId: string | undefined;
}): ReactNode {
  const server = useServer();
  const open = (): Session =>
    new Session(server.api, server.clientFor(workflow, threadId), workflow, threadId !== undefined);
  const [held, hold] = useState(() => ({ threadId, session: open() }));
  if (held.threadId !== threadId)
    hold({ threadId, session: threadId === held.session.thread.threadId ? held.session : open() });
  return (
    <Thread key={held.session.thread.threadId} session={held.session} addressed={threadId !== undefined} />
  );
}

function Thread({ session, addressed }: { session: Session; addressed: boolean }): ReactNode {
  const { api } = useServer();
  const queries = useQueryClient();
  const { thread } = session;
  const view = useSyncExternalStore(session.subscribe, () => session.view);
  const chart = useQuery({
    queryKey: ["chart", thread.workflow],
    queryFn: () => api.chart(thread.workflow),
    refetchInterval: POLL_MS,
  });
  const remove = useMutation({
    mutationFn: () => api.threads.delete(thread),
    onSuccess: () => go({ workflow: thread.workflow }),
  });
  const status = view.running ? "running" : view.history.at(-1)?.status;

  useEffect(() => {
    const timer = setInterval(() => document.hidden || void session.refresh(), POLL_MS);
    return () => clearInterval(timer);
  }, [session]);
  useEffect(() => {
    if (view.phase === "open" && !addressed) location.replace(hrefOf(thread));
  }, [view.phase, addressed, thread]);
  useEffect(() => {
    for (const list of ["threads", "inbox"]) void queries.invalidateQueries({ queryKey: [list] });
  }, [queries, view.phase, view.history]);

  function body(): ReactNode {
    if (view.phase === "missing") {
      return (
        <Empty icon={SearchX} title="No such thread">
          <p>It may have been deleted, or belong to somebody else.</p>
          <a className="button" href={hrefOf({ workflow: thread.workflow })}>
            Start a new thread
          </a>
        </Empty>
      );
    }
    if (view.phase === "unreadable")
      return (
        <Problem title="The thread could not be read" error={view.error} onRetry={() => session.refresh()} />
      );
    if (!chart.data && chart.error)
      return <Problem title="The workflow could not be read" error={chart.error} onRetry={chart.refetch} />;
    if (!chart.data || view.phase === "loading") return <Loading what="Loading" />;
    return <Panels session={session} view={view} chart={chart.data} />;
  }

  return (
    <>
      <PageHeader title={thread.workflow}>
        <span className="thread-id" title={addressed ? thread.threadId : undefined}>
          {addressed ? shortId(thread.threadId) : "New thread"}
        </span>
        {status && (
          <span className="status" role="status" data-status={status}>
            {status}
          </span>
        )}
        {view.phase === "open" && (
          <IconButton
            icon={Trash2}
            label="Delete the thread"
            className="at-end"
            onClick={() => confirm("Delete this thread and its history?") && remove.mutate()}
          />
        )}
      </PageHeader>
      {remove.error && (
        <div className="banner danger flush" role="alert">
          <p>{remove.error.message}</p>
          <button type="button" className="button" onClick={() => remove.reset()}>
            Close
          </button>
        </div>
      )}
      {body()}
    </>
  );
}

function Panels({ session, view, chart }: { session: Session; view: SessionView; chart: Chart }): ReactNode {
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
