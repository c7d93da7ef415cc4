import { useMutation } from "@tanstack/react-query";
import type { ApiThread } from "@waystate/client";
import type { ReactNode } from "react";
import { failureText } from "../parts/failures.js";
import { useServer } from "../server.js";
import { ReleaseForm } from "./release-form.js";
import type { Session } from "./session.js";
import type { SessionView } from "./use-view.js";

/** Says why a thread is not moving, and offers the way on. */
export function StallBanner({ session, view }: { session: Session; view: SessionView }): ReactNode {
  const { thread } = session;
  const { status, failure, details, may } = view;
  if (view.running) return view.error !== undefined && <Banner why={view.error} />;
  if (view.unsent)
    return <Banner why={view.error} action="Send again" onAction={() => session.sendAgain()} />;
  if (failure?.code === "THREAD_INCOMPATIBLE") {
    return (
      <div className="banner danger stacked">
        <p role="alert">
          <b>This thread cannot go on, because its workflow has changed.</b> Nothing in it is lost. Start a
          new thread, or ask a developer to migrate this one.
        </p>
        <details>
          <summary>For the developer</summary>
          {failure.message}
        </details>
      </div>
    );
  }

  const why = failure?.message ?? view.error;
  if (status === "held") {
    return (
      <div className="banner danger stacked">
        <p role="alert">
          <b>Held for an operator.</b> {failureText(why ?? "")}
          {failure?.code === "APPROVAL_MISSING" && " An operator cannot give that yes."}
        </p>
        {may("release") && failure && details && (
          <ReleaseForm
            key={details.revision}
            thread={thread}
            stall={{ ...failure, effects: details.effects }}
            step={details.revision}
          />
        )}
      </div>
    );
  }
  if (status === "failed" || (status === "parked" && view.interrupts.length === 0)) {
    const action = status === "failed" ? "Try again" : "Continue";
    return (
      <Stopped key={details?.revision} thread={thread} why={why} action={may("retry") ? action : undefined} />
    );
  }
  return why !== undefined && <Banner why={why} />;
}

function Stopped({ thread, why, action }: { thread: ApiThread } & Omit<BannerProps, "onAction">): ReactNode {
  const { api } = useServer();
  const retry = useMutation({ mutationFn: () => api.threads.retry(thread) });
  return (
    <Banner why={retry.error ?? why} action={action} onAction={() => retry.isPending || retry.mutate()} />
  );
}

interface BannerProps {
  /** Absent for a thread that is only parked. */
  why: unknown;
  action?: string;
  onAction?: () => void;
}

function Banner({ why, action, onAction }: BannerProps): ReactNode {
  return (
    <div className={why === undefined ? "banner" : "banner danger"}>
      <p role="alert">{why === undefined ? "This thread is parked." : failureText(why)}</p>
      {action && (
        <button type="button" className="button" onClick={onAction}>
          {action}
        </button>
      )}
    </div>
  );
}
