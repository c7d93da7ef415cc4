import { useMutation } from "@tanstack/react-query";
import type { ApiThread } from "@waystate/client";
import type { FoundThread } from "@waystate/core";
import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { failureText } from "../parts/failures.js";
import { IconButton } from "../parts/icon-button.js";
import { Loading, Problem } from "../parts/placeholders.js";
import { useLiveRead } from "../parts/use-live-read.js";
import { useServer } from "../server.js";
import { ReleaseForm } from "../thread/release-form.js";
import { causeText } from "./causes.js";
import { titleOf } from "./thread-link.js";

/** Something that an operator is about to do. */
export interface Act {
  thread: FoundThread;
  action: "release" | "terminate";
}

interface ActionDialogProps extends Pick<Act, "action"> {
  thread: Pick<FoundThread, "workflow" | "threadId" | "user" | "title">;
  onClose: () => void;
  onDone: (what: string) => void;
}

/** It follows the thread, so that nobody acts on a cause that a colleague has already dealt with. */
export function ActionDialog({ thread, action, onClose, onDone }: ActionDialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const { workflow, threadId, user } = thread;
  const key = { workflow, threadId, user };
  const { value, connectionError, refresh } = useLiveRead(key, (api, { signal }) =>
    Promise.all([api.threads.get({ ...key, before: 0, signal }), api.threads.allowed({ ...key, signal })]),
  );
  useEffect(() => dialog.current?.showModal(), []);
  function finish(what: string): void {
    dialog.current?.close();
    onDone(what);
  }

  function body(): ReactNode {
    if (!value && connectionError)
      return <Problem title="The thread could not be read" error={connectionError} onRetry={refresh} />;
    if (!value) return <Loading what="Loading the thread" />;
    const [{ status, error, effects, revision }, { allowed }] = value;
    if (action === "release" ? status !== "held" : status === "finished")
      return (
        <p role="alert">
          This thread is now {status}, so there is nothing to {action}.
        </p>
      );
    if (!allowed.includes(action)) return <p role="alert">You may not {action} this thread.</p>;
    if (action === "terminate" || !error)
      return (
        <TerminateForm
          thread={key}
          effects={effects.map(({ name }) => name)}
          onDone={() => finish("was terminated")}
        />
      );
    return (
      <div className="banner danger stacked">
        <p>
          <b>{causeText(error.code)}</b> {error.message}
        </p>
        <ReleaseForm
          key={revision}
          thread={key}
          stall={{ ...error, effects }}
          step={revision}
          onReleased={() => finish("was released")}
        />
      </div>
    );
  }
  return (
    <dialog ref={dialog} className="action-dialog" aria-labelledby={heading} onClose={onClose}>
      <header>
        <div>
          <h2 id={heading}>
            {action === "release" ? "Release" : "Terminate"} {titleOf(thread)}
          </h2>
          <small>
            {workflow} · {threadId} · {user}
          </small>
        </div>
        <IconButton icon={X} label="Close" className="at-end" onClick={() => dialog.current?.close()} />
      </header>
      {body()}
    </dialog>
  );
}

function TerminateForm({
  thread,
  effects,
  onDone,
}: {
  thread: ApiThread;
  effects: string[];
  onDone: () => void;
}): ReactNode {
  const { api } = useServer();
  const [reason, setReason] = useState("");
  const terminate = useMutation({
    async mutationFn() {
      if (reason.trim() === "") throw new Error("Give a reason. It is kept in the audit trail.");
      await api.threads.terminate({ ...thread, reason: reason.trim() });
    },
    onSuccess: onDone,
  });
  return (
    <form
      className="terminate"
      onSubmit={(event) => {
        event.preventDefault();
        if (!terminate.isPending) terminate.mutate();
      }}
    >
      <p>
        The thread ends where it stands, for good. Its open approvals close, and nothing that it has done is
        undone.
      </p>
      {effects.length > 0 && (
        <p className="banner warning">
          It will never take the outcome of {effects.join(", ")}, which may have happened.
        </p>
      )}
      <label>
        Reason
        <textarea autoFocus value={reason} onChange={({ target }) => setReason(target.value)} />
      </label>
      {terminate.error && (
        <p className="problem" role="alert">
          {failureText(terminate.error)}
        </p>
      )}
      <button type="submit" className="button primary destructive" aria-disabled={terminate.isPending}>
        Terminate
      </button>
    </form>
  );
}
