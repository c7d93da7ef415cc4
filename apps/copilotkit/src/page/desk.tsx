import { type ReactElement, useState } from "react";
import { Chat } from "./chat.js";
import { EmailField } from "./email-field.js";
import { Progress } from "./progress.js";
import { useThread } from "./thread.js";
import { Trouble } from "./trouble.js";

export function Desk(): ReactElement {
  const { contact } = useThread();
  // On a phone the panel shows only where the request stands, until it is opened.
  const [open, setOpen] = useState(false);
  return (
    <div className="desk">
      <aside className={open ? undefined : "brief"}>
        <header>
          <h1>Refund desk</h1>
          <button aria-expanded={open} onClick={() => setOpen(!open)}>
            Details
          </button>
          <a href="/">New request</a>
        </header>
        <Progress />
        <EmailField />
        <footer>A Waystate workflow, shown with CopilotKit</footer>
      </aside>
      <main tabIndex={-1} aria-label="Conversation" aria-busy={contact === "busy"}>
        <Trouble />
        <Chat />
      </main>
    </div>
  );
}
