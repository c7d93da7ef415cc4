import { type ReactElement, type SubmitEvent, useEffect, useState } from "react";
import { kept, useKept } from "./kept.js";
import { useThread } from "./thread.js";

/** What was typed, until a thread has stored it. */
const draft = kept<string>("email");

/** An `editable` field: the page changes the shared state, and a run with no message delivers it. */
export function EmailField(): ReactElement {
  const { agent, state, contact, record, notices, paused, run } = useThread();
  const typed = useKept(draft);
  const [tried, setTried] = useState<string>();
  const email = (typed ?? state.email ?? "").trim();
  // The state is the server's only once it has answered. Until then it is what this page put there.
  const taken = typed === undefined || (contact === "current" && email === (state.email ?? ""));
  const canSave = !taken && contact === "current" && !paused && record.status !== "finished";
  const refusal = email === tried ? notices.find(({ code }) => code === "INVALID_STATE") : undefined;

  useEffect(() => {
    if (taken && record.status && email === tried) draft.set(undefined);
  });

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (!canSave) return;
    setTried(email);
    agent.setState({ ...state, email });
    run();
  }

  function note(): string {
    if (refusal) return refusal.message.replace(/^[\w.]+: /, "");
    if (taken) return "";
    if (email === tried && contact !== "current") return "Not confirmed yet.";
    if (record.status === "finished") return "Not saved: this request has ended.";
    return paused ? "Not saved. Save it once the approval is answered." : "Not saved yet.";
  }

  // Until the first message there is no thread to store it in, so the page holds it.
  const done = record.status ? "Saved" : "Noted";
  return (
    <form className="field email" onSubmit={save}>
      <label htmlFor="email">Email for news of the refund</label>
      <div className="row">
        <input
          id="email"
          inputMode="email"
          autoComplete="email"
          placeholder="you@example.com"
          aria-invalid={refusal !== undefined}
          aria-describedby="email-note"
          value={typed ?? email}
          onChange={({ target }) => draft.set(target.value)}
        />
        {/* A disabled button would drop the focus. */}
        <button aria-disabled={!canSave}>{taken && email ? done : "Save"}</button>
      </div>
      <p id="email-note" aria-live="polite" className={refusal && "problem"}>
        {note()}
      </p>
    </form>
  );
}
