import { Play } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { settle } from "../forms/draft.js";
import { Field } from "../forms/field.js";
import { SchemaForm } from "../forms/schema-form.js";
import { type Shape, shapeOf } from "../forms/shape.js";
import { useFormDraft } from "../forms/use-form-draft.js";
import type { ToolFormProps } from "./tool-form.js";

const TEXT: Shape = { kind: "text" };

/** Starts a thread from its workflow's `input`, with a first message if anything would read one. */
export function StartForm({
  session,
  view,
  onClose,
  description,
}: ToolFormProps & { description: string | undefined }): ReactNode {
  const { schemas, conversation } = view.capabilities;
  const shape = useMemo(() => shapeOf({ title: "Input", ...schemas.input }), [schemas]);
  const id = `start:${session.thread.workflow}`;
  const [{ value: draft, comment: message }, enter] = useFormDraft(id, schemas.input);
  return (
    <SchemaForm
      title="Start a thread"
      icon={Play}
      hint={description}
      shape={shape}
      path="forwardedProps.input"
      id={id}
      draft={draft}
      onChange={(value) => enter({ value })}
      action="Start"
      busy={view.running}
      other={conversation ? { label: "Only write a message", onClick: onClose } : undefined}
      below={
        conversation && (
          <Field
            shape={TEXT}
            path="message"
            label="First message"
            value={message}
            problems={new Map()}
            onChange={(comment) => enter({ comment })}
          />
        )
      }
      onSubmit={(input) => session.start(input, settle(TEXT, message).value as string)}
    />
  );
}
