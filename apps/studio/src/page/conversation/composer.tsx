import { ArrowUp, Square } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { failureText } from "../parts/failures.js";
import { IconButton } from "../parts/icon-button.js";
import type { Session } from "../thread/session.js";
import type { SessionView } from "../thread/use-view.js";
import { AttachButton, AttachmentList, readFile } from "./attachments.js";
import type { FilePart } from "./file.js";
import { useMessageDraft } from "./use-message-draft.js";

/** Where a message is written. Files are chosen, pasted or dropped. */
export function Composer({ session, view }: { session: Session; view: SessionView }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const { text, setText, putBack } = useMessageDraft(session);
  const [problem, setProblem] = useState<string>();
  const [attachments, setAttachments] = useState<FilePart[]>([]);
  const { running } = view;
  const stoppable = running && view.may("cancel") !== false;
  const obstacle = obstacleIn(view);
  const sendable = !running && obstacle === undefined && (text.trim() !== "" || attachments.length > 0);

  function attach(files: FileList | null): void {
    setProblem(undefined);
    Promise.all([...(files ?? [])].map(readFile)).then(
      (more) => setAttachments((before) => [...before, ...more]),
      (error: unknown) => setProblem(failureText(error)),
    );
  }
  async function send(): Promise<void> {
    if (!sendable) return;
    const taken = session.send(text, attachments);
    setText("");
    setAttachments([]);
    box.current?.focus();
    if (await taken) return;
    putBack(text);
    setAttachments((since) => [...attachments, ...since]);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape" && stoppable) session.stop();
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    void send();
  }

  return (
    <div
      onDragOver={(event) => event.dataTransfer.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        if (event.dataTransfer.files.length === 0) return;
        event.preventDefault();
        attach(event.dataTransfer.files);
      }}
    >
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      {obstacle && text !== "" && <p className="hint">{obstacle}.</p>}
      <AttachmentList attachments={attachments} onChange={setAttachments} />
      <div className="composer">
        <textarea
          ref={box}
          aria-label="Message"
          placeholder={obstacle ?? "Write a message"}
          rows={1}
          autoFocus={view.phase === "new" && matchMedia("(pointer: fine)").matches}
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            setProblem(undefined);
          }}
          onKeyDown={onKeyDown}
          // A spreadsheet puts a picture of its cells beside their text, and the text is what is meant.
          onPaste={({ clipboardData }) => clipboardData.getData("text/plain") || attach(clipboardData.files)}
        />
        <AttachButton onChoose={attach} />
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

function obstacleIn({ status, failure }: SessionView): string | undefined {
  if (failure?.code === "THREAD_INCOMPATIBLE") return "This thread cannot go on as it is";
  return status === "held" ? "A held thread takes no messages" : undefined;
}
