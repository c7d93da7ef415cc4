import { useMutation } from "@tanstack/react-query";
import type { ApiThread } from "@waystate/client";
import type { Release, ThreadDetail } from "@waystate/core";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { DataView } from "../forms/data-view.js";
import { type Problems, settle } from "../forms/draft.js";
import { Field } from "../forms/field.js";
import { problemsIn } from "../forms/refusal.js";
import { shapeOf } from "../forms/shape.js";
import { showProblem } from "../forms/show-problem.js";
import { forgetFormDraft, useFormDraft } from "../forms/use-form-draft.js";
import { failureText } from "../parts/failures.js";
import { useServer } from "../server.js";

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

interface ReleaseFormProps {
  thread: ApiThread;
  stall: NonNullable<ThreadDetail["error"]> & Pick<ThreadDetail, "effects">;
  /** Which step of the history is held. */
  step: number;
  /** Called whatever the reply, which may have been lost. */
  onSettled: (released: boolean) => void;
}

/** An operator's choices for a held thread, under the effects to look up at the other end. */
export function ReleaseForm({ thread, stall, step, onSettled }: ReleaseFormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const { api } = useServer();
  const retry = useMutation({
    mutationFn: (given: Release) => api.threads.retry({ ...thread, ...given }),
    onSettled: (_, error) => onSettled(!error),
  });
  const id = `release:${JSON.stringify([thread.workflow, thread.user, thread.threadId])}`;
  const [{ value: draft }, enter] = useFormDraft(id, [step, stall]);
  const [problems, setProblems] = useState<Problems>(new Map());
  useEffect(() => {
    if (problems.size > 0) showProblem(form.current);
  }, [problems]);
  const shape = stall.code === "APPROVAL_MISSING" ? RELEASE_UNAPPROVED : RELEASE;

  function release(): void {
    const settled = settle(shape, draft);
    setProblems(settled.problems);
    if (settled.problems.size > 0 || retry.isPending) return;
    retry.mutate(settled.value as Release, {
      onSuccess: () => forgetFormDraft(id),
      onError: (error) => setProblems(problemsIn(failureText(error), ["output"])),
    });
  }
  return (
    <form ref={form} className="fields" aria-label="Release" onSubmit={(event) => event.preventDefault()}>
      {stall.effects.map(({ name, idempotencyKey: key, input }) => (
        <div key={key} className="effect">
          <DataView
            value={{
              [key === stall.idempotencyKey ? "effect" : "otherEffect"]: name,
              key,
              ...(input !== undefined && { input }),
            }}
          />
        </div>
      ))}
      <Field
        shape={shape}
        path=""
        value={draft}
        problems={problems}
        onChange={(value) => {
          enter({ value });
          setProblems(new Map());
        }}
      />
      {problems.has("") && (
        <p className="problem" role="alert">
          {problems.get("")}
        </p>
      )}
      <button type="button" className="button" aria-disabled={retry.isPending} onClick={release}>
        Release
      </button>
    </form>
  );
}
