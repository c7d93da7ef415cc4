import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { GitBranch, SearchX, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { forgetMessages } from "../conversation/use-message-draft.js";
import { failureText } from "../parts/failures.js";
import { IconButton } from "../parts/icon-button.js";
import { PageHeader } from "../parts/page-header.js";
import { Empty, Loading, Problem } from "../parts/placeholders.js";
import { momentText, shortId } from "../parts/wording.js";
import { go, hrefOf, useFreshStarts } from "../route.js";
import { POLL_MS, useServer } from "../server.js";
import { Panels } from "./panels.js";
import { stageOf } from "./session-view.js";
import { Session } from "./session.js";
import { useAllowed } from "./use-allowed.js";
import { useRecord } from "./use-record.js";

/** A workflow's thread, or without `threadId` a new one, which moves to its own address when it starts. */
export function ThreadPage({
  workflow,
  threadId,
}: {
  workflow: string;
  threadId: string | undefined;
  /** The thread's owner. Default: the caller. */
  user?: string;
}): ReactNode {
  const server = useServer();
  const open = (): Session => new Session(server, workflow, threadId);
  const start = useFreshStarts();
  const [held, hold] = useState(() => ({ threadId, start, session: open() }));
  if (held.threadId !== threadId || held.start !== start)
    hold({ threadId, start, session: threadId === held.session.thread.threadId ? held.session : open() });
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
    onSuccess() {
      forgetMessages(session);
      go({ workflow: thread.workflow });
    },
  });
  const may = useAllowed(thread, view);
  const { origin } = useRecord(thread, view);
  const stage = stageOf(view);
  const deleted = view.phase === "deleted";
  const status = deleted ? undefined : view.running ? "running" : view.history.at(-1)?.status;

  useEffect(() => {
    const timer = setInterval(() => document.hidden || void session.refresh(), POLL_MS);
    return () => clearInterval(timer);
  }, [session]);
  useEffect(() => {
    if (view.phase === "open" && !addressed) location.replace(hrefOf(thread));
  }, [view.phase, addressed, thread]);
  useEffect(() => {
    for (const list of ["threads", "inbox"]) void queries.invalidateQueries({ queryKey: [list] });
  }, [queries, stage]);
  useEffect(() => {
    if (deleted) forgetMessages(session);
  }, [deleted, session]);

  function body(): ReactNode {
    if (view.phase === "missing" || deleted) {
      return (
        <Empty icon={SearchX} title={deleted ? "This thread has been deleted" : "No such thread"}>
          {!deleted && <p>It may have been deleted, or belong to somebody else.</p>}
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
        {view.phase === "open" && status !== "running" && status !== "held" && may("delete") && (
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
          <p>{failureText(remove.error)}</p>
          <button type="button" className="button" onClick={() => remove.reset()}>
            Close
          </button>
        </div>
      )}
      {origin && !deleted && (
        <p className="origin">
          <GitBranch />
          {origin.at === undefined ? (
            `A fork of ${shortId(origin.threadId)}, which is gone`
          ) : (
            <span>
              A fork of{" "}
              <a href={hrefOf({ ...thread, threadId: origin.threadId })}>{shortId(origin.threadId)}</a>, as it
              was on {momentText(origin.at)}
            </span>
          )}
        </p>
      )}
      {body()}
    </>
  );
}
