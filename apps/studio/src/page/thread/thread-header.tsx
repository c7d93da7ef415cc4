import { useMutation } from "@tanstack/react-query";
import { GitBranch, OctagonX, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { forgetMessages } from "../conversation/use-message-draft.js";
import { briefOf } from "../forms/edits.js";
import { ActionDialog } from "../operating/action-dialog.js";
import { failureText } from "../parts/failures.js";
import { IconButton } from "../parts/icon-button.js";
import { PageHeader } from "../parts/page-header.js";
import { humanise, momentText, shortId } from "../parts/wording.js";
import { go, hrefOf } from "../route.js";
import { useServer } from "../server.js";
import type { Session } from "./session.js";
import { useRecord } from "./use-record.js";
import type { SessionView } from "./use-view.js";

/** Says which thread this is and whose, and offers what ends it. */
export function ThreadHeader({ session, view }: { session: Session; view: SessionView }): ReactNode {
  const { api } = useServer();
  const { thread } = session;
  const { origin } = useRecord(thread, view);
  const [ending, setEnding] = useState(false);
  const remove = useMutation({
    mutationFn: () => api.threads.delete(thread),
    onSuccess() {
      forgetMessages(session);
      go({ workflow: thread.workflow });
    },
  });
  const isOpen = view.phase === "open";
  const { status, details, may } = isOpen ? view : { ...view, status: undefined, details: undefined };
  const mayEnd = isOpen && status !== "finished" && may("terminate");
  const mayDelete = isOpen && status !== "running" && status !== "held" && may("delete");
  const facts: [string, string][] = Object.entries(details?.fields ?? {}).map(([name, value]) => [
    humanise(name),
    briefOf(value),
  ]);
  if (details && (thread.user !== undefined || details.title || facts.length > 0))
    facts.unshift(["Owner", details.user]);
  if (details?.title) facts.unshift(["Workflow", thread.workflow]);

  return (
    <>
      <PageHeader title={details?.title ?? thread.workflow}>
        <span className="thread-id" title={session.isNew ? undefined : thread.threadId}>
          {session.isNew ? "New thread" : shortId(thread.threadId)}
        </span>
        {status && (
          <span className="status" role="status" data-status={status}>
            {status}
          </span>
        )}
        <div className="thread-actions at-end">
          {mayEnd && (
            <IconButton icon={OctagonX} label="Terminate the thread" onClick={() => setEnding(true)} />
          )}
          {mayDelete && (
            <IconButton
              icon={Trash2}
              label="Delete the thread"
              onClick={() => confirm("Delete this thread and its history?") && remove.mutate()}
            />
          )}
        </div>
      </PageHeader>
      {facts.length > 0 && (
        <dl className="thread-facts" aria-label="About this thread" tabIndex={0}>
          {facts.map(([name, value], index) => (
            <div key={index}>
              <dt>{name}</dt>
              <dd title={value}>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {origin && isOpen && (
        <p className="origin">
          <GitBranch />
          {origin.at === undefined ? (
            `A fork of ${shortId(origin.threadId)}, which is gone`
          ) : (
            <span>
              A fork of{" "}
              <a href={hrefOf({ ...thread, threadId: origin.threadId })}>{shortId(origin.threadId)}</a>, as it
              was on {momentText(origin.at)}
            </span>
          )}
        </p>
      )}
      {ending && details && (
        <ActionDialog
          thread={{ ...details, workflow: thread.workflow }}
          action="terminate"
          onClose={() => setEnding(false)}
          onDone={() => setEnding(false)}
        />
      )}
      {remove.error && (
        <div className="banner danger flush" role="alert">
          <p>{failureText(remove.error)}</p>
          <button type="button" className="button" onClick={() => remove.reset()}>
            Close
          </button>
        </div>
      )}
    </>
  );
}
