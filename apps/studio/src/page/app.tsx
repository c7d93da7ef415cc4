import { useQuery } from "@tanstack/react-query";
import { ClientError } from "@waystate/client";
import { KeyRound, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { InboxPage } from "./inbox/inbox-page.js";
import { PageHeader } from "./parts/page-header.js";
import { Empty, Loading, Problem } from "./parts/placeholders.js";
import { useRoute } from "./route.js";
import { POLL_MS, rememberToken, useServer } from "./server.js";
import { Sidebar } from "./sidebar.js";
import { ThreadPage } from "./thread/thread-page.js";

export function App(): ReactNode {
  const { api } = useServer();
  const route = useRoute();
  const { data, error, refetch } = useQuery({
    queryKey: ["workflows"],
    queryFn: api.workflows,
    refetchInterval: ({ state }) => state.data && POLL_MS,
    refetchOnWindowFocus: false,
  });
  const [latest, setLatest] = useState(route.workflow);
  if (route.workflow !== undefined && route.workflow !== latest) setLatest(route.workflow);

  if (error instanceof ClientError && error.status === 401) return <SignIn />;
  if (!data)
    return error ? (
      <Problem title="The server did not answer" error={error} onRetry={refetch} />
    ) : (
      <Loading what="Connecting" />
    );

  const names = data.map(({ name }) => name);
  const workflow = names.find((name) => name === latest) ?? names[0];
  function page(): ReactNode {
    if (route.inbox) return <InboxPage />;
    if (workflow !== undefined && workflow === (route.workflow ?? workflow))
      return <ThreadPage key={workflow} workflow={workflow} threadId={route.threadId} />;
    return (
      <>
        <PageHeader title={route.workflow ?? "Studio"} />
        <Empty icon={SearchX} title="No such workflow">
          <p>This server has {names.join(", ") || "none"}.</p>
        </Empty>
      </>
    );
  }
  return (
    <div className="app">
      <Sidebar workflows={names} workflow={workflow} route={route} />
      <main>
        {error && (
          <p className="banner warning flush" role="alert">
            The server is not answering. The Studio keeps trying.
          </p>
        )}
        {page()}
      </main>
    </div>
  );
}

function SignIn(): ReactNode {
  const [token, setToken] = useState("");
  return (
    <Empty icon={KeyRound} title="The server does not know who you are">
      <p>Sign in to your application and reload this page, or give a bearer token for this tab.</p>
      <form
        className="sign-in"
        onSubmit={(event) => {
          event.preventDefault();
          rememberToken(token);
          location.reload();
        }}
      >
        <input
          type="password"
          aria-label="Bearer token"
          placeholder="Bearer token"
          required
          pattern="[ -~]+"
          value={token}
          onChange={({ target }) => setToken(target.value)}
        />
        <button type="submit" className="button primary">
          Continue
        </button>
      </form>
    </Empty>
  );
}
