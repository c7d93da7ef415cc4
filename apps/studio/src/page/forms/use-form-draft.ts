import { useState } from "react";
import { readDraft, writeDraft } from "../drafts/storage.js";
import { isRecord } from "../parts/json.js";
import { Picked, Typed } from "./draft.js";

/** A draft as JSON. Every list and object is tagged, so that no data can pass for typed text. */
type Packed =
  | ["plain", unknown?]
  | ["typed", string]
  | ["picked", number, Packed]
  | ["list", Packed[]]
  | ["object", [string, Packed][]];

function pack(draft: unknown): Packed {
  if (draft instanceof Typed) return ["typed", draft.text];
  if (draft instanceof Picked) return ["picked", draft.index, pack(draft.draft)];
  if (Array.isArray(draft)) return ["list", draft.map(pack)];
  if (isRecord(draft)) return ["object", Object.entries(draft).map(([name, inner]) => [name, pack(inner)])];
  return draft === undefined ? ["plain"] : ["plain", draft];
}

function unpack(packed: Packed): unknown {
  if (packed[0] === "typed") return new Typed(packed[1]);
  if (packed[0] === "picked") return new Picked(packed[1], unpack(packed[2]));
  if (packed[0] === "list") return packed[1].map(unpack);
  if (packed[0] === "object")
    return Object.fromEntries(packed[1].map(([name, inner]) => [name, unpack(inner)]));
  return packed[1];
}

/** What the user has done to a form. A part that they have not touched is absent. */
export interface FormDraft {
  value?: unknown;
  comment?: unknown;
  /** What `value` is an edit of, where that may change under it. */
  base?: unknown;
}

/** The draft of the form `id`, wherever it is shown. One that was made on another `basis` is not used. */
export function useFormDraft(id: string, basis: unknown): [FormDraft, (change: FormDraft) => void] {
  const madeOn = JSON.stringify(basis);
  const [held, hold] = useState(() => {
    const kept = readDraft(`form:${id}`) as { madeOn: string; draft: Packed } | undefined;
    return kept && { madeOn: kept.madeOn, draft: unpack(kept.draft) as FormDraft };
  });
  const current = held?.madeOn === madeOn ? held.draft : {};
  function change(changed: FormDraft): void {
    const draft = { ...current, ...changed };
    hold({ madeOn, draft });
    writeDraft(`form:${id}`, { madeOn, draft: pack(draft) });
  }
  return [current, change];
}

/** A form that is on show keeps its values. */
export function forgetFormDraft(id: string): void {
  writeDraft(`form:${id}`, undefined);
}
