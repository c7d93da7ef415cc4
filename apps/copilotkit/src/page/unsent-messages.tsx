import type { ReactElement } from "react";
import { keepFocus } from "./keep-focus.js";
import { useThread } from "./thread.js";
import type { Outbox } from "./use-outbox.js";

export function UnsentMessages({ outbox }: { outbox: Outbox }): ReactElement[] {
  const { agent, contact, paused } = useThread();
  const status = {
    busy: "Waiting",
    lost: "Not confirmed. Reconnect to find out if it arrived.",
    current: paused ? "Not sent. Answer the approval first." : "Not sent.",
  }[contact];

  return outbox.messages.flatMap(({ id, content }) => {
    const inChat = agent.messages.some((message) => message.id === id);
    if (inChat && contact === "busy") return [];
    return (
      <div key={id} className="unsent" role="group" aria-label="Unsent message">
        {!inChat && <blockquote>{content}</blockquote>}
        <p role="status">{status}</p>
        {contact === "current" && (
          <div className="row" onClick={keepFocus}>
            <button onClick={() => outbox.discard(id)}>Discard</button>
            {!paused && <button onClick={() => outbox.send(content, id)}>Send again</button>}
          </div>
        )}
      </div>
    );
  });
}
