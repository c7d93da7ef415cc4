import type { Interrupt } from "@ag-ui/core";
import type { Answer } from "@waystate/client";
import type { Vote } from "@waystate/core";
import { type ReactNode, useId, useMemo, useState } from "react";
import { KindIcon } from "../chart/kinds.js";
import { DataView } from "./data-view.js";
import { pathsOf, type Problems, problemsIn, settle } from "./draft.js";
import { EarlierVotes } from "./earlier-votes.js";
import { Field } from "./field.js";
import { type Shape, shapeOf } from "./shape.js";

const NONE: Problems = new Map();
const DEADLINE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const COMMENT: Shape = { kind: "text" };

interface InterruptFormProps {
  interrupt: Interrupt;
  /** Why the last answer was not taken. */
  error?: string;
  busy: boolean;
  /** Absent where the form is only shown. */
  onAnswer?: (answer: Answer) => void;
  /** What became of it. This takes the place of the buttons. */
  outcome?: string;
  /** Who is asking. */
  children?: ReactNode;
}

/** An approval or a question, as a form made from its `responseSchema`. */
export function InterruptForm({
  interrupt,
  error,
  busy,
  onAnswer,
  outcome,
  children,
}: InterruptFormProps): ReactNode {
  const id = useId();
  const data: unknown = interrupt.metadata?.data;
  const whole = useMemo(() => shapeOf(interrupt.responseSchema), [interrupt.responseSchema]);
  const fields = whole.kind === "object" ? whole.fields : [];
  // One that is up to other people comes with no schema.
  const approval =
    interrupt.reason !== "input_required" &&
    (!interrupt.responseSchema || fields.some(({ name }) => name === "approved"));
  const shape = approval ? fields.find(({ name }) => name === "editedArgs")?.shape : whole;
  const path = approval ? "editedArgs" : "";
  const shown = approval ? data : undefined;

  const [draft, setDraft] = useState(shown);
  const [comment, setComment] = useState<unknown>();
  const [unsendable, setUnsendable] = useState(NONE);
  const [changedSince, setChangedSince] = useState(false);
  const refused =
    error === undefined || changedSince || busy
      ? NONE
      : problemsIn(error, shape ? pathsOf(shape, draft, path) : []);
  const problems = unsendable.size > 0 ? unsendable : refused;

  function send(answer: Answer): void {
    setUnsendable(NONE);
    setChangedSince(false);
    if (!busy) onAnswer?.(answer);
  }
  const verdict = (approved: boolean, editedArgs?: unknown): Answer => ({
    payload: { approved, editedArgs, comment: settle(COMMENT, comment).value || undefined },
  });
  function accept(): void {
    if (!shape || (approval && draft === shown)) return send(verdict(true));
    const settled = settle(shape, draft, path);
    if (settled.problems.size > 0) setUnsendable(settled.problems);
    else send(approval ? verdict(true, settled.value) : { payload: settled.value });
  }

  return (
    <form
      className="card interrupt"
      aria-labelledby={id}
      data-kind={approval ? "approval" : "question"}
      data-closed={!onAnswer || outcome !== undefined}
      onSubmit={(event) => {
        event.preventDefault();
        // Enter in a field answers a question. A yes takes its own button.
        if (!approval) accept();
      }}
    >
      <header>
        <KindIcon kind={approval ? "approval" : "question"} />
        <div>
          <h2 id={id}>{interrupt.message ?? "Your answer is needed."}</h2>
          {children}
          {interrupt.expiresAt && <p>Expires {DEADLINE.format(new Date(interrupt.expiresAt))}</p>}
        </div>
      </header>
      <EarlierVotes votes={interrupt.metadata?.votes as Vote[] | undefined} />
      <fieldset className="fields" disabled={!onAnswer || outcome !== undefined}>
        {data !== undefined && !(approval && shape) && <DataView value={data} />}
        {shape && (
          <Field
            shape={shape}
            path={path}
            label={shape.kind === "object" ? undefined : (shape.title ?? (approval ? "Value" : "Answer"))}
            quiet
            required
            value={draft}
            shown={shown}
            problems={problems}
            onChange={(next) => {
              setDraft(next);
              setUnsendable(NONE);
              setChangedSince(true);
            }}
          />
        )}
        {approval && onAnswer && (
          <Field
            shape={COMMENT}
            path="comment"
            label="Comment"
            value={comment}
            problems={NONE}
            onChange={setComment}
          />
        )}
      </fieldset>
      {problems.has("") && (
        <p className="problem" role="alert">
          {problems.get("")}
        </p>
      )}
      {outcome !== undefined && (
        <footer className="outcome" role="status">
          {outcome}
        </footer>
      )}
      {onAnswer && outcome === undefined && (
        // The second half of a double click may land on the next approval, which nobody has read.
        <footer onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
          <button
            type="button"
            className="button"
            aria-disabled={busy}
            onClick={() => send(approval ? verdict(false) : { cancelled: true })}
          >
            {approval ? "Decline" : "Cancel"}
          </button>
          <button
            type={approval ? "button" : "submit"}
            className="button primary"
            aria-disabled={busy}
            onClick={approval ? accept : undefined}
          >
            {approval ? "Approve" : "Answer"}
          </button>
        </footer>
      )}
    </form>
  );
}
