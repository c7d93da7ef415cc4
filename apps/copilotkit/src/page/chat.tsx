import {
  CopilotChat,
  CopilotChatMessageView,
  type CopilotChatMessageViewProps,
  useConfigureSuggestions,
} from "@copilotkit/react-core/v2";
import { createContext, type ReactElement, type ReactNode, use } from "react";
import { Answers } from "./answers.js";
import { keepFocus } from "./keep-focus.js";
import { kept, useKept } from "./kept.js";
import { useThread } from "./thread.js";
import { UnsentMessages } from "./unsent-messages.js";
import { useApproval } from "./use-approval.js";
import { useOutbox } from "./use-outbox.js";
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
const NO_TOOLBAR = { toolbarVisible: false };
const Nothing = (): null => null;

const draft = kept<string>("message");

/** What follows the messages. A slot takes a component, and a new one for each render would be remounted. */
const Tail = createContext<ReactNode>(null);

function Messages(props: CopilotChatMessageViewProps): ReactElement {
  return (
    <>
      <CopilotChatMessageView {...props} assistantMessage={NO_TOOLBAR} />
      {use(Tail)}
    </>
  );
}
Messages.Cursor = CopilotChatMessageView.Cursor;

export function Chat(): ReactElement {
  const { agent, state, contact, record, paused } = useThread();
  const outbox = useOutbox();
  const card = useApproval();
  const text = useKept(draft) ?? "";
  const isNew =
    contact === "current" && !record.status && agent.messages.length + outbox.messages.length === 0;
  const ideas = isNew ? OPENERS : contact === "current" && state.paymentId ? FOLLOW_UPS : [];

  useConfigureSuggestions({ suggestions: ideas, available: "always" }, [ideas.length]);
  useReceiptTool();

  const tail = (
    <>
      <Answers />
      <UnsentMessages outbox={outbox} />
      {card}
    </>
  );
  return (
    <Tail value={tail}>
      {isNew && (
        <div className="welcome">
          <h2>What went wrong with your order?</h2>
          <p>The sample orders are A-1001, A-1002 and A-1003. You play the customer and the reviewer.</p>
        </div>
      )}
      <CopilotChat
        messageView={Messages}
        input={{
          value: text,
          onChange: draft.set,
          onSubmitMessage: outbox.send,
          // A disabled box would drop the focus.
          textArea: { readOnly: paused },
          addMenuButton: Nothing,
        }}
        suggestionView={{
          onSelectSuggestion({ message }) {
            keepFocus();
            outbox.send(message);
          },
        }}
        labels={{
          chatInputPlaceholder: card ? "Approve or decline to go on" : paused ? "" : "Write a message",
          chatDisclaimerText: "Sample orders. No real money moves.",
        }}
      />
    </Tail>
  );
}
