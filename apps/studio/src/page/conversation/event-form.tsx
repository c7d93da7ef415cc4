import { Zap } from "lucide-react";
import { type ReactNode, useId, useMemo, useRef } from "react";
import { Choice } from "../forms/choice.js";
import { SchemaForm } from "../forms/schema-form.js";
import { shapeOf } from "../forms/shape.js";
import { useFormDraft } from "../forms/use-form-draft.js";
import type { ToolFormProps } from "./tool-form.js";

/** Sends one of the events that the workflow declares. Each keeps its own entries while another is chosen. */
export function EventForm({ session, view, onClose }: ToolFormProps): ReactNode {
  const choiceId = useId();
  const { events } = view.capabilities.schemas;
  const types = Object.keys(events);
  const id = `event:${session.place}`;
  const [{ value, comment: chosen }, enter] = useFormDraft(id, events);
  const type = types.find((each) => each === chosen) ?? types[0] ?? "";
  const drafts = new Map(value as [string, unknown][] | undefined);
  const shape = useMemo(() => shapeOf({ title: "Fields", default: {}, ...events[type] }), [events, type]);
  /** The same entries, sent again after a lost reply, are the same event. */
  const last = useRef({ text: "", key: "" });

  function send(fields: unknown): Promise<string | undefined> {
    const event = { ...(fields as object), type };
    const text = JSON.stringify(event);
    if (last.current.text !== text)
      last.current = { text, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
    return session.sendEvent(event, last.current.key);
  }

  return (
    <SchemaForm
      title="Send an event"
      icon={Zap}
      shape={shape}
      path="event"
      id={id}
      draft={drafts.get(type)}
      onChange={(draft) => enter({ value: [...drafts.set(type, draft)] })}
      action="Send the event"
      other={{ label: "Close", onClick: onClose }}
      onSubmit={send}
      onTaken={onClose}
      above={
        <div role="group" aria-label="Event">
          <Choice
            id={choiceId}
            label="Event"
            options={types}
            index={types.indexOf(type)}
            onPick={(index) => enter({ comment: types[index] })}
          />
        </div>
      }
    />
  );
}
