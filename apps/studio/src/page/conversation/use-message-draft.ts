import { useEffect, useEffectEvent, useState } from "react";
import { readDraft, writeDraft } from "../drafts/storage.js";
import { POLL_MS, useServer } from "../server.js";
import { forgetPosted, lostAmong, postedAt } from "../thread/outbox.js";
import type { Session } from "../thread/session.js";

interface MessageDraft {
  text: string;
  json: boolean;
}

interface MessageBox extends MessageDraft {
  change: (changed: Partial<MessageDraft>) => void;
  /** Puts a text that did not arrive before whatever has been typed since. */
  putBack: (text: string) => void;
}

const keyOf = ({ place }: Session): string => `message:${place}`;

/** What is in a thread's message box. A message that an earlier visit failed to deliver comes back into it. */
export function useMessageDraft(session: Session): MessageBox {
  const { api } = useServer();
  const key = keyOf(session);
  const [draft, setDraft] = useState(
    () => (readDraft(key) as MessageDraft | undefined) ?? { text: "", json: false },
  );
  useEffect(() => {
    writeDraft(key, draft.text === "" ? undefined : draft);
    // The text follows a new thread to its own address.
    return () => {
      if (key !== keyOf(session)) writeDraft(key, undefined);
    };
  }, [key, draft, session]);

  const putBack = (text: string): void =>
    setDraft((since) => ({ ...since, text: [text, since.text].filter(Boolean).join("\n\n") }));
  const onRecovered = useEffectEvent(putBack);
  useEffect(() => {
    const left = new AbortController();
    const { thread, place } = session;
    const posted = postedAt(place);
    async function recover(): Promise<void> {
      const lost = await lostAmong(api, thread.workflow, posted).catch(() => undefined);
      if (left.signal.aborted) return;
      if (!lost) return void setTimeout(() => void recover(), POLL_MS);
      forgetPosted(place, ({ messageId }) => posted.some((each) => each.messageId === messageId));
      for (const { text } of lost.toReversed()) onRecovered(text);
    }
    if (posted.length > 0) void recover();
    return () => left.abort();
  }, [api, session]);

  return { ...draft, putBack, change: (changed) => setDraft((before) => ({ ...before, ...changed })) };
}

/** For a thread that has been deleted, since another may take its id. */
export function forgetMessages(session: Session): void {
  const { workflow, threadId } = session.thread;
  writeDraft(keyOf(session), undefined);
  for (const place of [session.place, workflow])
    forgetPosted(place, (posted) => posted.threadId === threadId);
}
