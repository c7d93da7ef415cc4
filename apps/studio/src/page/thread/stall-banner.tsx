import { useMutation } from "@tanstack/react-query";
import type { Release } from "@waystate/core";
import { type ReactNode, useState } from "react";
import { settle } from "../forms/draft.js";
import { Field } from "../forms/field.js";
import { shapeOf } from "../forms/shape.js";
import { messageOf } from "../parts/wording.js";
import { useServer } from "../server.js";
import type { Session, SessionView } from "./session.js";

const RELEASE = shapeOf({
  type: "object",
  properties: {
    action: {
      title: "What to do",
      oneOf: [
        { const: "rerun", title: "Run the step again" },
        { const: "output", title: "Supply its output" },
        { const: "fail", title: "Fail it" },
        { const: "dismiss", title: "Dismiss an orphaned effect" },
      ],
    },
    output: {},
    comment: { type: "string" },
  },
  required: ["action"],
});

/** A step that lacks its yes never started, so it has no output to supply. */
const RELEASE_UNAPPROVED = shapeOf({
  type: "object",
  properties: {
    action: {
      title: "What to do",
      oneOf: [
        { const: "fail", title: "Fail it" },
        { const: "rerun", title: "Try again, after a fix" },
      ],
    },
    comment: { type: "string" },
  },
  required: ["action"],
});

/** Says why a thread is not moving, and offers the way on. */
export function StallBanner({ session, view }: { session: Session; view: SessionView }): ReactNode {
  const { api } = useServer();
  const [draft, setDraft] = useState<unknown>({});
  const retry = useMutation({
    mutationFn: (release: Release) => api.threads.retry({ ...session.thread, ...release }),
    onSuccess: () => void session.refresh(),
  });
  const status = view.history.at(-1)?.status;
  const why = retry.error ?? view.error ?? view.stall?.message;
  if (view.running) return null;

  if (view.unsent) {
    return (
      <div className="banner danger">
        <p role="alert">{messageOf(why)}</p>
        <button type="button" className="button" onClick={() => void session.sendAgain()}>
          Send again
        </button>
      </div>
    );
  }
  if (status === "held") {
    const unapproved = view.stall?.code === "APPROVAL_MISSING";
    const shape = unapproved ? RELEASE_UNAPPROVED : RELEASE;
    const { value, problems } = settle(shape, draft);
    return (
      <div className="banner danger held">
        <p role="alert">
          <b>Held for an operator.</b> {messageOf(why ?? "")}
          {unapproved && " An operator cannot give that yes."}
        </p>
        <Field
          shape={shape}
          path=""
          value={draft}
          problems={new Map([...problems].filter(([path]) => path !== "action"))}
          onChange={setDraft}
        />
        <button
          type="button"
          className="button"
          disabled={problems.size > 0 || retry.isPending}
          onClick={() => retry.mutate(value as Release)}
        >
          Release
        </button>
      </div>
    );
  }
  const stalled = status === "failed" || (status === "parked" && view.interrupts.length === 0);
  if (!stalled && why === undefined) return null;
  return (
    <div className={why === undefined ? "banner" : "banner danger"}>
      <p role="alert">
        {why === undefined ? "This thread is parked. Continue it, or send a message." : messageOf(why)}
      </p>
      {stalled && (
        <button type="button" className="button" disabled={retry.isPending} onClick={() => retry.mutate({})}>
          {status === "failed" ? "Try again" : "Continue"}
        </button>
      )}
    </div>
  );
}
