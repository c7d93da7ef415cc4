import type { ApiThread } from "@waystate/client";
import type { Release, ThreadDetail } from "@waystate/core";
import type { ReactNode } from "react";
import { DataView } from "../forms/data-view.js";
import { SchemaForm } from "../forms/schema-form.js";
import { shapeOf } from "../forms/shape.js";
import { useFormDraft } from "../forms/use-form-draft.js";
import { failureText } from "../parts/failures.js";
import { useServer } from "../server.js";
import { placeOf } from "./session-view.js";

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
  /** Why it is held, and the effects that it has left open. */
  stall: NonNullable<ThreadDetail["error"]> & Pick<ThreadDetail, "effects">;
  /** The revision at which it is held. */
  step: number;
  /** Is called once the server has taken the release. */
  onReleased?: () => void;
}

/** An operator's choices for a held thread, under the effects to look up at the other end. */
export function ReleaseForm({ thread, stall, step, onReleased }: ReleaseFormProps): ReactNode {
  const { api } = useServer();
  const id = `release:${placeOf(thread)}`;
  const [{ value: draft }, enter] = useFormDraft(id, [step, stall]);
  return (
    <SchemaForm
      title="Release"
      shape={stall.code === "APPROVAL_MISSING" ? RELEASE_UNAPPROVED : RELEASE}
      path=""
      id={id}
      draft={draft}
      onChange={(value) => enter({ value })}
      action="Release"
      onSubmit={(value) =>
        api.threads.retry({ ...thread, ...(value as Release) }).then(() => undefined, failureText)
      }
      onTaken={onReleased}
      above={stall.effects.map(({ name, idempotencyKey: key, input }) => (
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
    />
  );
}
