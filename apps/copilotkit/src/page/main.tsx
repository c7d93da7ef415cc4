import { CopilotChatConfigurationProvider, CopilotKitProvider } from "@copilotkit/react-core/v2";
import { createRoot } from "react-dom/client";
import { Desk } from "./desk.js";
import "@copilotkit/react-core/v2/styles.css";
import "./styles.css";

// The thread is in the address, so a reload or a second tab opens the same one.
const threadId = new URLSearchParams(location.search).get("thread") || crypto.randomUUID();
history.replaceState(null, "", `?${new URLSearchParams({ thread: threadId })}`);

createRoot(document.querySelector("#root") as HTMLElement).render(
  <CopilotKitProvider
    runtimeUrl="/api/copilotkit"
    useSingleEndpoint={false}
    agentId="refund"
    enableInspector={false}
  >
    <CopilotChatConfigurationProvider threadId={threadId}>
      <Desk />
    </CopilotChatConfigurationProvider>
  </CopilotKitProvider>,
);
