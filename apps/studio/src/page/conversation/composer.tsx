import { ArrowUp, Braces, Square } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { codeOf } from "../parts/failures.js";
import { IconButton } from "../parts/icon-button.js";
import type { Session, SessionView } from "../thread/session.js";
import { useAllowed } from "../thread/use-allowed.js";
import { AttachButton, type Attachment, AttachmentList } from "./attachments.js";
import { useMessageDraft } from "./use-message-draft.js";

/** Where a message is written, or as JSON a new thread's input or an event. */
export function Composer({ session, view }: { session: Session; view: SessionView }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const { text, json, change, putBack } = useMessageDraft(session);
  const [problem, setProblem] = useState<string>();
  const [attachments, setAttachments] = useState<Attachment[]>([]);
  const attach = (more: Attachment[]): void => setAttachments((before) => [...before, ...more]);
  const may = useAllowed(session.thread, view);
  const { running } = view;
  const fresh = view.phase === "new";
  const stoppable = running && may("cancel") !== false;
  const obstacle =
    may(json ? "send" : "talk") === false ? "You may not write in this thread" : obstacleIn(view);
  const sendable = !running && obstacle === undefined && text.trim() !== "";
  const jsonLabel = fresh ? "Start with JSON input" : "Send an event as JSON";

  async function send(): Promise<void> {
    if (!sendable) return;
    let taken: Promise<boolean>;
    try {
      taken = json
        ? session.sendJson(JSON.parse(text))
        : session.send(
            text,
            attachments.map(({ part }) => part),
          );
    } catch {
      return setProblem("This is not valid JSON. Check its quotes, commas and brackets.");
    }
    change({ text: "" });
    if (!json) setAttachments([]);
    box.current?.focus();
    if (await taken) return;
    putBack(text);
    if (!json) attach(attachments);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape" && stoppable) session.stop();
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    void send();
  }

  return (
    <div>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      {obstacle && text !== "" && <p className="hint">{obstacle}.</p>}
      {!json && <AttachmentList attachments={attachments} onChange={setAttachments} />}
      <div className="composer">
        <textarea
          ref={box}
          aria-label={json ? jsonLabel : "Message"}
          className={json ? "code" : undefined}
          placeholder={
            obstacle ?? (json ? (fresh ? "The machine's input" : '{ "type": "…" }') : "Write a message")
          }
          rows={1}
          autoFocus={fresh && matchMedia("(pointer: fine)").matches}
          value={text}
          onChange={({ target }) => {
            change({ text: target.value });
            setProblem(undefined);
          }}
          onKeyDown={onKeyDown}
        />
        {!json && <AttachButton onAttach={attach} onError={({ message }) => setProblem(message)} />}
        <IconButton
          icon={Braces}
          label={jsonLabel}
          aria-pressed={json}
          onClick={() => change({ json: !json })}
        />
        {stoppable ? (
          <IconButton icon={Square} label="Stop" className="primary stop" onClick={() => session.stop()} />
        ) : (
          <IconButton
            icon={ArrowUp}
            label="Send"
            className="primary"
            aria-disabled={!sendable}
            onClick={() => void send()}
          />
        )}
      </div>
    </div>
  );
}

function obstacleIn({ history, running, error }: SessionView): string | undefined {
  if (codeOf(error) === "THREAD_INCOMPATIBLE") return "This thread cannot go on as it is";
  return !running && history.at(-1)?.status === "held" ? "A held thread takes no messages" : undefined;
}
