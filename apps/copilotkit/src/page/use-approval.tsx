import { useInterrupt } from "@copilotkit/react-core/v2";
import { type ReactElement, useLayoutEffect } from "react";
import { ApprovalCard } from "./approval-card.js";
import { decision } from "./decision.js";
import { useThread } from "./thread.js";

/** The card of the open approval, while the page is sure that it is open. */
export function useApproval(): ReactElement | null {
  const { agent, contact, record } = useThread();
  const card = useInterrupt({
    renderInChat: false,
    render: ({ interrupt, resolve }) =>
      interrupt ? <ApprovalCard interrupt={interrupt} resolve={resolve} /> : <></>,
  });

  // Once known, this stays known through later requests.
  useLayoutEffect(() => {
    const sent = decision.get();
    if (contact !== "current" || !sent) return;
    if (!agent.pendingInterrupts.some(({ id }) => id === sent.interruptId))
      decision.set({ ...sent, closed: true });
  }, [agent, contact]);

  const answered = agent.pendingInterrupts.some(({ id }) =>
    record.answers.some(({ interruptId }) => interruptId === id),
  );
  return contact === "current" && !answered ? card : null;
}
