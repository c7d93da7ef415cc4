import type { Interrupt } from "@ag-ui/core";
import type { Answer } from "@waystate/client";
import type { Vote } from "@waystate/core";
import { type ReactNode, useEffect, useId, useMemo, useState } from "react";
import { KindIcon } from "../chart/kinds.js";
import { useKeepFocus } from "../parts/use-keep-focus.js";
import { momentText } from "../parts/wording.js";
import { DataView } from "./data-view.js";
import { isEdited, type Problems, settle, type Settled } from "./draft.js";
import { EarlierVotes } from "./earlier-votes.js";
import { Field } from "./field.js";
import { pathsOf, problemsIn } from "./refusal.js";
import { type Shape, shapeOf } from "./shape.js";
import { showProblem } from "./show-problem.js";
import { useFormDraft } from "./use-form-draft.js";

const NONE: Problems = new Map();
const FLAWLESS = { problems: NONE, breaches: NONE };
const COMMENT: Shape = { kind: "text" };

/** What became of an interrupt. */
export interface Outcome {
  text: string;
  /** Which of the user's entries the server took. The rest is not shown. */
  used: "all" | "comment" | "nothing";
}

interface InterruptFormProps {
  interrupt: Interrupt;
  /** What the server found wrong with the last answer. */
  refusal?: string;
  /** Why else it was not taken, or may not have been. */
  failure?: string;
  /** Whether no answer can be sent now. */
  busy?: boolean;
  /** Whether an answer is under way. The form then stays as it was sent. */
  sending?: boolean;
  /** Absent where the form is only shown. */
  onAnswer?: (answer: Answer) => void;
  /** This takes the place of the buttons. */
  outcome?: Outcome;
  /** Who is asking. */
  children?: ReactNode;
}

/** An approval or a question, as a form made from its `responseSchema`. */
export function InterruptForm({
  interrupt,
  refusal,
  failure,
  sending = false,
  busy = sending,
  onAnswer,
  outcome,
  children,
}: InterruptFormProps): ReactNode {
  const id = useId();
  const form = useKeepFocus<HTMLFormElement>();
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
  const closed = !onAnswer || outcome !== undefined;

  const [entered, enter] = useFormDraft(interrupt.id, [data, interrupt.responseSchema]);
  const used = onAnswer ? (outcome?.used ?? "all") : "nothing";
  const draft = used === "all" && entered.value !== undefined ? entered.value : shown;
  const comment = used === "nothing" ? undefined : entered.comment;
  const edited = approval && shape !== undefined && isEdited(shape, draft, shown);

  /** The latest press of a button, with what the page found wrong. A change to a field ends it. */
  const [attempt, setAttempt] = useState<Omit<Settled, "value">>();
  function problemsNow(): Problems {
    if (closed || busy || !attempt) return NONE;
    if (attempt.problems.size > 0) return new Map([...attempt.breaches, ...attempt.problems]);
    return refusal === undefined
      ? NONE
      : problemsIn(refusal, shape ? pathsOf(shape, draft, path) : [], attempt.breaches);
  }
  const problems = problemsNow();
  const general = failure ?? (!approval && whole.kind !== "object" ? undefined : problems.get(""));
  const hasProblem = problems.size > 0 || failure !== undefined;
  useEffect(() => {
    if (attempt && hasProblem) showProblem(form.current);
  }, [attempt, hasProblem, form]);

  function send(answer: Answer, found = FLAWLESS): void {
    if (busy) return;
    setAttempt({ ...found });
    if (found.problems.size === 0) onAnswer?.(answer);
  }
  const verdict = (approved: boolean, editedArgs?: unknown): Answer => ({
    payload: { approved, editedArgs, comment: settle(COMMENT, comment).value || undefined },
  });
  function accept(): void {
    if (!shape || (approval && !edited)) return send(verdict(true));
    const settled = settle(shape, draft, path);
    send(approval ? verdict(true, settled.value) : { payload: settled.value }, settled);
  }

  return (
    <form
      ref={form}
      className="card interrupt"
      aria-labelledby={id}
      tabIndex={-1}
      noValidate
      data-kind={approval ? "approval" : "question"}
      data-closed={closed}
      data-edited={edited}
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
          {edited && (
            <p className="edited">This describes the original. Your approval is for the edited values.</p>
          )}
          {children}
          {interrupt.expiresAt && !outcome && <p>Expires {momentText(interrupt.expiresAt)}</p>}
        </div>
      </header>
      <EarlierVotes votes={interrupt.metadata?.votes as Vote[] | undefined} />
      <fieldset className="fields" disabled={closed}>
        {data !== undefined && !(approval && shape) && <DataView value={data} />}
        {shape && (
          <Field
            shape={shape}
            path={path}
            label={shape.kind === "object" ? undefined : (shape.title ?? (approval ? "Value" : "Answer"))}
            quiet
            required
            value={draft}
            original={approval ? { value: shown } : undefined}
            problems={problems}
            onChange={(value) => {
              if (sending) return;
              enter({ value });
              setAttempt(undefined);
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
            onChange={(next) => sending || enter({ comment: next })}
          />
        )}
      </fieldset>
      {general !== undefined && (
        <p className="problem" role="alert">
          {general}
        </p>
      )}
      {outcome && (
        <footer className="outcome" role="status">
          {outcome.text}
        </footer>
      )}
      {!closed && (
        // The second half of a double click may land on the next approval, which nobody has read.
        <footer onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
          {sending && failure === undefined && <p role="status">Sending…</p>}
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
