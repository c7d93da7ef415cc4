import { ArrowUp, Braces, Square } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { IconButton } from "../parts/icon-button.js";
import { messageOf } from "../parts/wording.js";
import type { Session } from "../thread/session.js";

/** Where a message is written, or as JSON a new thread's input or an event. */
export function Composer({
  session,
  running,
  fresh,
}: {
  session: Session;
  running: boolean;
  fresh: boolean;
}): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const [json, setJson] = useState(false);
  const [problem, setProblem] = useState<string>();
  const jsonLabel = fresh ? "Start with JSON input" : "Send an event as JSON";

  async function send(): Promise<void> {
    if (running || text.trim() === "") return;
    let taken: Promise<boolean>;
    try {
      taken = json ? session.sendJson(JSON.parse(text)) : session.send(text);
    } catch (error) {
      return setProblem(messageOf(error));
    }
    setText("");
    box.current?.focus();
    if (!(await taken)) setText((since) => since || text);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape" && running) session.stop();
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
      <div className="composer">
        <textarea
          ref={box}
          aria-label={json ? jsonLabel : "Message"}
          className={json ? "code" : undefined}
          placeholder={json ? (fresh ? "The machine's input" : '{ "type": "…" }') : "Write a message"}
          rows={1}
          autoFocus={fresh && matchMedia("(pointer: fine)").matches}
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            setProblem(undefined);
          }}
          onKeyDown={onKeyDown}
        />
        <IconButton icon={Braces} label={jsonLabel} aria-pressed={json} onClick={() => setJson(!json)} />
        {running ? (
          <IconButton icon={Square} label="Stop" className="primary stop" onClick={() => session.stop()} />
        ) : (
          <IconButton
            icon={ArrowUp}
            label="Send"
            className="primary"
            disabled={text.trim() === ""}
            onClick={() => void send()}
          />
        )}
      </div>
    </div>
  );
}
