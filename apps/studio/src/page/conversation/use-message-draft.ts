import { useQuery } from "@tanstack/react-query";
import { useEffect, useId, useState } from "react";
import { forgetPosted, lostAmong, postedAt } from "../drafts/outbox.js";
import { readDraft, writeDraft } from "../drafts/storage.js";
import { useServer } from "../server.js";
import type { Session } from "../thread/session.js";
import { UNTIL_READ } from "../thread/use-view.js";

interface MessageBox {
  text: string;
  setText: (text: string) => void;
  /** Puts a text that did not arrive before whatever has been typed since. */
  putBack: (text: string) => void;
}

const keyOf = ({ place }: Session): string => `text:${place}`;
const joined = (texts: string[]): string => texts.filter(Boolean).join("\n\n");

/** What is in a thread's message box. A message that an earlier visit failed to deliver comes back into it. */
export function useMessageDraft(session: Session): MessageBox {
  const { api } = useServer();
  const key = keyOf(session);
  const [text, setText] = useState(() => (readDraft(key) as string | undefined) ?? "");
  useEffect(() => {
    writeDraft(key, text || undefined);
    // The text follows a new thread to its own address.
    return () => {
      if (key !== keyOf(session)) writeDraft(key, undefined);
    };
  }, [key, text, session]);

  const [earlier] = useState(() => ({ place: session.place, posted: postedAt(session.place) }));
  const { data: lost } = useQuery({
    ...UNTIL_READ,
    queryKey: ["lost", useId()],
    queryFn: () => lostAmong(api, session.thread.workflow, earlier.posted),
    enabled: earlier.posted.length > 0,
    staleTime: Infinity,
  });
  useEffect(() => {
    if (!lost) return;
    forgetPosted(earlier.place, ({ messageId }) =>
      earlier.posted.some((each) => each.messageId === messageId),
    );
    setText((since) => joined([...lost.map((message) => message.text), since]));
  }, [lost, earlier]);

  return { text, setText, putBack: (back) => setText((since) => joined([back, since])) };
}

/** For a thread that has been deleted, since another may take its id. */
export function forgetMessages(session: Session): void {
  const { workflow, threadId } = session.thread;
  writeDraft(keyOf(session), undefined);
  for (const place of [session.place, workflow])
    forgetPosted(place, (posted) => posted.threadId === threadId);
}
