import { useMutation, useQuery } from "@tanstack/react-query";
import type { FoundThread } from "@waystate/core";
import { OctagonX } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { useCaller } from "../account/caller.js";
import { failureText } from "../parts/failures.js";
import { IconButton } from "../parts/icon-button.js";
import { shortId } from "../parts/wording.js";
import { useServer } from "../server.js";
import type { Act } from "./action-dialog.js";
import { Age } from "./age.js";
import { causeText } from "./causes.js";
import { fieldText } from "./conditions.js";
import { innermost } from "./states.js";
import { ThreadLink, titleOf } from "./thread-link.js";

interface RowProps {
  thread: FoundThread;
  onAct: (act: Act) => void;
  onRetried: () => void;
}

export function ThreadRow(props: RowProps): ReactNode {
  const { thread, onAct } = props;
  const { workflow, threadId, user, title, status, states, fields = {}, createdAt, updatedAt } = thread;
  const { operator } = useCaller();
  const isStuck = status === "held" || status === "failed";
  return (
    <tbody>
      <tr>
        <th scope="row">
          <ThreadLink thread={thread} />
          <small>
            {workflow}
            {title && ` · ${shortId(threadId)}`}
          </small>
          <dl className="field-values">
            {Object.entries(fields).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{fieldText(value)}</dd>
              </div>
            ))}
          </dl>
        </th>
        <td>
          <span className="status" data-status={status}>
            {status}
          </span>
        </td>
        <td data-label="in">{innermost(states).join(", ")}</td>
        <td data-label="owner">{user}</td>
        <td data-label="age" className="age">
          <Age since={createdAt} />
          {status !== "finished" && status !== "running" && (
            <small>
              idle <Age since={updatedAt} />
            </small>
          )}
        </td>
        <td className="row-end">
          {operator && !isStuck && status !== "finished" && (
            <IconButton
              icon={OctagonX}
              label={`Terminate ${titleOf(thread)}`}
              onClick={() => onAct({ thread, action: "terminate" })}
            />
          )}
        </td>
      </tr>
      {isStuck && (
        <tr>
          <td colSpan={6} className="trouble">
            <Trouble {...props} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** Why a thread is stuck, and the ways on that are open to this user. */
function Trouble({ thread, onAct, onRetried }: RowProps): ReactNode {
  const { api } = useServer();
  const { workflow, threadId, user, status, error } = thread;
  const key = { workflow, threadId, user };
  const [seen, watch] = useSeen();
  const allowed = useQuery({
    queryKey: ["allowed", key, status],
    queryFn: ({ signal }) => api.threads.allowed({ ...key, signal }),
    enabled: seen,
    staleTime: 60_000,
  });
  const retry = useMutation({ mutationFn: () => api.threads.retry(key), onSuccess: onRetried });
  const may = new Set(allowed.data?.allowed);
  const problem = retry.error ?? allowed.error;
  return (
    <div ref={watch} className="banner danger">
      <div>
        <p>{error ? causeText(error.code) : "It has stopped."}</p>
        {error && <small>{error.message}</small>}
        {problem && (
          <p className="problem" role="alert">
            {failureText(problem)}
          </p>
        )}
      </div>
      <div className="actions">
        {status === "held" && may.has("release") && (
          <button
            type="button"
            className="button primary"
            onClick={() => onAct({ thread, action: "release" })}
          >
            Release…
          </button>
        )}
        {status === "failed" && may.has("retry") && (
          <button
            type="button"
            className="button primary"
            aria-disabled={retry.isPending}
            onClick={() => retry.isPending || retry.mutate()}
          >
            Try again
          </button>
        )}
        {may.has("terminate") && (
          <button type="button" className="button" onClick={() => onAct({ thread, action: "terminate" })}>
            Terminate…
          </button>
        )}
        <ThreadLink thread={thread} className="button">
          Open
        </ThreadLink>
      </div>
    </div>
  );
}

/** Whether an element has been on the screen. After an outage a page may list hundreds of stuck threads, and asks only about those. */
function useSeen(): [boolean, (element: Element | null) => () => void] {
  const [seen, setSeen] = useState(false);
  const watch = useCallback((element: Element | null) => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((each) => each.isIntersecting) && setSeen(true),
    );
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [seen, watch];
}
