import type { ApiThread } from "@waystate/client";
import type { Release, ThreadDetail } from "@waystate/core";
import type { ReactNode } from "react";
import { DataView } from "../forms/data-view.js";
import { SchemaForm } from "../forms/schema-form.js";
import { type Shape, shapeOf } from "../forms/shape.js";
import { useFormDraft } from "../forms/use-form-draft.js";
import { failureText } from "../parts/failures.js";
import { useServer } from "../server.js";
import { placeOf } from "./session-view.js";

function choiceOf(actions: Partial<Record<NonNullable<Release["action"]>, string>>): Shape {
  const oneOf = Object.entries(actions).map(([action, title]) => ({ const: action, title }));
  return shapeOf({
    type: "object",
    properties: {
      action: { title: "What to do", oneOf },
      ...(actions.output && { output: {} }),
      comment: { type: "string" },
    },
    required: ["action"],
  });
}

const USUAL = { rerun: "Run the step again", output: "Supply its output", fail: "Fail it" };
const RELEASE = choiceOf(USUAL);
const RELEASE_ORPHANED = choiceOf({ ...USUAL, dismiss: "Dismiss an orphaned effect" });
/** A step that lacks its yes never started, so it has no output to supply. */
const RELEASE_UNAPPROVED = choiceOf({ fail: "Fail it", rerun: "Try again, after a fix" });

function shapeFor({ code, effects, idempotencyKey }: ReleaseFormProps["stall"]): Shape {
  if (code === "APPROVAL_MISSING") return RELEASE_UNAPPROVED;
  const mayHaveOrphan =
    code === "EFFECT_ORPHANED" || effects.some((effect) => effect.idempotencyKey !== idempotencyKey);
  return mayHaveOrphan ? RELEASE_ORPHANED : RELEASE;
}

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
      shape={shapeFor(stall)}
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
