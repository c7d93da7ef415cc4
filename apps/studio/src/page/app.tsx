import { SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { CallerContext } from "./account/caller.js";
import type { DemoIdentity } from "./account/identity-picker.js";
import { useSignedOut } from "./account/refusal.js";
import { SignIn } from "./account/sign-in.js";
import { useEntry } from "./account/use-entry.js";
import { InboxPage } from "./inbox/inbox-page.js";
import { DashboardPage } from "./operating/dashboard-page.js";
import { QueuesPage } from "./operating/queues-page.js";
import { SchedulesPage } from "./operating/schedules-page.js";
import { ThreadsPage } from "./operating/threads-page.js";
import { PageHeader } from "./parts/page-header.js";
import { Empty, Loading, Problem } from "./parts/placeholders.js";
import { useRoute } from "./route.js";
import { Sidebar } from "./sidebar.js";
import { ThreadPage } from "./thread/thread-page.js";

interface AppProps {
  identities: DemoIdentity[] | undefined;
}

export function App(props: AppProps): ReactNode {
  return useSignedOut() ? <SignIn /> : <Shell {...props} />;
}

function Shell({ identities }: AppProps): ReactNode {
  const route = useRoute();
  const { entered, discarded, error, retry } = useEntry();
  const [told, setTold] = useState(false);
  const [latest, setLatest] = useState(route.workflow);
  if (route.workflow !== undefined && route.workflow !== latest) setLatest(route.workflow);

  if (!entered)
    return error ? (
      <Problem title="The server did not answer" error={error} onRetry={retry} />
    ) : (
      <Loading what="Connecting" />
    );

  const { caller, workflows: names } = entered;
  const workflow = names.find((name) => name === latest) ?? names[0];
  const page = (): ReactNode => {
    if (route.inbox) return <InboxPage />;
    const { view, filter = {} } = route;
    if (view === "threads") return <ThreadsPage workflows={names} filter={filter} />;
    if (view === "schedules") return <SchedulesPage />;
    if (view === "queues") return <QueuesPage />;
    const isServed = workflow !== undefined && workflow === (route.workflow ?? workflow);
    if (isServed && view === "dashboard")
      return <DashboardPage key={workflow} workflow={workflow} filter={filter} />;
    // A workflow that only its parent starts is not listed, and its threads open all the same.
    const opened = route.threadId === undefined ? isServed && workflow : route.workflow;
    if (opened)
      return <ThreadPage key={opened} workflow={opened} threadId={route.threadId} user={route.user} />;
    return (
      <>
        <PageHeader title={route.workflow ?? "Studio"} />
        <Empty icon={SearchX} title="No such workflow">
          <p>This server has {names.join(", ") || "none"}.</p>
        </Empty>
      </>
    );
  };
  return (
    <CallerContext value={caller}>
      <div className="app">
        <Sidebar workflows={names} workflow={workflow} route={route} identities={identities} />
        <main>
          {error && (
            <p className="banner warning flush" role="alert">
              The server is not answering. The Studio keeps trying.
            </p>
          )}
          {discarded && !told && (
            <div className="banner flush" role="status">
              <p>Another user had left unsent text or edits in this tab. They were discarded.</p>
              <button type="button" className="button" onClick={() => setTold(true)}>
                Close
              </button>
            </div>
          )}
          {page()}
        </main>
      </div>
    </CallerContext>
  );
}
