import { CopilotChat, useAgent, useConfigureSuggestions, useInterrupt } from "@copilotkit/react-core/v2";
import type { ReactElement } from "react";
import { ApprovalCard } from "./approval-card.js";
import type { DeskState } from "./desk-state.js";
import { EmailField } from "./email-field.js";
import { Progress } from "./progress.js";
import { Trouble } from "./trouble.js";
import { useReceiptTool } from "./use-receipt-tool.js";

const OPENERS = [
  { title: "Broken headphones", message: "The headphones in order A-1001 arrived broken." },
  { title: "Late return", message: "I would like to return the espresso machine, order A-1002." },
  { title: "Partial refund", message: "The shoes in order A-1003 are scuffed. Can I have $20 back?" },
];
const FOLLOW_UPS = [
  { title: "When will it arrive?", message: "When will it arrive?" },
  { title: "Download a receipt", message: "Can I have a receipt?" },
];

export function Desk(): ReactElement {
  const { agent } = useAgent();
  const state: DeskState = agent.state;
  // CopilotKit sends nothing but the answer while an interrupt is open.
  const paused = agent.pendingInterrupts.length > 0;
  // The field starts afresh when this changes, which loading a thread with no email must not do.
  const email = state.email ?? "";
  const ideas = agent.messages.length === 0 ? OPENERS : state.paymentId ? FOLLOW_UPS : [];

  useConfigureSuggestions({ suggestions: ideas, available: "always" }, [ideas.length]);
  useReceiptTool();
  useInterrupt({
    render: ({ interrupt, resolve }) =>
      interrupt ? <ApprovalCard interrupt={interrupt} answer={(payload) => void resolve(payload)} /> : <></>,
  });

  return (
    <div className="desk">
      <aside>
        <header>
          <h1>Refund desk</h1>
          <a href="/">New request</a>
        </header>
        <Progress state={state} running={agent.isRunning} />
        <EmailField key={email} saved={email} locked={paused || agent.isRunning} />
        <footer>A Waystate workflow, shown with CopilotKit</footer>
      </aside>
      <main>
        <Trouble />
        {agent.messages.length === 0 && (
          <div className="welcome">
            <h2>What went wrong with your order?</h2>
            <p>The sample orders are A-1001, A-1002 and A-1003. You play the customer and the reviewer.</p>
          </div>
        )}
        <CopilotChat
          input={{ textArea: { disabled: paused }, addMenuButton: () => null }}
          messageView={{ assistantMessage: { toolbarVisible: false } }}
          labels={{
            chatInputPlaceholder: paused ? "Approve or decline to go on" : "Write a message",
            chatDisclaimerText: "Sample orders. No real money moves.",
          }}
        />
      </main>
    </div>
  );
}
