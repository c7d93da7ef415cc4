import type { ReactNode } from "react";
import { codeOf, failureText } from "../parts/failures.js";
import { ReleaseForm } from "./release-form.js";
import type { Session, SessionView } from "./session.js";
import { useAllowed } from "./use-allowed.js";
import { useRetry } from "./use-retry.js";

/** Says why a thread is not moving, and offers the way on. */
export function StallBanner({ session, view }: { session: Session; view: SessionView }): ReactNode {
  const may = useAllowed(session.thread, view);
  if (view.running) return null;
  if (view.unsent)
    return <Banner why={view.error} action="Send again" onAction={() => void session.sendAgain()} />;
  if (codeOf(view.error) === "THREAD_INCOMPATIBLE") {
    return (
      <div className="banner danger stacked">
        <p role="alert">
          <b>This thread cannot go on, because its workflow has changed.</b> Nothing in it is lost. Start a
          new thread, or ask a developer to migrate this one.
        </p>
        <details>
          <summary>For the developer</summary>
          {failureText(view.error)}
        </details>
        <button type="button" className="button" onClick={() => void session.refresh({ force: true })}>
          Check again
        </button>
      </div>
    );
  }

  const status = view.history.at(-1)?.status;
  const why = view.error ?? view.stall?.message;
  if (status === "held") {
    return (
      <div className="banner danger stacked">
        <p role="alert">
          <b>Held for an operator.</b> {failureText(why ?? "")}
          {view.stall?.code === "APPROVAL_MISSING" && " An operator cannot give that yes."}
        </p>
        {may("release") && view.stall && (
          <ReleaseForm
            key={view.history.length}
            thread={session.thread}
            onSettled={() => void session.refresh()}
            stall={view.stall}
            step={view.history.length}
          />
        )}
      </div>
    );
  }
  if (status === "failed" || (status === "parked" && view.interrupts.length === 0)) {
    const action = status === "failed" ? "Try again" : "Continue";
    return (
      <Stopped
        key={view.history.length}
        session={session}
        why={why}
        action={may("retry") ? action : undefined}
      />
    );
  }
  return why !== undefined && <Banner why={why} />;
}

function Stopped({ session, why, action }: { session: Session } & Omit<BannerProps, "onAction">): ReactNode {
  const retry = useRetry(session);
  return (
    <Banner why={retry.error ?? why} action={action} onAction={() => retry.isPending || retry.mutate({})} />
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
      <p role="alert">
        {why === undefined ? "This thread is parked. Continue it, or send a message." : failureText(why)}
      </p>
      {action && (
        <button type="button" className="button" onClick={onAction}>
          {action}
        </button>
      )}
    </div>
  );
}
