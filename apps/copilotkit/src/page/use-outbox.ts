import { useEffect, useState } from "react";
import { kept, useKept } from "./kept.js";
import { useThread } from "./thread.js";

export interface Outgoing {
  id: string;
  content: string;
}

export interface Outbox {
  /** The messages that Waystate is not known to have. */
  messages: Outgoing[];
  /** A message that is sent again keeps its id, so it cannot count twice. */
  send: (content: string, id?: string) => void;
  discard: (id: string) => void;
}

const outgoing = kept<Outgoing[]>("outbox");

/** CopilotKit drops a message that the server's snapshot lacks, so each is kept here until the record has it. */
export function useOutbox(): Outbox {
  const { agent, contact, record, paused, run, reconnect } = useThread();
  const messages = (useKept(outgoing) ?? []).filter(({ id }) => !record.messageIds.includes(id));
  const [due, setDue] = useState<string[]>([]);

  useEffect(() => {
    outgoing.set(outgoing.get()?.filter(({ id }) => !record.messageIds.includes(id)));
  }, [record]);

  // A message waits for the request before it. If it cannot go then, it goes only when its writer says so.
  useEffect(() => {
    if (contact === "busy" || due.length === 0) return;
    setDue([]);
    const ready = messages.filter(({ id }) => due.includes(id));
    if (contact === "lost" || paused || ready.length === 0) return;
    const others = agent.messages.filter(({ id }) => !due.includes(id));
    agent.setMessages([...others, ...ready.map((message) => ({ ...message, role: "user" as const }))]);
    run();
  });

  return {
    messages,
    send(content, id = crypto.randomUUID()) {
      if (!messages.some((message) => message.id === id)) outgoing.set([...messages, { id, content }]);
      setDue([...due, id]);
      if (contact === "lost") reconnect();
    },
    discard(id) {
      outgoing.set(messages.filter((message) => message.id !== id));
      agent.setMessages(agent.messages.filter((message) => message.id !== id));
    },
  };
}
