import type { LucideIcon } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { type Problems, settle, type Settled } from "./draft.js";
import { Field } from "./field.js";
import { pathsOf, problemsIn } from "./refusal.js";
import type { Shape } from "./shape.js";
import { showProblem } from "./show-problem.js";
import { forgetFormDraft } from "./use-form-draft.js";

const NONE: Problems = new Map();

interface SchemaFormProps {
  title: string;
  /** With one, the form is a card under its title. */
  icon?: LucideIcon;
  hint?: string;
  shape: Shape;
  /** What the server calls the value when it refuses a part of it. */
  path: string;
  /** Names the draft, which is forgotten once the server has taken it. */
  id: string;
  draft: unknown;
  /** What the draft is an edit of. */
  original?: { value: unknown };
  onChange: (draft: unknown) => void;
  /** Default: the whole draft. */
  settled?: () => Settled;
  /** The button's text. */
  action: string;
  /** Whether nothing can be sent now. */
  busy?: boolean;
  /** Resolves with why not, if the server has not taken it. */
  onSubmit: (value: unknown) => Promise<string | undefined>;
  onTaken?: () => void;
  /** A second button. */
  other?: { label: string; onClick: () => void };
  above?: ReactNode;
  below?: ReactNode;
}

/** A form for one value, which shows each of the server's objections at its field. Only its button sends it. */
export function SchemaForm(props: SchemaFormProps): ReactNode {
  const { title, icon: Icon, hint, shape, path, draft, original, action, busy = false, other } = props;
  const form = useRef<HTMLFormElement>(null);
  const [problems, setProblems] = useState(NONE);
  const [sending, setSending] = useState(false);
  useEffect(() => {
    if (problems.size > 0) showProblem(form.current);
  }, [problems]);

  async function submit(): Promise<void> {
    if (busy || sending) return;
    const { value, problems: found, breaches } = props.settled?.() ?? settle(shape, draft, path);
    if (found.size > 0) return setProblems(new Map([...breaches, ...found]));
    setProblems(NONE);
    setSending(true);
    const refusal = await props.onSubmit(value);
    setSending(false);
    if (refusal !== undefined) return setProblems(problemsIn(refusal, pathsOf(shape, draft, path), breaches));
    forgetFormDraft(props.id);
    props.onTaken?.();
  }

  return (
    <form
      ref={form}
      className={Icon ? "card schema-form" : "fields schema-form"}
      aria-label={title}
      tabIndex={-1}
      noValidate
      onSubmit={(event) => event.preventDefault()}
    >
      {Icon && (
        <header>
          <span className="kind" data-kind="machine">
            <Icon />
          </span>
          <div>
            <h2>{title}</h2>
            {hint && <p>{hint}</p>}
          </div>
        </header>
      )}
      {props.above}
      <Field
        shape={shape}
        path={path}
        label={shape.kind === "object" ? undefined : (shape.title ?? "Value")}
        quiet
        required
        value={draft}
        original={original}
        problems={problems}
        onChange={(next) => {
          if (sending) return;
          props.onChange(next);
          setProblems(NONE);
        }}
      />
      {props.below}
      {problems.has("") && (
        <p className="problem" role="alert">
          {problems.get("")}
        </p>
      )}
      <footer>
        {sending && <p role="status">Sending…</p>}
        {other && (
          <button type="button" className="button" onClick={other.onClick}>
            {other.label}
          </button>
        )}
        <button
          type="button"
          className="button primary"
          aria-disabled={busy || sending}
          onClick={() => void submit()}
        >
          {action}
        </button>
      </footer>
    </form>
  );
}
