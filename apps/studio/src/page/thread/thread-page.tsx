import { useQuery, useQueryClient } from "@tanstack/react-query";
import type { Chart, WaystateCapabilities } from "@waystate/core";
import { SearchX } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useCaller } from "../account/caller.js";
import { forgetMessages } from "../conversation/use-message-draft.js";
import { failureText, isRefused } from "../parts/failures.js";
import { PageHeader } from "../parts/page-header.js";
import { Empty, Loading, Problem } from "../parts/placeholders.js";
import { hrefOf, useFreshStarts } from "../route.js";
import { useServer } from "../server.js";
import { Panels } from "./panels.js";
import { placeOf } from "./session-view.js";
import { Session } from "./session.js";
import { ThreadHeader } from "./thread-header.js";
import { useView } from "./use-view.js";

interface ThreadPageProps {
  workflow: string;
  threadId: string | undefined;
  /** The thread's owner. Default: the caller. */
  user?: string;
}

/** A workflow's thread, or without `threadId` a new one, which moves to its own address when it starts. */
export function ThreadPage({ workflow, threadId, user }: ThreadPageProps): ReactNode {
  const server = useServer();
  const owner = user === useCaller().user ? undefined : user;
  // The shell has all that is under "chart" read again when the server may be a new version.
  const { data, error, refetch } = useQuery({
    queryKey: ["chart", workflow, "with capabilities"],
    async queryFn() {
      const [chart, { custom }] = await Promise.all([
        server.api.chart(workflow),
        server.clientFor(workflow, {}).capabilities(),
      ]);
      return { chart, capabilities: custom?.waystate as WaystateCapabilities };
    },
  });
  if (data) return <Held workflow={workflow} threadId={threadId} user={owner} {...data} />;
  return (
    <>
      <PageHeader title={workflow} />
      {error ? (
        <Problem title="The workflow could not be read" error={error} onRetry={refetch} />
      ) : (
        <Loading what="Loading" />
      )}
    </>
  );
}

interface Described {
  chart: Chart;
  capabilities: WaystateCapabilities;
}

/** Keeps the session of a new thread when that gets its address. */
function Held({ workflow, threadId, user, chart, capabilities }: ThreadPageProps & Described): ReactNode {
  const server = useServer();
  const open = (): Session => new Session(server, { workflow, threadId, user }, capabilities);
  const start = useFreshStarts();
  const [held, hold] = useState(() => ({ threadId, start, session: open() }));
  const { session } = held;
  const isSame = threadId === session.thread.threadId && user === session.thread.user;
  if (held.threadId !== threadId || held.start !== start || user !== session.thread.user)
    hold({ threadId, start, session: isSame ? session : open() });
  return (
    <Thread
      key={placeOf(session.thread)}
      session={session}
      addressed={threadId !== undefined}
      chart={chart}
      capabilities={capabilities}
    />
  );
}

function Thread({
  session,
  addressed,
  chart,
  capabilities,
}: { session: Session; addressed: boolean } & Described): ReactNode {
  const queries = useQueryClient();
  const { thread, client } = session;
  const view = useView(session, capabilities);
  const { phase, readError } = view;
  const deleted = phase === "deleted";

  useEffect(() => {
    if (phase === "open" && !addressed) location.replace(hrefOf(thread));
  }, [phase, addressed, thread]);
  useEffect(() => {
    if (deleted) forgetMessages(session);
  }, [deleted, session]);

  /** Only a watch that was refused needs it. Any other tries again by itself. */
  function readAgain(): void {
    client.watch()();
    void queries.invalidateQueries({ queryKey: ["history", thread] });
  }

  function body(): ReactNode {
    if (phase === "missing" || deleted) {
      return (
        <Empty icon={SearchX} title={deleted ? "This thread has been deleted" : "No such thread"}>
          {!deleted && <p>It may have been deleted, or belong to somebody else.</p>}
          <a className="button" href={hrefOf({ workflow: thread.workflow })}>
            Start a new thread
          </a>
        </Empty>
      );
    }
    if (phase === "unreadable")
      return <Problem title="The thread could not be read" error={readError} onRetry={readAgain} />;
    if (phase === "loading") return <Loading what="Loading" />;
    return (
      <>
        {readError !== undefined && phase === "open" && (
          <div className="banner warning flush" role="status">
            <p>This thread may be out of date. {failureText(readError)}</p>
            {isRefused(readError) && (
              <button type="button" className="button" onClick={readAgain}>
                Read it again
              </button>
            )}
          </div>
        )}
        <Panels session={session} view={view} chart={chart} />
      </>
    );
  }

  return (
    <>
      <ThreadHeader session={session} view={view} />
      {body()}
    </>
  );
}
