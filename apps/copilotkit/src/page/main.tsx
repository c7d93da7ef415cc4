import {
  CopilotChatConfigurationProvider,
  CopilotKitProvider,
  type ReactCustomMessageRenderer,
} from "@copilotkit/react-core/v2";
import { createRoot } from "react-dom/client";
import { Answers } from "./answers.js";
import { Desk } from "./desk.js";
import { threadId } from "./thread-id.js";
import { ThreadProvider } from "./thread.js";
import "@copilotkit/react-core/v2/styles.css";
import "./styles.css";

const answers: ReactCustomMessageRenderer = {
  render: ({ message, position }) => (position === "after" ? <Answers after={message.id} /> : null),
};

createRoot(document.querySelector("#root") as HTMLElement).render(
  <CopilotKitProvider
    runtimeUrl="/api/copilotkit"
    useSingleEndpoint={false}
    agentId="refund"
    enableInspector={false}
    renderCustomMessages={[answers]}
  >
    <CopilotChatConfigurationProvider threadId={threadId}>
      <ThreadProvider>
        <Desk />
      </ThreadProvider>
    </CopilotChatConfigurationProvider>
  </CopilotKitProvider>,
);
