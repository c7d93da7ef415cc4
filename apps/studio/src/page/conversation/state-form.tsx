import { PencilLine } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { fieldIn, isEdited, rebased, settle, type Settled } from "../forms/draft.js";
import { SchemaForm } from "../forms/schema-form.js";
import { type Shape, shapeOf } from "../forms/shape.js";
import { forgetFormDraft, useFormDraft } from "../forms/use-form-draft.js";
import type { ToolFormProps } from "./tool-form.js";

/** Edits the fields of the state that a client may write. What the person has not touched follows the thread. */
export function StateForm({ session, view, onClose }: ToolFormProps): ReactNode {
  const schemas = view.capabilities.schemas.state;
  const fields = useMemo(
    () => Object.entries(schemas).map(([name, schema]) => ({ name, required: true, shape: shapeOf(schema) })),
    [schemas],
  );
  const whole: Shape = { kind: "object", fields };
  const current = Object.fromEntries(
    fields.map(({ name, shape }) => [
      name,
      Object.hasOwn(view.state, name) ? view.state[name] : shape.initial,
    ]),
  );
  const id = `state:${session.place}`;
  const [{ value, base }, enter] = useFormDraft(id, schemas);
  const draft = rebased(value, base, current);

  /** A field that is left alone need not fit its schema, or even be there. */
  function edits(): Settled {
    const edited = fields.filter(({ name, shape }) => isEdited(shape, fieldIn(draft, name), current[name]));
    const own = Object.fromEntries(edited.map(({ name }) => [name, fieldIn(draft, name)]));
    return settle({ kind: "object", fields: edited }, own, "state");
  }

  return (
    <SchemaForm
      title="Edit the state"
      icon={PencilLine}
      hint="The next run gets what you save."
      shape={whole}
      path="state"
      id={id}
      draft={draft}
      original={{ value: current }}
      onChange={(next) => enter({ value: next, base: current })}
      settled={edits}
      action="Save"
      busy={view.running}
      other={{
        label: "Discard",
        onClick() {
          forgetFormDraft(id);
          onClose();
        },
      }}
      onSubmit={(changed) => session.editState(changed as Record<string, unknown>)}
      onTaken={onClose}
    />
  );
}
