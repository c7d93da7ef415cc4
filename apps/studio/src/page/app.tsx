import { SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { CallerContext } from "./account/caller.js";
import { SignIn } from "./account/sign-in.js";
import { useEntry } from "./account/use-entry.js";
import { InboxPage } from "./inbox/inbox-page.js";
import { PageHeader } from "./parts/page-header.js";
import { Empty, Loading, Problem } from "./parts/placeholders.js";
import { useRoute } from "./route.js";
import { Sidebar } from "./sidebar.js";
import { ThreadPage } from "./thread/thread-page.js";

export function App(): ReactNode {
  const route = useRoute();
  const { workflows: names, caller, signedOut, discarded, error, retry } = useEntry();
  const [told, setTold] = useState(false);
  const [latest, setLatest] = useState(route.workflow);
  if (route.workflow !== undefined && route.workflow !== latest) setLatest(route.workflow);

  if (signedOut) return <SignIn />;
  if (!names)
    return error ? (
      <Problem title="The server did not answer" error={error} onRetry={retry} />
    ) : (
      <Loading what="Connecting" />
    );

  const workflow = names.find((name) => name === latest) ?? names[0];
  const page = (): ReactNode => {
    if (route.inbox) return <InboxPage />;
    if (workflow !== undefined && workflow === (route.workflow ?? workflow))
      return <ThreadPage key={workflow} workflow={workflow} threadId={route.threadId} user={route.user} />;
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
    <div className="app">
      <Sidebar workflows={names} workflow={workflow} route={route} />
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
        <CallerContext value={caller}>{page()}</CallerContext>
      </main>
    </div>
  );
}
