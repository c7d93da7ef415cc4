import "./no-eval.js";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { App } from "./app.js";
import { readSettings, SaveBanner } from "./dev/save-banner.js";
import { Problem } from "./parts/placeholders.js";
import { serverAt, ServerContext } from "./server.js";

// The server is often on this very machine, where the browser's idea of being offline means nothing.
const queries = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always" } },
});
const container = document.body.appendChild(document.createElement("div"));
const root = createRoot(container, { onUncaughtError: fail });

function fail(error: unknown): void {
  console.error(error);
  root.render(<Problem title="The Studio has stopped" error={error} onRetry={() => location.reload()} />);
}

async function start(): Promise<void> {
  const { api, frontendTools, identities, save } = await readSettings();
  if (save) container.className = "under-banner";
  root.render(
    <QueryClientProvider client={queries}>
      {save && <SaveBanner />}
      <ServerContext value={serverAt(api, frontendTools)}>
        <App identities={identities} />
      </ServerContext>
    </QueryClientProvider>,
  );
}

start().catch(fail);
