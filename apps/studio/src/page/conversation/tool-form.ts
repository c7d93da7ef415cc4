import { useState } from "react";
import { readDraft, writeDraft } from "../drafts/storage.js";
import type { Session } from "../thread/session.js";
import type { SessionView } from "../thread/use-view.js";

/** The forms that a person opens, beside those that the thread asks for. */
export type ToolForm = "start" | "event" | "state";

export interface ToolFormProps {
  session: Session;
  view: SessionView;
  onClose: () => void;
}

/** Those that this user has a use for now. */
export function formsFor({ capabilities, phase, status, failure, may }: SessionView): ToolForm[] {
  const { input, events, state } = capabilities.schemas;
  const edits = Object.keys(state).length > 0;
  if (phase === "new") return [...(input ? ["start" as const] : []), ...(edits ? ["state" as const] : [])];
  if (failure?.code === "THREAD_INCOMPATIBLE" || failure?.code === "TERMINATED") return [];
  const sends = Object.keys(events).length > 0 && may("send") && status !== "finished";
  return [...(sends ? ["event" as const] : []), ...(edits && may("talk") ? ["state" as const] : [])];
}

/** Which form is open. It stays so over a reload. A workflow that has a schema for its input opens on that. */
export function useToolForm(
  session: Session,
  { capabilities }: SessionView,
  offered: ToolForm[],
): [ToolForm | undefined, (form: ToolForm | undefined) => void] {
  const key = `open:${session.place}`;
  const [, redraw] = useState({});
  const { schemas, conversation } = capabilities;
  const hasSchema = session.isNew && Object.keys(schemas.input ?? {}).length > 0;
  const usual = hasSchema ? "start" : "none";
  const chosen = readDraft(key) ?? usual;
  const open = offered.find((form) => form === chosen);
  function choose(form: ToolForm | undefined): void {
    // Another form gives way to the usual one, which alone may be closed.
    const next = form ?? (open === usual && conversation ? "none" : usual);
    writeDraft(key, next === usual ? undefined : next);
    redraw({});
  }
  return [open, choose];
}
